#include "commands/reasoning.h"

#include "commands/candidates.h"
#include "output/escape.h"
#include "pipeline/format.h"

#include <stdio.h>

void *create_logic(const void *settings) {
    (void)settings;
    return nonet_logic_create();
}

void free_logic(void *workspace) {
    nonet_logic_free(workspace);
}

/* Adds lines, each after `first` or `others`, folded to fit a terminal if asked. */
static void add_lines(nonet_buffer *out, const char *lines, const char *first, const char *others,
                      bool fold) {
    int extra_indent = 0;
    for (const char *prefix = first; *lines; prefix = others) {
        size_t length = strcspn(lines, "\n");
        size_t room = fold ? FOLD_WIDTH - strlen(prefix) - extra_indent : length;
        size_t taken = fitting_length(lines, length, room);
        text_printf(out, "%s%*s%.*s\n", prefix, extra_indent, "", (int)taken, lines);
        int indent = (int)strspn(lines, " ");
        if (taken == length) {
            extra_indent = 0;
        } else if (indent) {
            extra_indent = indent + 2;
        }
        lines += taken + (lines[taken] != '\0');
    }
}

void add_step(nonet_buffer *out, output_format format, const nonet_step *step, size_t number,
              bool with_candidates) {
    nonet_buffer words = {0};
    text_printf(&words, "%s (", step->technique);
    nonet_buffer_add_tenths(&words, step->rating);
    text_printf(&words, "):%c%s%c", strchr(step->text, '\n') ? '\n' : ' ', step->text, '\0');
    char label[32];
    snprintf(label, sizeof label, "%2zu. ", number);
    add_lines(out, words.bytes, label, "    ", is_board_format(format));
    nonet_buffer_free(&words);
    if (with_candidates && format == FORMAT_GRID) {
        add_step_candidates(out, step);
    }
}

static const char *closing_words(nonet_status status) {
    switch (status) {
    case NONET_UNSOLVABLE:
        return "This puzzle is unsolvable; 'nonet check' says why.\n";
    case NONET_MULTIPLE:
        return "This puzzle has multiple solutions; 'nonet check' says what would mend it.\n";
    case NONET_STOPPED:
        return "The time limit was reached before the next step was found.\n";
    case NONET_LIMIT:
        return "No technique of the scale applies here, though there is a solution.\n";
    default:
        return "";
    }
}

void add_worded_answer(const question *asked, const nonet_grid *shown, nonet_status status,
                       nonet_buffer *words) {
    nonet_buffer *out = asked->out;
    text_printf(words, "%s%c", closing_words(status), '\0');
    if (asked->arguments->format == FORMAT_CSV) {
        words->bytes[words->size - 2] = '\0';
        add_line(out, &asked->record->givens);
        text_printf(out, ",%s,", nonet_answer_status(status));
        add_quoted_csv(out, words->bytes);
        text_add(out, "\n");
    } else if (is_board_format(asked->arguments->format)) {
        add_rows(out, asked->arguments, shown ? shown : &asked->record->givens,
                 shown ? &asked->record->givens : NULL);
        add_lines(out, words->bytes, "# ", "# ", false);
        text_add(out, "\n");
    } else {
        text_printf(out, "%s\n", words->bytes);
    }
    nonet_buffer_free(words);
}
