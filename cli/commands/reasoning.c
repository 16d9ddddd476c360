#include "commands/reasoning.h"

#include "commands/step_grid.h"
#include "input/input.h"
#include "output/escape.h"

#include <inttypes.h>
#include <stdio.h>

/* Replaces --position, a grid or a file, with the text of its one grid, which is kept in `text`. */
static void read_position_option(arguments *parsed, nonet_buffer *text) {
    char *name = (char *)verb_option(parsed, "position");
    if (!name) {
        return;
    }
    input *in = input_open(&name, 1);
    const nonet_record *record = NULL;
    if (input_next(in, INPUT_WAIT, &record) != INPUT_RECORD) {
        fail("--position: %s: %s", input_name(in), input_failure(in));
    }
    if (record->fault) {
        fail("--position: %s:%" PRIu64 ": %s", input_name(in), record->line, record->fault);
    }
    nonet_request *request = start_request(&(arguments){.command = parsed->command}, "convert");
    nonet_result_json(nonet_ask(request, record->sudoku, NULL), NULL, 0, text);
    nonet_request_free(request);
    set_verb_option(parsed, "position", text_string(text));
    if (input_next(in, INPUT_WAIT, &record) == INPUT_RECORD) {
        fail("--position: %s holds more than one grid", input_name(in));
    }
    input_close(in);
}

int answer_in_words(arguments *parsed, const char *columns, result_writer *add_words,
                    void *settings) {
    nonet_buffer position = {0};
    read_position_option(parsed, &position);
    job work = {.forms = {columns, .line = add_words, .board = add_words, .csv = add_words},
                .settings = settings};
    int status = answer_all(&work, parsed);
    nonet_buffer_free(&position);
    return status;
}

void add_step(nonet_buffer *words, const question *asked, size_t number, bool with_candidates) {
    output_format format = asked->arguments->format;
    const nonet_step *step = asked->result->steps[number - 1];
    const char *brief = brief_of(asked->result->hint, number);
    const char *reason = brief ? brief : step->text;
    nonet_buffer lines = {0};
    text_add(&lines, step->technique);
    text_add(&lines, " (");
    text_add_number(&lines, step->rating / 10);
    text_add(&lines, ".");
    text_add_number(&lines, step->rating % 10);
    text_add(&lines, strchr(reason, '\n') ? "):\n" : "): ");
    text_add(&lines, reason);
    char label[32];
    snprintf(label, sizeof label, "%2zu. ", number);
    add_lines(words, text_string(&lines), label, "    ",
              is_board_format(format) ? COMMENT_WIDTH : 0);
    nonet_buffer_free(&lines);
    if (with_candidates && format == FORMAT_GRID) {
        add_step_grid(words, asked->result->sudoku, step);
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

/* The player's digits go on top, so that a given which was changed shows as it was typed. */
static void add_position(const question *asked) {
    nonet_view view = nonet_sudoku_view(asked->result->sudoku);
    uint8_t digits[NONET_MAX_CELLS];
    for (int cell = 0; cell < view.size * view.size; cell++) {
        digits[cell] = view.entries && view.entries[cell] ? view.entries[cell] : view.givens[cell];
    }
    add_rows(asked->out, asked->arguments, asked->result->sudoku, digits);
}

void add_worded_answer(const question *asked, nonet_buffer *words, bool shows_position) {
    text_add(words, closing_words(asked->result->status));
    if (asked->arguments->format == FORMAT_CSV) {
        words->size -= words->size > 0;
        add_template(asked, "{puzzle},{status},");
        add_quoted_csv(asked->out, text_string(words));
    } else if (asked->arguments->format == FORMAT_LINE) {
        text_add(asked->out, text_string(words));
    } else {
        if (shows_position) {
            add_position(asked);
        } else {
            add_rows(asked->out, asked->arguments, asked->result->sudoku, NULL);
        }
        add_lines(asked->out, text_string(words), "# ", "# ", 0);
    }
    nonet_buffer_free(words);
}
