/* SadMan Sudoku's files: [Puzzle] and its nine rows, and then sections on the state of play. */
#include "text/drafts/whole.h"
#include "text/formats/common.h"

typedef enum { PUZZLE, STATE, SOLUTION, MARKS, COLOURS, UNKNOWN } section_kind;

typedef struct section {
    section_kind kind;
    span heading;
    int cells, lines;
    nonet_candidates sets;
} section;

static bool is_heading(span line) {
    return length_of(line) > 3 && *line.at == '[' && line.end[-1] == ']' &&
           count_where(line, is_letter) + occurrences(line, ' ') == length_of(line) - 2;
}

static section section_under(span heading) {
    static const char *const starts[] = {"[puzzle]", "[state]", "[solution]", "[pencil", "[colo"};
    section_kind kind = equals(heading, "[marks]") ? MARKS : UNKNOWN;
    for (int i = 0; i < UNKNOWN; i++) {
        kind = starts_with(heading, starts[i]) ? (section_kind)i : kind;
    }
    return (section){.kind = kind, .heading = heading};
}

static void add_cell(section *self, span digits) {
    for (; digits.at < digits.end && self->cells < CELLS; digits.at++) {
        self->sets.cells[self->cells] |= digit_bit(digit_in(*digits.at));
    }
    self->cells++;
}

static void add_line(section *self, span line) {
    if (find(line, "---") && has_any(line, "+|") && count_where(line, is_digit) == 0) {
        return;
    }
    self->lines++;
    if (self->kind == MARKS && has_any(line, ",")) {
        for (int left = occurrences(line, ',') == 9 ? 9 : CELLS; line.at && left > 0; left--) {
            add_cell(self, take_field(&line, ','));
        }
        return;
    }
    for (span word; length_of(word = take_word(&line, " \t|,")) > 0;) {
        if (self->kind == MARKS) {
            add_cell(self, word);
        }
        for (; self->kind != MARKS && word.at < word.end; word.at++) {
            add_cell(self, (span){word.at, word.at + 1});
            self->cells += is_cell(*word.at) ? 0 : CELLS;
        }
    }
}

static bool is_complete(const section *self) {
    return self->lines >= 9 || (self->kind <= MARKS && self->cells == CELLS);
}

static void end_section(const section *self, nonet_grid *solution, draft *out) {
    nonet_grid grid;
    for (int cell = 0; cell < CELLS; cell++) {
        grid.cells[cell] = only_digit(self->sets.cells[cell]);
    }
    if (self->kind == UNKNOWN) {
        nonet_refuse_rule(out, self->heading);
    } else if (self->kind == PUZZLE) {
        out->givens = grid;
    } else if (self->cells != CELLS) {
        if (self->kind == STATE && self->lines > 0) {
            nonet_refuse_damaged(out, "SadMan", "[State]");
        }
    } else if (self->kind == STATE) {
        nonet_add_entries(out, &grid);
    } else if (self->kind == MARKS) {
        out->notes = self->sets;
    } else if (self->kind == SOLUTION) {
        *solution = grid;
    }
}

int nonet_read_sadman(span lines, bool is_final, draft *out) {
    span rest = lines;
    section current = section_under(take_line(&rest));
    nonet_grid solution = {0};
    const char *end = rest.at;
    bool has_ended = false;
    while (rest.at < rest.end && !has_ended) {
        span line = take_line(&rest);
        if (length_of(line) == 0 || *line.at == '#') {
            continue;
        }
        has_ended = is_heading(line) ? equals(line, "[puzzle]") || equals(line, "[code]")
                                     : is_complete(&current);
        if (current.kind == PUZZLE && current.cells != CELLS && (has_ended || is_heading(line))) {
            return 0;
        }
        if (!has_ended && is_heading(line)) {
            end_section(&current, &solution, out);
            current = section_under(line);
        } else if (!has_ended) {
            add_line(&current, line);
        }
        has_ended &= !(find(line, "---") && has_any(line, "+|")); /* the rule under a grid */
        end = has_ended ? end : rest.at;
    }
    if (!has_ended && !is_final) {
        return -1;
    }
    if (current.kind == PUZZLE && current.cells != CELLS) {
        return 0;
    }
    end_section(&current, &solution, out);
    if (count_filled(&out->entries) == 0 && count_filled(&solution) > 0) {
        nonet_offer_draft(&out->carried, REPLY_SOLUTION, &(draft){.givens = solution});
    }
    return (int)(end - lines.at);
}
