/* A grid or a sheet of any size, under lines such as "rules: 9x9 anti-king". */
#include "text/formats/own_words.h"

bool nonet_starts_own_grid(span line) {
    line.at += starts_with(line, "\"");
    return starts_with(line, "rules: ") && take_word(&line, " ").at &&
           nonet_size_named(take_word(&line, BETWEEN_RULES));
}

/* Past 9x9, a 12 among blanks or beside a 10 is a number, and not the pencil marks 1 and 2. */
static bool read_grid_row(span line, int row, nonet_sudoku *sudoku) {
    int size = sudoku->size;
    const char *delimiter = find_any(line, ",;\t");
    bool has_fields = delimiter < line.end && occurrences(line, *delimiter) >= size - 1;
    bool has_numbers = size > 9 && count_where(line, is_letter) == 0 &&
                       (has_fields || count_where(line, is_blank) > 0);
    line = has_fields ? line : trimmed(line);
    bool is_packed = !has_fields && length_of(line) == size;
    for (int column = 0; column < size; column++) {
        span text = has_fields  ? trimmed_of(take_field(&line, *delimiter), " \"")
                    : is_packed ? (span){line.at + column, line.at + column + 1}
                                : take_word(&line, " \t|:#[]");
        if ((!has_fields && length_of(text) == 0) || (!line.at && column < size - 1) ||
            !nonet_set_cell(text, has_numbers, row * size + column, sudoku)) {
            return false;
        }
    }
    return is_packed || !line.at || length_of(trimmed_of(line, " |],;\t")) == 0;
}

static bool is_drawn_line(span line) {
    line = trimmed(line);
    return starts_with(line, "+") ||
           (find(line, "--") && has_any(line, "+") && length_of(trimmed_of(line, "-+| ")) == 0);
}

int nonet_read_own_grid(span lines, bool is_final, draft *out) {
    span words = lines;
    take_word(&words, " ");
    int size = nonet_size_named(take_word(&words, BETWEEN_RULES));
    span rest = lines;
    while (starts_with(trimmed_of(rest, " \t\n\""), "rules:")) {
        take_line(&rest);
    }
    words.end = rest.at;
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    nonet_start_sudoku(&sudoku, size);
    int rows = 0;
    bool is_ruled = false;
    bool has_ended = false;
    while (!has_ended && rest.at < rest.end) {
        span after = rest;
        span line = up_to(rest, '\n');
        take_line(&after);
        /* Empty lines may stand above the grid, and between its rows. */
        bool is_rule =
            is_drawn_line(line) || (rows < size && length_of(trimmed_of(line, " ")) == 0);
        is_ruled |= rows == 0 && is_drawn_line(line);
        if (!is_rule && (rows == size || !read_grid_row(line, rows, &sudoku))) {
            has_ended = true;
            if (rows == size || count_where(line, is_cell) + occurrences(line, ',') < size - 1) {
                break;
            }
            nonet_fault(out, "row %d is not %d cells of a %dx%d puzzle", rows + 1, size, size,
                        size);
        }
        rest = after;
        rows += !is_rule;
        has_ended = rows == size && (is_rule || !is_ruled);
    }
    if (!has_ended && !is_final) {
        return -1;
    }
    if (rows == 0 && !contains_any(words, "=")) {
        return 0; /* it only tells of a puzzle */
    }
    if (rows < size && is_readable(out)) {
        nonet_fault(out, "the grid under these rules has %d rows, not %d", rows, size);
    } else if (is_readable(out) && nonet_add_rule_words(words, &sudoku, out)) {
        nonet_set_whole(out, &sudoku);
    }
    nonet_release_sudoku(&sudoku);
    return (int)(rest.at - lines.at);
}
