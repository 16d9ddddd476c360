#!/bin/sh
# describe.sh NONET: prints what the command says of itself, as a table with tabs between fields.
# The man page and the completions are made from it, so they cannot fall behind the options.
#
#   command  NAME  SUMMARY
#   usage    NAME  ARGUMENTS
#   about    NAME  LINE
#   option   NAME  LETTER  LONG  VALUE  CHOICES  HELP
#   example  NAME  LINE
set -eu
nonet=$1

rows_of() {
    "$nonet" "$1" --help | awk -v name="$1" -v OFS='\t' '
        function end_option() {
            if (long != "") print "option", name, letter, long, value, help
            long = ""
        }
        NR == 1 { sub(/^Usage: nonet [a-z]+ /, ""); print "usage", name, $0; part = "about"; next }
        /^Options:$/ { part = "option"; next }
        /^Examples:$/ { end_option(); part = "example"; next }
        part != "option" { print part, name, $0; next }
        match($0, /^  (-., |    )--[a-z0-9-]+( [^ ]+)?/) {
            end_option()
            letter = /^  -/ ? substr($0, 4, 1) : ""
            split(substr($0, 9, RLENGTH - 8), words, " ")
            long = words[1]; value = words[2]; help = ""
            $0 = substr($0, RLENGTH + 1)
        }
        NF { sub(/^ +/, ""); help = help (help == "" ? "" : " ") $0 }'
}

# An option with a fixed set of values lists them when it is given none.
with_choices() {
    awk -F '\t' -v OFS='\t' '
        $1 == "option" {
            ask = "\"$NONET\" " $2 " --" $4 "= --help 2>&1 >/dev/null"
            choices = ""
            ask | getline choices
            close(ask)
            sub(/^.* takes /, "", choices)
            sub(/, not .*/, "", choices)
            if (choices !~ /^([a-z0-9]+, )*[a-z0-9]+ or [a-z0-9]+$/) choices = ""
            gsub(/, | or /, " ", choices)
            $7 = $6; $6 = choices
        }
        { print }'
}

commands=$("$nonet" --help | sed -n '/^Commands:$/,/^$/s/^  //p')
[ -n "$commands" ]
export NONET="$nonet"
echo "$commands" | while read -r name summary; do
    printf 'command\t%s\t%s\n' "$name" "$summary"
    rows_of "$name"
done | with_choices
