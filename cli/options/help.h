/* What a command says of itself. Each writes to standard output and exits with success. */
#ifndef NONET_CLI_HELP_H
#define NONET_CLI_HELP_H

#include "options/command.h"

/* `options` ends with an empty entry. */
_Noreturn void show_command_help(const command *self, const option *options);

/* The same as data, for --help=table. docs/cli.md has the format. */
_Noreturn void show_command_table(const command *self, const option *options);

void add_command_row(nonet_buffer *table, const command *self);

#endif
