#include "commands/reasoning.h"

#include "shared/format.h"
#include "shared/machine.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static const double FIRST_REPORT_SECONDS = 1.0;

void *create_logic(const void *settings) {
    (void)settings;
    return nonet_logic_create();
}

void free_logic(void *workspace) {
    nonet_logic_free(workspace);
}

option timeout_option(double *seconds) {
    return (option){"timeout", 0, "SECONDS", "give up on a puzzle after this long",
                    .real = seconds};
}

static bool has_run_out(void *context) {
    patience *self = context;
    double waited = seconds_now() - self->started;
    if (self->rating && waited >= self->next_report) {
        self->next_report = 2 * waited;
        if (isatty(STDERR_FILENO)) {
            say("%s:%" PRIu64 ": at least %d.%d so far, with %d cells to fill", self->asked->source,
                self->asked->line, self->rating->er / 10, self->rating->er % 10,
                self->rating->empty_cells);
        }
    }
    return self->seconds > 0 && waited >= self->seconds;
}

const nonet_stop *start_patience(patience *self, const question *asked, double seconds) {
    *self = (patience){.stop = {has_run_out, self},
                       .asked = asked,
                       .seconds = seconds,
                       .started = seconds_now(),
                       .next_report = FIRST_REPORT_SECONDS};
    return &self->stop;
}

bool has_dead_cell(const question *asked) {
    for (int cell = 0; asked->candidates && cell < NONET_CELLS; cell++) {
        if (!asked->candidates->cells[cell]) {
            return true;
        }
    }
    return false;
}

const char *report_status(const question *asked, nonet_status status) {
    switch (status) {
    case NONET_OK:
        break;
    case NONET_UNSOLVABLE:
        note_clash(asked);
        reply_status(asked->reply, STATUS_IMPROPER);
        break;
    case NONET_MULTIPLE:
        reply_status(asked->reply, STATUS_IMPROPER);
        break;
    case NONET_STOPPED:
        note_puzzle(asked, "stopped at the time limit");
        return "timeout";
    case NONET_LIMIT:
        note_puzzle(asked, "no technique of the scale applies");
        return "stuck";
    default:
        fail("out of memory");
    }
    return nonet_status_name(status);
}

void add_tenths(text *out, int tenths) {
    text_add_number(out, tenths / 10);
    text_add_bytes(out, (char[]){'.', (char)('0' + tenths % 10)}, 2);
}

/* Adds lines, each after `first` or `others`, folded to fit a terminal if asked. */
static void add_lines(text *out, const char *lines, const char *first, const char *others,
                      bool fold) {
    int hang = 0;
    for (const char *prefix = first; *lines; prefix = others) {
        size_t length = strcspn(lines, "\n");
        size_t room = fold ? FOLD_WIDTH - strlen(prefix) - hang : length;
        size_t taken = fitting_length(lines, length, room);
        text_printf(out, "%s%*s%.*s\n", prefix, hang, "", (int)taken, lines);
        int indent = (int)strspn(lines, " ");
        if (taken == length) {
            hang = 0;
        } else if (indent) {
            hang = indent + 2;
        }
        lines += taken + (lines[taken] != '\0');
    }
}

void add_step_words(text *out, const nonet_step *step, size_t number, bool fold) {
    text words = {0};
    text_printf(&words, "%s (", step->technique);
    add_tenths(&words, step->rating);
    text_printf(&words, "):%c%s%c", strchr(step->text, '\n') ? '\n' : ' ', step->text, '\0');
    char label[32];
    snprintf(label, sizeof label, "%2zu. ", number);
    add_lines(out, words.bytes, label, "    ", fold);
    text_free(&words);
}

void add_step_json(text *out, const nonet_step *step) {
    size_t length = 0;
    nonet_write_step(step, NULL, 0, &length);
    nonet_write_step(step, text_extend(out, length), length, &length);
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
                       text *words) {
    text *out = asked->out;
    const char *verdict = report_status(asked, status);
    text_printf(words, "%s%c", closing_words(status), '\0');
    if (asked->arguments->format == FORMAT_CSV) {
        words->bytes[words->size - 2] = '\0';
        add_line(out, asked->givens);
        text_printf(out, ",%s,", verdict);
        text_add_csv(out, words->bytes);
        text_add(out, "\n");
    } else if (is_board_format(asked->arguments->format)) {
        add_rows(out, asked->arguments, shown, shown == asked->givens ? NULL : asked->givens);
        add_lines(out, words->bytes, "# ", "# ", false);
        text_add(out, "\n");
    } else {
        text_printf(out, "%s\n", words->bytes);
    }
    text_free(words);
}
