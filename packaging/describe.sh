#!/bin/sh
# describe.sh NONET: prints the table of every command, in the format that docs/cli.md gives.
# The man page and the completions are made from it, so they cannot fall behind the options.
set -eu
commands=$("$1" --help=table)
for name in $(printf '%s\n' "$commands" | cut -f 2); do
    "$1" "$name" --help=table
done
