#include "options/help.h"

#include "output/output.h"
#include "system/text.h"

enum { HELP_INDENT = 26, HELP_WIDTH = 80 };

static const option help_option = {.name = "help", .letter = 'h', .help = "show this help"};

static const char *usage_of(const command *self) {
    return self->takes & TAKES_INPUT ? "[OPTIONS] [INPUT...]" : "[OPTIONS]";
}

static void describe_option(nonet_buffer *help, const option *described) {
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

void show_command_help(const command *self, const option *options) {
    nonet_buffer help = {0};
    text_printf(&help, "Usage: nonet %s %s\n\n%s\nOptions:\n", self->name, usage_of(self),
                self->description);
    for (; options->name; options++) {
        describe_option(&help, options);
    }
    describe_option(&help, &help_option);
    text_printf(&help, "\nExamples:\n%s", self->examples);
    print_and_exit(&help);
}

void add_command_row(nonet_buffer *table, const command *self) {
    text_printf(table, "command\t%s\t%s\n", self->name, self->summary);
}

static void add_line_rows(nonet_buffer *table, const char *kind, const command *self,
                          const char *lines) {
    while (*lines) {
        int length = (int)strcspn(lines, "\n");
        text_printf(table, "%s\t%s\t%.*s\n", kind, self->name, length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void add_option_row(nonet_buffer *table, const command *self, const option *listed) {
    text_printf(table, "option\t%s\t%s\t%s\t%s\t", self->name, (char[]){listed->letter, '\0'},
                listed->name, listed->value ? listed->value : "");
    for (int i = 0; listed->choices && listed->choices[i]; i++) {
        text_printf(table, "%s%s", i ? " " : "", listed->choices[i]);
    }
    text_printf(table, "\t%s\n", listed->help);
}

void show_command_table(const command *self, const option *options) {
    nonet_buffer table = {0};
    add_command_row(&table, self);
    add_line_rows(&table, "usage", self, usage_of(self));
    add_line_rows(&table, "about", self, self->description);
    for (; options->name; options++) {
        add_option_row(&table, self, options);
    }
    add_option_row(&table, self, &help_option);
    add_line_rows(&table, "example", self, self->examples);
    print_and_exit(&table);
}
