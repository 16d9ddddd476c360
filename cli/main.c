#include "commands/commands.h"
#include "input/typed.h"
#include "options/help.h"
#include "output/output.h"
#include "system/machine.h"
#include "system/report.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

/* In the order of the help. The first command of each job has the job's heading. */
static const struct {
    const command *command;
    const char *heading;
} commands[] = {
    {&solve_command, "Solve"},
    {&count_command, NULL},
    {&candidates_command, NULL},
    {&check_command, NULL},
    {&rate_command, NULL},
    {&hint_command, "Play and learn"},
    {&explain_command, NULL},
    {&steps_command, NULL},
    {&watch_command, NULL},
    {&web_command, NULL},
    {&scan_command, "Read, make and print"},
    {&convert_command, NULL},
    {&generate_command, NULL},
    {&print_command, NULL},
    {&describe_command, "Work on collections"},
    {&verify_command, NULL},
    {&canon_command, NULL},
    {&dedupe_command, NULL},
    {&shuffle_command, NULL},
    {&minimize_command, NULL},
};
enum { COMMANDS = sizeof commands / sizeof commands[0] };

static const command *find_command(const char *name) {
    for (int i = 0; i < COMMANDS; i++) {
        if (strcmp(commands[i].command->name, name) == 0) {
            return commands[i].command;
        }
    }
    if (*name == '-' && isalpha((unsigned char)name[strspn(name, "-")])) {
        fail("a command comes before its options; 'nonet --help' lists the commands");
    }
    if (access(name, F_OK) == 0 || looks_like_puzzle(name)) {
        fail("a command comes first, as in 'nonet solve %s'; 'nonet --help' lists them", name);
    }
    fail("unknown command '%s'; 'nonet --help' lists the commands", name);
}

static _Noreturn void show_help(void) {
    nonet_buffer help = {0};
    text_add(&help,
             "Usage: nonet COMMAND [OPTIONS] [INPUT...]\n\n"
             "Solve, explain, rate, generate and print Sudoku. Each INPUT is a file name, a\n"
             "puzzle or a share link, and a file may be a picture. '-', or no INPUT at all,\n"
             "reads standard input.\n");
    for (int i = 0; i < COMMANDS; i++) {
        if (commands[i].heading) {
            text_printf(&help, "\n%s:\n", commands[i].heading);
        }
        text_printf(&help, "  %-12s%s\n", commands[i].command->name, commands[i].command->summary);
    }
    text_add(&help, "\nExamples:\n"
                    "  nonet solve puzzles.txt\n"
                    "  nonet hint photo.jpg\n"
                    "  nonet generate --difficulty hard | nonet explain\n\n"
                    "'nonet COMMAND --help' describes a command, and 'nonet --version' names the\n"
                    "version and the kernel in use.\n");
    print_and_exit(&help);
}

static _Noreturn void show_table(void) {
    nonet_buffer table = {0};
    for (int i = 0; i < COMMANDS; i++) {
        add_command_row(&table, commands[i].command);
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
    if (strcmp(argv[1], "help") == 0 && argc > 2 && !is_help_option(argv[2])) {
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
