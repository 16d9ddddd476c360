/* The player's work, in the fields beside a puzzle: digits, notes, eliminations, and which cells
 * are givens. A field's name says which, and its digits must agree. */
#include "text/chars/plain.h"
#include "text/drafts/whole.h"
#include "text/formats/formats.h"
#include "text/records/records.h"

/* Rising digits, since 21 is more likely a mask of bits. -1 for anything else. */
static int set_in(span text) {
    if (!nonet_is_set(text)) {
        return 0;
    }
    unsigned set = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (!is_filled(*at) || digit_bit(digit_in(*at)) <= set) {
            return -1;
        }
        set |= digit_bit(digit_in(*at));
    }
    return (int)set;
}

static bool read_groups(span text, nonet_candidates *sets) {
    int cell = 0;
    for (; text.at; cell++) {
        int set = set_in(take_field(&text, ','));
        if (set < 0 || (set && cell >= CELLS)) {
            return false;
        }
        if (cell < CELLS) {
            sets->cells[cell] = set;
        }
    }
    return cell >= CELLS;
}

/* 81 items such as "258" or [2,5,8], one string of 81 groups between commas, one of
 * row,column,digit; triples, or pencil marks as any text has them. */
bool nonet_read_sets(records *self, const node *value, nonet_candidates *sets) {
    const node *cells[CELLS];
    draft grid;
    bool is_grid = nonet_read_one_grid(self, value, false, &grid);
    if (!nonet_list_cells(value, cells)) {
        if (value->kind == NODE_STRING && has_any(value->text, ",") &&
            (read_groups(value->text, sets) || nonet_read_triples(value->text, sets))) {
            return true;
        }
        *sets = is_grid ? grid.marks : (nonet_candidates){0};
        return is_grid && grid.has_marks;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        int set = 0;
        for (const node *item = cells[cell]; item < cells[cell] + cells[cell]->extent; item++) {
            set |= item->kind == NODE_LIST ? 0 : set_in(item->text);
        }
        if (set < 0) {
            return false;
        }
        sets->cells[cell] = set;
    }
    return !is_grid || grid.has_marks || !nonet_is_plausible(&grid) ||
           meaning_of(self, value->name)->role == ROLE_STRUCK;
}

bool nonet_read_mask(const node *value, nonet_grid *mask) {
    const node *cells[CELLS];
    bool is_listed = nonet_list_cells(value, cells);
    if (!is_listed && (value->kind >= NODE_LIST || length_of(value->text) != CELLS)) {
        return false;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        span flag = is_listed ? cells[cell]->text
                              : (span){value->text.at + cell, value->text.at + cell + 1};
        mask->cells[cell] = equals(flag, "1") || equals(flag, "true");
        if (!mask->cells[cell] && !equals(flag, "0") && !equals(flag, "false")) {
            return false;
        }
    }
    return count_filled(mask) >= FEWEST_GIVENS && CELLS - count_filled(mask) >= FEWEST_GIVENS;
}

/* Either value may stand for a given, but only the other is found on empty cells. */
static void apply_mask(draft *puzzle, const nonet_grid *mask) {
    bool is_open[2] = {false, false};
    for (int cell = 0; cell < CELLS; cell++) {
        is_open[mask->cells[cell]] |= !puzzle->givens.cells[cell];
    }
    for (int cell = 0; is_open[0] != is_open[1] && !puzzle->has_marks && cell < CELLS; cell++) {
        if (is_open[mask->cells[cell]] && puzzle->givens.cells[cell]) {
            puzzle->entries.cells[cell] = puzzle->givens.cells[cell];
            puzzle->givens.cells[cell] = 0;
        }
    }
}

static void narrow(draft *puzzle, const nonet_candidates *sets, unsigned flip) {
    puzzle->has_marks = true;
    for (int cell = 0; cell < CELLS; cell++) {
        int given = puzzle->givens.cells[cell];
        puzzle->marks.cells[cell] =
            (sets->cells[cell] ^ flip) & (given ? digit_bit(given) : ALL_DIGITS);
    }
}

/* Under Nonet's own names, the sets are part of the puzzle. */
static void add_sets(records *self, span name, const node *value, role part, draft *puzzle) {
    bool is_own = equals(name, "allowed") ||
                  (equals(name, "candidates") && length_of(value->text) == NONET_CANDIDATE_LINE &&
                   value->kind == NODE_STRING);
    nonet_candidates sets;
    if (!nonet_read_sets(self, value, &sets)) {
        if (is_own && length_of(value->text) == NONET_CANDIDATE_LINE) {
            nonet_read_word(value->text, puzzle);
        }
    } else if (equals(name, "excluded")) {
        puzzle->is_settled = true;
        if (has_any_candidate(&sets)) {
            narrow(puzzle, &sets, ALL_DIGITS);
        }
    } else if (part == ROLE_STRUCK) {
        nonet_add_sets(&puzzle->eliminated, &sets);
        puzzle->lists_eliminations = true;
    } else if (!is_own) {
        nonet_add_sets(&puzzle->notes, &sets);
    } else if (!puzzle->is_settled) {
        narrow(puzzle, &sets, 0);
        nonet_givens_from_marks(puzzle);
    }
}

static void add_grid(records *self, const key *meaning, const draft *grid, draft *puzzle) {
    bool adds = nonet_extends(&grid->givens, &puzzle->givens);
    if (meaning->role == ROLE_STATE) {
        if (nonet_is_related(grid, puzzle)) {
            nonet_add_state(puzzle, grid);
        }
    } else if (is_full(grid) || grid->has_marks) {
        return;
    } else if (meaning->reply) {
        /* An answer that is not finished. */
        if (!(self->keeps & NONET_KEEP_SOLUTION) && nonet_is_related(grid, puzzle)) {
            nonet_add_state(puzzle, grid);
        }
    } else if (adds && meaning->role != ROLE_PUZZLE) {
        nonet_add_state(puzzle, grid);
    } else if (meaning->rank >= RANK_BOARD && !puzzle->has_marks &&
               nonet_extends(&puzzle->givens, &grid->givens)) {
        /* A game may call its board the "puzzle", and keep the givens as the "original". */
        nonet_grid played = puzzle->givens;
        puzzle->givens = grid->givens;
        nonet_add_entries(puzzle, &played);
    }
}

void nonet_add_progress(records *self, span name, const node *value, role outer, draft *puzzle) {
    enum { SHORTEST_TRIPLE = 5 };
    if (length_of(value->text) < SHORTEST_TRIPLE || !is_readable(puzzle)) {
        return;
    }
    key meaning = *meaning_of(self, name);
    meaning.role = meaning.role <= ROLE_BOARD && outer > meaning.role ? outer : meaning.role;
    nonet_grid mask;
    draft grid;
    bool is_solved = length_of(value->text) == CELLS && is_plain_solution(value->text.at);
    if (meaning.role == ROLE_PRIVATE || (is_solved && meaning.role != ROLE_STATE) ||
        starts_with(name, "input_")) {
        return;
    }
    if (puzzle->carried.sudoku.size > 0) {
        size_t first = found_count(self);
        if (meaning.role == ROLE_STATE) {
            nonet_read_value(self, value);
        }
        if (found_count(self) == first + 1 && is_readable(found_at(self, first))) {
            nonet_add_whole_state(puzzle, found_at(self, first));
        }
        nonet_truncate_drafts(&self->found, first);
    } else if (value->kind == NODE_OBJECT) {
        FOR_CHILDREN(member, meaning.role <= ROLE_STATE ? value : NULL) {
            nonet_add_progress(self, member->name, member, meaning.role, puzzle);
        }
    } else if (meaning.role >= ROLE_CANDIDATES && meaning.role <= ROLE_STRUCK) {
        add_sets(self, name, value, meaning.role, puzzle);
    } else if ((meaning.role == ROLE_ASIDE || meaning.rank == RANK_GIVENS) &&
               nonet_read_mask(value, &mask)) {
        apply_mask(puzzle, &mask);
    } else if (meaning.role != ROLE_ASIDE &&
               nonet_read_one_grid(self, value, meaning.role != ROLE_STATE, &grid)) {
        add_grid(self, &meaning, &grid, puzzle);
    }
}
