/* Reads a command's arguments against its table of options. */
#ifndef NONET_CLI_OPTIONS_H
#define NONET_CLI_OPTIONS_H

#include "options/command.h"
#include "system/text.h"

typedef enum { FORMAT_LINE, FORMAT_GRID, FORMAT_CSV, FORMAT_SHEET, FORMAT_JSON } output_format;

typedef struct {
    char **inputs; /* none means standard input */
    int input_count;
    const char *output; /* NULL for standard output */
    output_format format;
    bool format_given;
    nonet_emphasis emphasis; /* how a ruled grid should set its givens apart */
    bool keep;               /* put each record's own fields before its answer */
    int threads;
    double timeout; /* seconds for each puzzle; 0 for no limit */
} arguments;

/* `options` ends with an empty entry, or is NULL. Exits on --help and on wrong usage. */
arguments parse_arguments(const command *self, const option *options, int argc, char **argv);

/* Fails with the message and a pointer to the command's help. */
_Noreturn void fail_usage(const command *self, const char *format, ...) PRINTF_LIKE(2);

bool is_help_option(const char *word);
bool is_table_option(const char *word);

#endif
