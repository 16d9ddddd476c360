#include "commands/commands.h"
#include "shared/help.h"
#include "shared/machine.h"
#include "shared/output.h"
#include "shared/report.h"

#include <string.h>

static const command *const commands[] = {
    &solve_command,    &count_command,  &check_command, &rate_command,     &hint_command,
    &explain_command,  &steps_command,  &watch_command, &generate_command, &convert_command,
    &describe_command, &verify_command, &canon_command, &dedupe_command,   &shuffle_command,
    &minimize_command, &print_command,  &web_command,
};
enum { COMMANDS = sizeof commands / sizeof commands[0] };

static const command *find_command(const char *name) {
    for (int i = 0; i < COMMANDS; i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
    }
    fail("unknown command '%s'; 'nonet --help' lists the commands", name);
}

static _Noreturn void show_help(void) {
    nonet_buffer help = {0};
    text_add(&help,
             "Usage: nonet COMMAND [OPTIONS] [INPUT...]\n\n"
             "Solve, explain, rate, generate and print Sudoku. Each INPUT is a file name, a\n"
             "puzzle or a share link. '-', or no INPUT at all, reads standard input.\n\n"
             "Commands:\n");
    for (int i = 0; i < COMMANDS; i++) {
        text_printf(&help, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    }
    text_add(&help, "\nExamples:\n"
                    "  nonet solve puzzles.txt\n"
                    "  nonet generate --difficulty hard | nonet explain\n\n"
                    "'nonet COMMAND --help' describes a command, and 'nonet --version' names the\n"
                    "version and the kernel in use.\n");
    print_and_exit(&help);
}

static _Noreturn void show_table(void) {
    nonet_buffer table = {0};
    for (int i = 0; i < COMMANDS; i++) {
        add_command_row(&table, commands[i]);
    }
    print_and_exit(&table);
}

static _Noreturn void show_version(void) {
    nonet_buffer version = {0};
    text_printf(&version, "nonet %s (kernel: %s)\n", nonet_version(),
                nonet_kernel_name(chosen_kernel()));
    print_and_exit(&version);
}

int main(int argc, char **argv) {
    reserve_standard_streams();
    if (argc < 2) {
        fail("a command is needed, as in 'nonet solve FILE'; 'nonet --help' lists them");
    }
    if (strcmp(argv[1], "help") == 0 && argc > 2) {
        return find_command(argv[2])->run(2, (char *[]){argv[2], "--help", NULL});
    }
    if (strcmp(argv[1], "help") == 0 || is_help_option(argv[1])) {
        show_help();
    }
    if (is_table_option(argv[1])) {
        show_table();
    }
    if (strcmp(argv[1], "--version") == 0 || strcmp(argv[1], "-V") == 0) {
        show_version();
    }
    return find_command(argv[1])->run(argc - 1, argv + 1);
}
