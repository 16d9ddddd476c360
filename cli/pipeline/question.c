#include "pipeline/question.h"

#include "output/escape.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

const nonet_value *member(const question *asked, const char *name) {
    return nonet_member(allocated((void *)nonet_result_data(asked->result)), name);
}

void note_puzzle(const question *asked, const char *format, ...) {
    char cause[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    reply_note(asked->reply, "%s:%" PRIu64 ": %s", asked->source, asked->result->line, cause);
}

/* ---- Columns --------------------------------------------------------------------------------- */

static bool shows_marks(const question *asked, const nonet_sudoku *sudoku) {
    return asked->forms->keeps_marks && nonet_sudoku_view(sudoku).marks &&
           member(asked, "candidates")->kind == NONET_KIND_TEXT;
}

/* A puzzle's rules may hold what CSV must quote. */
static void add_puzzle(const question *asked, const nonet_sudoku *sudoku) {
    nonet_form form = shows_marks(asked, sudoku) ? NONET_FORM_MARKS_LINE : NONET_FORM_LINE;
    size_t start = asked->out->size;
    add_form(asked->out, sudoku, NULL, form);
    if (asked->arguments->format == FORMAT_CSV &&
        strpbrk(text_string(asked->out) + start, ",;\"")) {
        char *line = allocated(strdup(asked->out->bytes + start));
        asked->out->size = start;
        add_quoted_csv(asked->out, line);
        free(line);
    }
}

/* "r1c1=5" for a cell, and "cage@r1c1=15" or "white-dot@r1c1=none" for a rule. */
static void add_repair(nonet_buffer *out, const nonet_value *repair) {
    const char *type = nonet_member(repair, "type")->text;
    const char *value = "none";
    for (const nonet_value *item = repair->items; item < repair->items + repair->count; item++) {
        value =
            item->kind == NONET_KIND_NUMBER && strcmp(item->name, "rule") != 0 ? item->text : value;
    }
    text_printf(out, "%s%s%s=%s", type, *type ? "@" : "", nonet_member(repair, "cell")->text,
                value);
}

/* A list has spaces between its items, and a pair is "r1c1/r1c3". */
static void add_value(const question *asked, const nonet_value *value, const char *joint) {
    if (value->kind == NONET_KIND_OBJECT) {
        add_repair(asked->out, value);
    } else if (value->kind == NONET_KIND_TEXT && asked->arguments->format == FORMAT_CSV) {
        add_csv_text(asked->out, value->text);
    } else {
        text_add(asked->out, value->text);
    }
    for (size_t i = 0; value->kind == NONET_KIND_LIST && i < value->count; i++) {
        text_add(asked->out, i ? joint : "");
        add_value(asked, &value->items[i], "/");
    }
}

static void add_rating(const question *asked, int tenths, bool is_bound) {
    text_add_number(asked->out, (uint64_t)tenths / 10);
    text_add_bytes(asked->out, (char[]){'.', (char)('0' + tenths % 10), '+'}, 2 + is_bound);
}

static void add_member(const question *asked, const char *start, size_t length) {
    char name[32] = "";
    memcpy(name, start, length);
    const nonet_value *value = member(asked, name);
    add_value(asked, value, " ");
    if (value->kind == NONET_KIND_NULL) {
        text_add(asked->out, asked->arguments->format == FORMAT_CSV ? "" : "-");
    } else if (asked->result->limit_reached && strcmp(name, "count") == 0) {
        text_add(asked->out, "+");
    }
}

#define IS_NAME(text) (length == sizeof(text) - 1 && memcmp(name, text, sizeof(text) - 1) == 0)

/* A column is the JSON member of its name, with a plus if it is a lower bound. What the result has
 * as a plain field is taken from there, since building the members can take longer than the answer.
 */
static void add_column(const question *asked, const char *name, size_t length) {
    const nonet_result *result = asked->result;
    const nonet_rating *rating = result->rating;
    if (IS_NAME("puzzle")) {
        bool is_made = !result->original || asked->forms->makes_puzzle;
        add_puzzle(asked, is_made ? result->sudoku : result->original);
    } else if (IS_NAME("original")) {
        add_puzzle(asked, result->original);
    } else if (IS_NAME("status")) {
        text_add(asked->out, result->status_name);
    } else if (IS_NAME("solution") && result->solution) {
        add_form(asked->out, result->sudoku, result->solution, NONET_FORM_LINE);
    } else if (IS_NAME("er") && rating) {
        add_rating(asked, rating->er, rating->lower_bound);
    } else if ((IS_NAME("ep") || IS_NAME("ed")) && rating) {
        add_rating(asked, IS_NAME("ep") ? rating->ep : rating->ed, rating->start_lower_bound);
    } else if (IS_NAME("ratings")) {
        add_template(asked, rating ? "{er}/{ep}/{ed}" : "-");
    } else if (IS_NAME("level") && result->level) {
        text_add(asked->out, result->level);
    } else if (IS_NAME("technique") && result->technique) {
        text_add(asked->out, result->technique);
    } else {
        add_member(asked, name, length);
    }
}

static size_t length_before(const char *text, char end) {
    size_t length = 0;
    while (text[length] && text[length] != end) {
        length++;
    }
    return length;
}

void add_template(const question *asked, const char *text) {
    for (; *text; text++) {
        if (*text == '{') {
            size_t length = length_before(++text, '}');
            add_column(asked, text, length);
            text += length;
        } else {
            *text_extend(asked->out, 1) = *text;
        }
    }
}

/* ---- Whole results --------------------------------------------------------------------------- */

void add_rows(nonet_buffer *out, const arguments *parsed, const nonet_sudoku *sudoku,
              const uint8_t *digits) {
    nonet_form emphasis = parsed->has_colour ? NONET_FORM_COLOUR : NONET_FORM_BRACKETS;
    nonet_form ruled = digits ? emphasis : NONET_FORM_GRID;
    add_form(out, sudoku, digits, parsed->format == FORMAT_SHEET ? NONET_FORM_SHEET : ruled);
}

void add_unusual_status(const question *asked) {
    if (asked->result->status != NONET_UNIQUE) {
        bool is_line = asked->arguments->format == FORMAT_LINE;
        add_template(asked, is_line ? "\t{status}" : "# {status}\n");
    }
}

static void add_usual_line(const question *asked) {
    add_puzzle(asked, asked->result->sudoku);
    add_unusual_status(asked);
}

static void add_usual_board(const question *asked) {
    const nonet_sudoku *sudoku = asked->result->sudoku;
    if (!shows_marks(asked, sudoku)) {
        add_rows(asked->out, asked->arguments, sudoku, NULL);
    } else if (asked->arguments->format == FORMAT_GRID) {
        add_form(asked->out, sudoku, NULL, NONET_FORM_MARKS_GRID);
    } else {
        add_form(asked->out, sudoku, NULL, NONET_FORM_MARKS_LINE);
        text_add(asked->out, "\n");
    }
    add_unusual_status(asked);
}

static void add_usual_csv(const question *asked) {
    for (const char *name = asked->forms->columns;; name++) {
        size_t length = length_before(name, ',');
        add_column(asked, name, length);
        name += length;
        if (!*name) {
            return;
        }
        text_add(asked->out, ",");
    }
}

static field_list add_kept_fields(const question *asked) {
    const nonet_result *result = asked->result;
    field_list kept;
    const char *lost = keeper_name_fields(asked->keeper, result, &kept);
    if (lost) {
        note_puzzle(asked,
                    "warning: the header has no column for the field '%s'; "
                    "--format json keeps every field",
                    lost);
    }
    keeper_write(asked->keeper, &kept, asked->out);
    return kept;
}

void add_result(const question *asked) {
    const result_forms *forms = asked->forms;
    output_format format = asked->arguments->format;
    field_list kept = asked->keeper ? add_kept_fields(asked) : (field_list){0};
    if (format == FORMAT_JSON) {
        nonet_result_json(asked->result, kept.items, kept.count, asked->out);
    } else if (asked->result->status == NONET_INVALID && format == FORMAT_CSV &&
               forms->invalid_row) {
        text_add(asked->out, forms->invalid_row);
    } else if (asked->result->status == NONET_INVALID) {
        add_invalid_record(asked->out, format, forms->columns);
        return;
    } else if (format == FORMAT_LINE) {
        (forms->line ? forms->line : add_usual_line)(asked);
    } else if (format == FORMAT_CSV) {
        (forms->csv ? forms->csv : add_usual_csv)(asked);
    } else {
        (forms->board ? forms->board : add_usual_board)(asked);
    }
    *text_extend(asked->out, 1) = '\n';
}

void add_if_invalid(const question *asked) {
    if (asked->result->status == NONET_INVALID) {
        add_result(asked);
    }
}
