/* The roles come from the keys, and the digits confirm them, so the order of the keys is of no
 * account. A grid that could be a puzzle and fits no other is never dropped for its key alone. */
#include "text/nested/pairing.h"

typedef struct range {
    draft *first, *end;
    bool wants_solutions;
    size_t puzzles, solutions;
    draft *only;  /* the puzzle, if there is one; with none, the one state of play */
    draft *named; /* the one puzzle whose key says that it is */
} range;

/* A full grid may be a solution whatever its key, unless that is "puzzle". */
static bool is_puzzle(const draft *item) {
    return item->role <= ROLE_PUZZLE && (item->is_named || !is_full(item));
}

static bool is_board_in_play(const range *all, const draft *item) {
    return item->role <= ROLE_BOARD && all->named && is_readable(item) && !is_full(item) &&
           nonet_extends(&item->givens, &all->named->givens) &&
           (item->role == ROLE_BOARD || !nonet_extends(&all->named->givens, &item->givens));
}

/* A map of the regions is no puzzle, whatever its key. */
static void set_aside_map(draft *item) {
    uint16_t labels[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        labels[cell] = item->givens.cells[cell];
    }
    regions map = nonet_regions_in(labels, CELLS);
    item->role = map == REGIONS_NONE ? item->role : ROLE_ASIDE;
    if (map == REGIONS_IRREGULAR) {
        item->variant = nonet_variant("jigsaw", span_of("a map of regions"));
    }
}

static draft *only_with_role(const range *all, role part) {
    draft *found = NULL;
    for (draft *item = all->first; item < all->end; item++) {
        if (item->role == part && (part != ROLE_PUZZLE || is_puzzle(item))) {
            if (found) {
                return NULL;
            }
            found = item;
        }
    }
    return found;
}

/* Nonet writes the "original" of a puzzle that it has changed. A game writes it beside a "puzzle"
 * that has the player's digits too. */
static void assign_origin_roles(const range *all) {
    draft *named = NULL;
    for (draft *item = all->first; item < all->end; item++) {
        named = item->is_named && item->role <= ROLE_PUZZLE ? item : named;
    }
    for (draft *item = all->first; item < all->end; item++) {
        if (named && item->is_origin && nonet_extends(&named->givens, &item->givens) &&
            item->role == ROLE_PUZZLE) {
            named->role = ROLE_STATE;
        } else if (named && item->is_origin) {
            item->role = ROLE_PRIVATE;
        }
        item->is_origin = false;
    }
}

static range range_from(queue *found, size_t first) {
    range all = {.first = drafts_in(&found->held) + first,
                 .end = drafts_in(&found->held) + draft_count(&found->held),
                 .wants_solutions = found->keeps & NONET_KEEP_SOLUTION};
    assign_origin_roles(&all);
    all.named = only_with_role(&all, ROLE_PUZZLE);
    for (draft *item = all.first; item < all.end; item++) {
        if (item->role <= ROLE_BOARD && all.end - all.first > 1 && is_readable(item) &&
            nonet_has_clash(&item->givens)) {
            set_aside_map(item);
        }
        item->role = is_board_in_play(&all, item) ? ROLE_STATE : item->role;
        all.solutions += item->role == ROLE_SOLUTION;
        if (is_puzzle(item)) {
            all.only = all.puzzles++ ? NULL : item;
        }
    }
    all.only = all.puzzles ? all.only : only_with_role(&all, ROLE_STATE);
    return all;
}

static bool fits_only_puzzle(const range *all, const draft *item) {
    if (all->puzzles == 0) {
        return item->has_marks && item->role >= ROLE_CANDIDATES && item->role <= ROLE_STRUCK;
    }
    if (item->role <= ROLE_PUZZLE) {
        return all->wants_solutions;
    }
    return item->role == ROLE_PRIVATE || item->has_marks || !nonet_is_plausible(item) ||
           nonet_is_related(item, all->only) ||
           (all->wants_solutions && is_solution_role(item->role));
}

static draft *nth_puzzle(const range *all, size_t index) {
    for (draft *item = all->first;; item++) {
        if (is_puzzle(item) && index-- == 0) {
            return item;
        }
    }
}

/* `index` counts the earlier drafts that have the same role. */
static draft *puzzle_for(const range *all, const draft *item, size_t index) {
    if (all->only && item != all->only && fits_only_puzzle(all, item)) {
        return all->only;
    }
    for (draft *puzzle = all->first; is_readable(item) && puzzle < all->end; puzzle++) {
        if (nonet_extends(&item->givens, &puzzle->givens) && is_puzzle(puzzle) &&
            !(puzzle->joined & 1u << item->role)) {
            return puzzle;
        }
    }
    /* Two lists of one length go side by side. */
    size_t alike = 0;
    for (const draft *other = all->first; other < all->end; other++) {
        alike += other->role == item->role;
    }
    bool is_listed = is_solution_role(item->role) && alike == all->puzzles && alike > 1;
    return is_listed && !nonet_is_plausible(item) ? nth_puzzle(all, index) : NULL;
}

static void narrow(draft *puzzle, const nonet_candidates *allowed) {
    for (int cell = 0; cell < CELLS; cell++) {
        int given = puzzle->givens.cells[cell];
        puzzle->marks.cells[cell] = allowed->cells[cell] & (given ? digit_bit(given) : ALL_DIGITS);
    }
    nonet_givens_from_marks(puzzle);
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

static void add_solution(const range *all, draft *puzzle, const draft *item) {
    /* Beside the known solution, a second grid is the one to check. */
    role unnamed = all->solutions ? ROLE_PREDICTION : ROLE_SOLUTION;
    role part = is_solution_role(item->role) ? item->role : unnamed;
    if (is_readable(item)) {
        nonet_offer_grid(&puzzle->carried, part, &item->givens);
    } else {
        span text = span_of(item->carried.solution.size ? item->carried.solution.bytes : "");
        nonet_offer_solution(&puzzle->carried, part, text);
    }
}

static void join(const range *all, draft *puzzle, const draft *item) {
    puzzle->joined |= 1u << item->role;
    nonet_note_variant(&puzzle->variant, &item->variant);
    if (item->role <= ROLE_PUZZLE || is_solution_role(item->role)) {
        if (all->wants_solutions) {
            add_solution(all, puzzle, item);
        } else if (is_readable(item) && !is_full(item) && !item->has_marks &&
                   nonet_is_related(item, puzzle)) {
            nonet_add_state(puzzle, item); /* an answer that is not finished */
        }
    } else if (!is_readable(item) || !is_readable(puzzle)) {
        if (item->narrows && is_readable(puzzle)) {
            memcpy(puzzle->fault, item->fault, sizeof puzzle->fault);
        }
    } else if (item->role == ROLE_STATE && nonet_is_related(item, puzzle)) {
        nonet_add_state(puzzle, item);
    } else if (item->is_mask) {
        apply_mask(puzzle, &item->givens);
    } else if (item->narrows) {
        narrow(puzzle, &item->marks);
    } else if (item->has_marks && item->role == ROLE_STRUCK) {
        nonet_add_sets(&puzzle->eliminated, &item->notes);
        puzzle->lists_eliminations = true;
    } else if (item->has_marks && is_marks_role(item->role)) {
        nonet_add_sets(&puzzle->notes, &item->notes);
    }
}

static void remove_marked(queue *found, size_t first) {
    draft *items = drafts_in(&found->held);
    size_t kept = first;
    for (size_t i = first; i < draft_count(&found->held); i++) {
        if (items[i].is_removed) {
            nonet_free_fields(&items[i].carried);
        } else if (kept++ != i) {
            items[kept - 1] = items[i];
        }
    }
    found->held.size = kept * sizeof *items;
}

size_t nonet_pair_drafts(queue *found, size_t first) {
    if (first == draft_count(&found->held)) {
        return 0;
    }
    range all = range_from(found, first);
    /* The highest roles go first, so that a named prediction outranks an unnamed one. */
    for (int part = ROLE_PRIVATE; part >= ROLE_NONE; part--) {
        size_t index = 0;
        for (draft *item = all.first; item < all.end; item++) {
            draft *puzzle = item->role == (role)part && !is_puzzle(item)
                                ? puzzle_for(&all, item, index++)
                                : NULL;
            if (puzzle) {
                join(&all, puzzle, item);
                item->is_removed = true;
            }
        }
    }
    remove_marked(found, first);
    return all.puzzles;
}

/* With no puzzle in sight, the grids of the lowest role are the puzzles. */
static void promote_lowest(queue *found) {
    draft *items = drafts_in(&found->held);
    role lowest = ROLE_PRIVATE;
    for (size_t i = 0; i < draft_count(&found->held); i++) {
        bool may_be = is_solution_role(items[i].role)
                          ? nonet_is_plausible(&items[i])
                          : items[i].role != ROLE_STRUCK && !items[i].is_mask;
        lowest = may_be && items[i].role < lowest ? items[i].role : lowest;
    }
    for (size_t i = 0; i < draft_count(&found->held); i++) {
        if (items[i].role == lowest &&
            !(is_solution_role(lowest) && !nonet_is_plausible(&items[i]))) {
            items[i].role = ROLE_NONE;
        }
    }
    nonet_pair_drafts(found, 0);
}

void nonet_pair_last(queue *found, bool has_released) {
    draft *items = drafts_in(&found->held);
    bool has_puzzle = has_released;
    for (size_t i = 0; i < draft_count(&found->held); i++) {
        has_puzzle |= is_puzzle(&items[i]);
    }
    if (!has_puzzle) {
        promote_lowest(found);
    }
    for (size_t i = 0; i < draft_count(&found->held); i++) {
        draft *item = &items[i];
        bool stands = item->role <= ROLE_PUZZLE ||
                      (is_solution_role(item->role) && is_full(item)) ||
                      (item->role != ROLE_PRIVATE && !item->has_marks && nonet_is_plausible(item) &&
                       !(has_released && item->role == ROLE_STATE));
        item->is_removed = !stands;
    }
    remove_marked(found, 0);
}
