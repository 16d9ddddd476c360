/* A command and its options, as the tables from which parsing and help both come. */
#ifndef NONET_CLI_COMMAND_H
#define NONET_CLI_COMMAND_H

#include <nonet.h>

/* The options that several commands share, as bits of `command.takes`. */
enum {
    TAKES_INPUT = 1,
    TAKES_FORMAT = 2,
    TAKES_OUTPUT = 4,
    TAKES_THREADS = 8,
    TAKES_TIMEOUT = 16,
    TAKES_KEEP = 32,
    TAKES_VARIANT = 64,
    TAKES_USUAL = TAKES_INPUT | TAKES_VARIANT | TAKES_FORMAT | TAKES_OUTPUT | TAKES_THREADS,
};

typedef struct {
    const char *name;
    const char *summary;     /* one line, for the list of commands */
    const char *description; /* whole lines, for the command's own help */
    const char *examples;    /* whole lines, indented */
    unsigned takes;
    int (*run)(int argc, char **argv); /* argv[0] is the command's name */
} command;

/* The values of an option that may be repeated. Free `items`. */
typedef struct {
    char **items;
    int count;
} string_list;

/* A destination decides how the value is read. An option with none is the verb's own: the library
 * reads it, under the same name. */
typedef struct {
    const char *name;  /* without its dashes */
    char letter;       /* optional */
    const char *value; /* what help calls the value; NULL for a flag */
    const char *help;

    bool *flag;
    const char **string;
    string_list *strings;
    uint64_t *number;
    double *real; /* above 0 */
    int *choice;

    uint64_t least, most;       /* of a number; `most` 0 means no bound */
    const char *const *choices; /* ends with NULL */
    bool *given;                /* optional: set when the option appears */
} option;

#endif
