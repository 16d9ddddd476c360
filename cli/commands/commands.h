/* Each file in this folder defines one command. */
#ifndef NONET_CLI_COMMANDS_H
#define NONET_CLI_COMMANDS_H

#include "shared/options.h"

extern const command scan_command, solve_command, count_command, check_command, rate_command,
    hint_command, explain_command, watch_command, generate_command, convert_command, print_command,
    web_command;
extern const command steps_command;
extern const command canon_command, dedupe_command, shuffle_command, minimize_command,
    verify_command, describe_command;

#endif
