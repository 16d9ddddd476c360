/* Reads a command's arguments against its table of options. */
#ifndef NONET_CLI_OPTIONS_H
#define NONET_CLI_OPTIONS_H

#include "options/command.h"
#include "output/format.h"

enum { MOST_VERB_OPTIONS = 24 };

typedef struct {
    const command *command;
    char **inputs; /* none means standard input */
    int input_count;
    const char *output; /* NULL for standard output */
    output_format format;
    bool format_given;
    bool has_colour;
    bool keep;      /* put each record's own fields before its answer */
    int threads;    /* 0 for one on each core */
    double timeout; /* seconds for each puzzle; 0 for no limit */
    nonet_field verb_options[MOST_VERB_OPTIONS]; /* the rest have no name */
} arguments;

/* `options` ends with an empty entry, or is NULL. Exits on --help and on wrong usage. */
arguments parse_arguments(const command *self, const option *options, int argc, char **argv);

/* The value must outlast the arguments. NULL stands for the default. */
void set_verb_option(arguments *parsed, const char *name, const char *value);
const char *verb_option(const arguments *parsed, const char *name);

/* A request for the verb, with its options. Exits if the library refuses them. */
nonet_request *start_request(const arguments *parsed, const char *verb);

void set_number(nonet_request *request, const char *name, uint64_t number);

/* Fails with the message and a pointer to the command's help. */
_Noreturn void fail_usage(const command *self, const char *format, ...) PRINTF_LIKE(2);

bool is_help_option(const char *word);
bool is_table_option(const char *word);

#endif
