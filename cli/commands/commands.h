/* The commands, each in the file of its name. The other files here are what they share. */
#ifndef NONET_CLI_COMMANDS_H
#define NONET_CLI_COMMANDS_H

#include "options/options.h"

extern const command candidates_command, canon_command, check_command, convert_command,
    count_command, dedupe_command, describe_command, explain_command, generate_command,
    hint_command, minimize_command, print_command, rate_command, scan_command, shuffle_command,
    solve_command, steps_command, verify_command, watch_command, web_command;

#endif
