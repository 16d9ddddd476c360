#include "shared/options.h"

#include "shared/input.h"
#include "shared/machine.h"
#include "shared/output.h"
#include "shared/report.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { MOST_OPTIONS = 24, MOST_THREADS = 1024, HELP_INDENT = 26, HELP_WIDTH = 80 };
static const double LARGEST_REAL = 1e12;

static const char *const format_names[] = {"line", "grid", "csv", "sheet", "json", NULL};

typedef struct {
    const command *command;
    option options[MOST_OPTIONS];
    int count;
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

static void describe_option(text *help, const option *described) {
    size_t line_start = help->size;
    if (described->letter) {
        text_printf(help, "  -%c, ", described->letter);
    } else {
        text_add(help, "      ");
    }
    text_printf(help, "--%s %s", described->name, described->value ? described->value : "");
    for (const char *word = described->help; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        size_t column = help->size - line_start;
        if (column + 1 + length > HELP_WIDTH ||
            (word == described->help && column >= HELP_INDENT)) {
            text_add(help, "\n");
            line_start = help->size;
        }
        do {
            text_add(help, " ");
        } while (help->size - line_start < HELP_INDENT);
        text_add_bytes(help, word, length);
        word += length;
    }
    text_add(help, "\n");
}

static _Noreturn void show_help(const option_table *table) {
    const command *self = table->command;
    text help = {0};
    text_printf(&help, "Usage: nonet %s [OPTIONS]%s\n\n%s\nOptions:\n", self->name,
                self->takes & TAKES_INPUT ? " [INPUT...]" : "", self->description);
    for (int i = 0; i < table->count; i++) {
        describe_option(&help, &table->options[i]);
    }
    describe_option(&help, &(option){.name = "help", .letter = 'h', .help = "show this help"});
    text_printf(&help, "\nExamples:\n%s", self->examples);
    print_and_exit(&help);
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
    text names = {0};
    for (int i = 0; wanted->choices[i]; i++) {
        if (strcasecmp(value, wanted->choices[i]) == 0) {
            text_free(&names);
            return i;
        }
        const char *joint = wanted->choices[i + 1] ? ", " : " or ";
        text_printf(&names, "%s%s", i ? joint : "", wanted->choices[i]);
    }
    fail_usage(self, "--%s takes %.*s, not '%s'", wanted->name, (int)names.size, names.bytes,
               value);
}

static void store_value(const command *self, const option *wanted, const char *value) {
    if (wanted->string) {
        *wanted->string = value;
    } else if (wanted->number) {
        *wanted->number = read_number(self, wanted, value);
    } else if (wanted->real) {
        *wanted->real = read_real(self, wanted, value);
    } else {
        *wanted->choice = read_choice(self, wanted, value);
    }
}

/* Finds "--name", "--name=value", "-n" or "-nvalue". `attached` is the value, if it is there. */
static const option *find_option(const option_table *table, const char *word,
                                 const char **attached) {
    for (int i = 0; i < table->count; i++) {
        const option *known = &table->options[i];
        const char *rest = word + 2;
        size_t length = strcspn(rest, "=");
        if (word[1] == known->letter) {
            *attached = *rest ? rest : NULL;
            return known;
        }
        if (word[1] == '-' && length == strlen(known->name) &&
            !strncmp(rest, known->name, length)) {
            *attached = rest[length] ? rest + length + 1 : NULL;
            return known;
        }
    }
    fail_usage(table->command, "unknown option '%s'", word);
}

/* Reads the option at words[0], and returns how many words it took. */
static int read_option(const option_table *table, char **words) {
    if (is_help_option(words[0])) {
        show_help(table);
    }
    const char *attached = NULL;
    const option *found = find_option(table, words[0], &attached);
    if (found->given) {
        *found->given = true;
    }
    if (found->flag) {
        if (attached) {
            fail_usage(table->command, "--%s takes no value", found->name);
        }
        *found->flag = true;
        return 1;
    }
    if (!attached && !words[1]) {
        fail_usage(table->command, "%s needs a value", words[0]);
    }
    store_value(table->command, found, attached ? attached : words[1]);
    return attached ? 1 : 2;
}

/* A puzzle may have '-' for its empty cells, and so start like an option. */
static bool is_option(const char *word) {
    bool has_name = isalpha((unsigned char)word[strspn(word, "-")]);
    return word[0] == '-' && word[1] && (has_name || !looks_like_puzzle(word));
}

static void add_option(option_table *table, option added) {
    assert(table->count < MOST_OPTIONS);
    table->options[table->count++] = added;
}

static bool wants_colour(const char *output) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return output_is_terminal(output) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

arguments parse_arguments(const command *self, const option *options, int argc, char **argv) {
    /* The inputs are gathered at the front of argv, over words already read. */
    arguments parsed = {.inputs = argv};
    int format = FORMAT_LINE;
    uint64_t threads = 0;

    option_table table = {.command = self};
    for (; options && options->name; options++) {
        add_option(&table, *options);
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
    for (int i = 1; i < argc;) {
        if (!options_ended && strcmp(argv[i], "--") == 0) {
            options_ended = true;
            i++;
        } else if (!options_ended && is_option(argv[i])) {
            i += read_option(&table, &argv[i]);
        } else if (self->takes & TAKES_INPUT) {
            parsed.inputs[parsed.input_count++] = argv[i++];
        } else {
            fail_usage(self, "unexpected argument '%s'", argv[i]);
        }
    }

    bool grid_by_default = !parsed.format_given && output_is_terminal(parsed.output);
    parsed.format = grid_by_default ? FORMAT_GRID : (output_format)format;
    parsed.emphasis = wants_colour(parsed.output) ? NONET_EMPHASIS_COLOUR : NONET_EMPHASIS_BRACKETS;
    parsed.threads = threads ? (int)threads : usable_cores();
    return parsed;
}
