/* Commands describe their options in a table, from which both parsing and --help come. */
#ifndef NONET_CLI_OPTIONS_H
#define NONET_CLI_OPTIONS_H

#include "shared/text.h"

#include <nonet.h>

typedef enum { FORMAT_LINE, FORMAT_GRID, FORMAT_CSV, FORMAT_SHEET, FORMAT_JSON } output_format;

/* The options that several commands share, as bits of `command.takes`. */
enum {
    TAKES_INPUT = 1,
    TAKES_FORMAT = 2,
    TAKES_OUTPUT = 4,
    TAKES_THREADS = 8,
    TAKES_ALL = TAKES_INPUT | TAKES_FORMAT | TAKES_OUTPUT | TAKES_THREADS,
};

typedef struct {
    const char *name;
    const char *summary;     /* one line, for the list of commands */
    const char *description; /* whole lines, for the command's own help */
    const char *examples;    /* whole lines, indented */
    unsigned takes;
    int (*run)(int argc, char **argv); /* argv[0] is the command's name */
} command;

/* One of the five destinations is set, and decides how the value is read. */
typedef struct {
    const char *name;  /* without its dashes */
    char letter;       /* optional */
    const char *value; /* what help calls the value; NULL for a flag */
    const char *help;

    bool *flag;
    const char **string;
    uint64_t *number;
    double *real; /* above 0 */
    int *choice;

    uint64_t least, most;       /* of a number; `most` 0 means no bound */
    const char *const *choices; /* ends with NULL */
    bool *given;                /* optional: set when the option appears */
} option;

typedef struct {
    char **inputs; /* none means standard input */
    int input_count;
    const char *output; /* NULL for standard output */
    output_format format;
    bool format_given;
    nonet_emphasis emphasis; /* how a ruled grid should set its givens apart */
    int threads;
} arguments;

/* `options` ends with an empty entry, or is NULL. Exits on --help and on wrong usage. */
arguments parse_arguments(const command *self, const option *options, int argc, char **argv);

/* Fails with the message and a pointer to the command's help. */
_Noreturn void fail_usage(const command *self, const char *format, ...) PRINTF_LIKE(2);

bool is_help_option(const char *word);

#endif
