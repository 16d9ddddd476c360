#include "options/options.h"

#include "input/typed.h"
#include "options/help.h"
#include "output/output.h"
#include "system/machine.h"
#include "system/report.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { MOST_OPTIONS = 48, MOST_THREADS = 1024 };
static const double LARGEST_REAL = 1e12;

static const char *const format_names[] = {"line", "grid", "csv", "sheet", "json", NULL};
static const char *const variant_names[] = {
    "diagonal", "windoku", "disjoint-groups", "anti-knight", "anti-king", "non-consecutive", NULL};

typedef struct {
    const command *command;
    arguments *parsed;
    int count;
    /* Each ends with an empty entry. The last two say the same as the first, for getopt_long. */
    option options[MOST_OPTIONS + 1];
    struct option names[MOST_OPTIONS + 1];
    char letters[sizeof "+:" + 3 * (size_t)MOST_OPTIONS];
} option_table;

void fail_usage(const command *self, const char *format, ...) {
    char cause[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    fail("%s; see 'nonet %s --help'", cause, self->name);
}

bool is_help_option(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

bool is_table_option(const char *word) {
    return strcmp(word, "--help=table") == 0;
}

static uint64_t read_number(const command *self, const option *wanted, const char *value) {
    uint64_t most = wanted->most ? wanted->most : UINT64_MAX;
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)*value) || *end || errno || number < wanted->least ||
        number > most) {
        fail_usage(self, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                   wanted->name, wanted->least, most, value);
    }
    return number;
}

static double read_real(const command *self, const option *wanted, const char *value) {
    char *end = NULL;
    double real = strtod(value, &end);
    if (*end || !(real > 0 && real <= LARGEST_REAL)) {
        fail_usage(self, "--%s takes a number above 0 and up to %g, not '%s'", wanted->name,
                   LARGEST_REAL, value);
    }
    return real;
}

static int read_choice(const command *self, const option *wanted, const char *value) {
    nonet_buffer names = {0};
    for (int i = 0; wanted->choices[i]; i++) {
        if (strcasecmp(value, wanted->choices[i]) == 0) {
            nonet_buffer_free(&names);
            return i;
        }
        const char *joint = wanted->choices[i + 1] ? ", " : " or ";
        text_printf(&names, "%s%s", i ? joint : "", wanted->choices[i]);
    }
    fail_usage(self, "--%s takes %.*s, not '%s'", wanted->name, (int)names.size, names.bytes,
               value);
}

static size_t place_of(const arguments *parsed, const char *name) {
    size_t place = 0;
    while (parsed->verb_options[place].name &&
           strcmp(parsed->verb_options[place].name, name) != 0) {
        place++;
    }
    assert(place + 1 < MOST_VERB_OPTIONS);
    return place;
}

void set_verb_option(arguments *parsed, const char *name, const char *value) {
    parsed->verb_options[place_of(parsed, name)] = (nonet_field){name, value};
}

const char *verb_option(const arguments *parsed, const char *name) {
    return parsed->verb_options[place_of(parsed, name)].value;
}

nonet_request *start_request(const arguments *parsed, const char *verb) {
    nonet_request *request = allocated(nonet_request_create());
    nonet_request_start(request, verb);
    nonet_request_set(request, "kernel", nonet_kernel_name(chosen_kernel()));
    for (const nonet_field *given = parsed->verb_options; given->name; given++) {
        nonet_request_set(request, given->name, given->value);
    }
    const char *error = nonet_request_error(request);
    if (error) {
        /* A message that starts with an option's name gets its dashes. */
        char first[32];
        snprintf(first, sizeof first, "%.*s", (int)strcspn(error, " :"), error);
        fail_usage(parsed->command, "%s%s", verb_option(parsed, first) ? "--" : "", error);
    }
    return request;
}

void set_number(nonet_request *request, const char *name, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    nonet_request_set(request, name, digits);
}

/* A list may come in parts: "--variant a --variant b" is "--variant a,b". */
static const char *with_earlier_items(const arguments *parsed, const option *wanted,
                                      const char *value) {
    static nonet_buffer lists[MOST_VERB_OPTIONS];
    if (!wanted->value || !strstr(wanted->value, ",...")) {
        return value;
    }
    nonet_buffer *list = &lists[place_of(parsed, wanted->name)];
    text_add(list, verb_option(parsed, wanted->name) ? "," : "");
    text_add(list, value);
    return text_string(list);
}

static void store_value(arguments *parsed, const option *wanted, char *value) {
    const command *self = parsed->command;
    if (wanted->string) {
        *wanted->string = value;
    } else if (wanted->strings) {
        string_list *list = wanted->strings;
        list->items = allocated(realloc(list->items, (list->count + 1) * sizeof *list->items));
        list->items[list->count++] = value;
    } else if (wanted->number) {
        *wanted->number = read_number(self, wanted, value);
    } else if (wanted->real) {
        *wanted->real = read_real(self, wanted, value);
    } else if (wanted->choice) {
        *wanted->choice = read_choice(self, wanted, value);
    } else if (wanted->flag) {
        *wanted->flag = true;
    } else {
        set_verb_option(parsed, wanted->name, with_earlier_items(parsed, wanted, value));
    }
}

/* An abbreviation would stop working once another option came to share it. */
static bool is_abbreviation(const char *word, const option *found) {
    return word[1] == '-' && strcspn(word + 2, "=") != strlen(found->name);
}

static const option *find_option(const option_table *table, int code, const char *word) {
    for (int i = 0; i < table->count; i++) {
        if (table->names[i].val == code && !is_abbreviation(word, &table->options[i])) {
            return &table->options[i];
        }
    }
    fail_usage(table->command, "unknown option '%s'", word);
}

/* Reads the option at argv[optind], and moves optind past it and its value. */
static void read_option(const option_table *table, int argc, char **argv) {
    const char *word = argv[optind];
    if (is_help_option(word)) {
        show_command_help(table->command, table->options);
    }
    if (is_table_option(word)) {
        show_command_table(table->command, table->options);
    }
    optarg = NULL;
    int code = getopt_long(argc, argv, table->letters, table->names, NULL);
    bool lacks_value = code == ':';
    const option *found = find_option(table, lacks_value ? optopt : code, word);
    if (found->given) {
        *found->given = true;
    }
    if (!found->value && optarg) {
        fail_usage(table->command, "--%s takes no value", found->name);
    }
    if (found->value && (lacks_value || !optarg)) {
        fail_usage(table->command, "%s needs a value", word);
    }
    store_value(table->parsed, found, optarg ? optarg : "true");
}

/* A puzzle may have '-' for its empty cells, and so start like an option. */
static bool is_option(const char *word) {
    bool has_name = isalpha((unsigned char)word[strspn(word, "-")]);
    return word[0] == '-' && word[1] && (has_name || !looks_like_puzzle(word));
}

/* A flag is given an optional value, so that "-a3" and "--all=3" are refused by its name. */
static void add_option(option_table *table, option added) {
    assert(table->count < MOST_OPTIONS);
    table->names[table->count] =
        (struct option){.name = added.name,
                        .has_arg = added.value ? required_argument : optional_argument,
                        .val = added.letter ? added.letter : UCHAR_MAX + 1 + table->count};
    if (added.letter) {
        char entry[] = {added.letter, ':', added.value ? '\0' : ':', '\0'};
        memcpy(table->letters + strlen(table->letters), entry, sizeof entry);
    }
    table->options[table->count++] = added;
}

static bool wants_colour(const char *output) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return output_is_terminal(output) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

/* The extension of -o chooses no format, though it does for `print`. */
static void warn_of_extension(const arguments *parsed) {
    static const char *const not_text[] = {".pdf", ".png", ".svg", ".xlsx", ".ods", ".gz"};
    const char *extension = parsed->output ? strrchr(parsed->output, '.') : NULL;
    for (size_t i = 0; extension && i < sizeof not_text / sizeof *not_text; i++) {
        if (strcasecmp(extension, not_text[i]) == 0) {
            say("warning: %s will hold plain text; only 'nonet print' goes by the extension",
                parsed->output);
        }
    }
}

arguments parse_arguments(const command *self, const option *options, int argc, char **argv) {
    /* The inputs are gathered at the front of argv, over words already read. */
    arguments parsed = {.command = self, .inputs = argv};
    int format = FORMAT_LINE;
    uint64_t threads = 0;

    /* '+' leaves the words in their order, and ':' leaves the messages to us. */
    option_table table = {.command = self, .parsed = &parsed, .letters = "+:"};
    for (; options && options->name; options++) {
        add_option(&table, *options);
    }
    if (self->takes & TAKES_VARIANT) {
        add_option(&table, (option){"variant", 0, "NAME,...",
                                    "add these rules to each puzzle: diagonal, windoku, "
                                    "disjoint-groups, anti-knight, anti-king or non-consecutive",
                                    .choices = variant_names});
    }
    if (self->takes & TAKES_TIMEOUT) {
        add_option(&table, (option){"timeout", 0, "SECONDS", "give up on a puzzle after this long",
                                    .real = &parsed.timeout});
    }
    if (self->takes & TAKES_KEEP) {
        add_option(&table,
                   (option){"keep", 0, NULL,
                            "put each record's own fields, such as its id, before the answer",
                            .flag = &parsed.keep});
    }
    if (self->takes & TAKES_FORMAT) {
        add_option(&table, (option){"format", 'f', "FORMAT",
                                    "line, grid, csv, sheet or json (default: grid on a terminal, "
                                    "otherwise line)",
                                    .choice = &format, .choices = format_names,
                                    .given = &parsed.format_given});
    }
    if (self->takes & TAKES_OUTPUT) {
        add_option(&table, (option){"output", 'o', "FILE", "write to FILE, whole or not at all",
                                    .string = &parsed.output});
    }
    if (self->takes & TAKES_THREADS) {
        add_option(&table, (option){"threads", 'j', "N", "use N threads (default: all cores)",
                                    .number = &threads, .least = 1, .most = MOST_THREADS});
    }

    bool options_ended = false;
    for (optind = 1; optind < argc;) {
        if (!options_ended && strcmp(argv[optind], "--") == 0) {
            options_ended = true;
            optind++;
        } else if (!options_ended && is_option(argv[optind])) {
            read_option(&table, argc, argv);
        } else if (self->takes & TAKES_INPUT) {
            parsed.inputs[parsed.input_count++] = argv[optind++];
        } else {
            fail_usage(self, "unexpected argument '%s'", argv[optind]);
        }
    }

    if (is_one_puzzle_in_pieces(parsed.inputs, parsed.input_count)) {
        fail("a puzzle that is typed with spaces in it must be in quotes");
    }
    if (self->takes & TAKES_FORMAT) {
        warn_of_extension(&parsed);
    }
    bool grid_by_default = !parsed.format_given && output_is_terminal(parsed.output);
    parsed.format = grid_by_default ? FORMAT_GRID : (output_format)format;
    parsed.has_colour = wants_colour(parsed.output);
    parsed.threads = (int)threads;
    return parsed;
}
