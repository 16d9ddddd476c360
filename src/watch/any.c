#include "watch/any.h"

static void set_event(any_search *search, nonet_event_kind kind, int cell, int digit) {
    search->latest = (wide_event){kind, cell, digit, .cause = NO_CELL};
}

static void note_change(any_search *search, nonet_event_kind kind, int cell, int digit) {
    assert(any_search_size(search) < any_search_room(search->sudoku));
    search->changes[search->change_count++] = (search_change){cell, digit, kind};
}

static digit_set allowed_at(const nonet_sudoku *sudoku, int cell) {
    return sudoku->has_marks ? sudoku->marks[cell] : all_digits_of(sudoku);
}

/* Whether the digit would break a rule in an empty cell. `found` may be NULL. */
static bool would_break(const nonet_sudoku *sudoku, uint8_t *board, int cell, int digit,
                        breach *found) {
    board[cell] = digit;
    bool breaks = nonet_find_breach(sudoku, board, cell, found);
    board[cell] = 0;
    return breaks;
}

static digit_set fitting_among(const nonet_sudoku *sudoku, uint8_t *board, int cell,
                               digit_set digits) {
    for (digit_set left = digits; left; left &= left - 1) {
        if (would_break(sudoku, board, cell, lowest_digit(left), NULL)) {
            digits ^= left & -left;
        }
    }
    return digits;
}

static void find_candidates(const nonet_sudoku *sudoku, uint8_t *board, digit_set *candidates) {
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        candidates[cell] = board[cell]
                               ? digit_bit(board[cell])
                               : fitting_among(sudoku, board, cell, allowed_at(sudoku, cell));
    }
}

/* ---- Backtrack ----------------------------------------------------------------------------- */

/* Turns a cell's number along the rows into its place down the columns, and back. */
static int transposed(const any_search *search, int cell) {
    int size = search->sudoku->size;
    return cell % size * size + cell / size;
}

static void take_back(any_search *search, int exhausted) {
    search_change last = search->changes[--search->change_count];
    search->board[last.cell] = 0;
    search->next = transposed(search, last.cell);
    search->tried = last.digit;
    set_event(search, NONET_EVENT_REMOVE, last.cell, last.digit);
    search->latest.cause = exhausted;
}

static void backtrack(any_search *search) {
    const nonet_sudoku *sudoku = search->sudoku;
    while (search->next < sudoku->cell_count && search->board[transposed(search, search->next)]) {
        search->next++;
    }
    int cell = transposed(search, search->next);
    if (search->next == sudoku->cell_count) {
        set_event(search, NONET_EVENT_SOLVED, NO_CELL, 0);
    } else if (search->tried < sudoku->size) {
        int digit = ++search->tried;
        wide_event *event = &search->latest;
        set_event(search, NONET_EVENT_REJECT, cell, digit);
        event->has_breach = would_break(sudoku, search->board, cell, digit, &event->breach);
        if (event->has_breach) {
            event->cause = event->breach.first == cell ? event->breach.second : event->breach.first;
        } else if (allowed_at(sudoku, cell) & digit_bit(digit)) {
            event->kind = NONET_EVENT_PLACE;
            note_change(search, NONET_EVENT_PLACE, cell, digit);
            search->board[cell] = digit;
            search->tried = 0;
        }
    } else if (search->change_count > 0) {
        take_back(search, cell);
    } else {
        set_event(search, NONET_EVENT_UNSOLVABLE, NO_CELL, 0);
    }
}

/* ---- Propagate ----------------------------------------------------------------------------- */

static void strike(any_search *search, int cell, digit_set digits) {
    digits &= search->board[cell] ? 0 : search->candidates[cell];
    search->candidates[cell] ^= digits;
    for (; digits; digits &= digits - 1) {
        note_change(search, NONET_EVENT_REJECT, cell, lowest_digit(digits));
    }
}

/* Flags the cells that a rule may tie to this one in some other way than as peers. */
static void flag_related(const nonet_sudoku *sudoku, int cell, bool *related) {
    int size = sudoku->size;
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *which = rule_at(sudoku, i);
        const uint16_t *cells = cells_of_rule(sudoku, which);
        bool has_cell = false;
        for (int k = 0; which->type > RULE_EXTRA_REGION && k < which->cell_count; k++) {
            has_cell |= cells[k] == cell;
        }
        for (int k = 0; has_cell && k < which->cell_count; k++) {
            related[cells[k]] = true;
        }
        if (which->type == RULE_NON_CONSECUTIVE || which->type == RULE_NEGATIVE) {
            related[cell - (cell % size > 0)] = related[cell + (cell % size < size - 1)] = true;
            related[cell >= size ? cell - size : cell] = true;
            related[cell + size < sudoku->cell_count ? cell + size : cell] = true;
        }
    }
}

static void place(any_search *search, nonet_event_kind kind, int cell, int digit) {
    const nonet_sudoku *sudoku = search->sudoku;
    set_event(search, kind, cell, digit);
    note_change(search, kind, cell, digit);
    search->board[cell] = digit;
    bool related[MAX_CELLS] = {0};
    flag_related(sudoku, cell, related);
    for (int other = 0; other < sudoku->cell_count; other++) {
        if (is_peer(search->map, cell, other)) {
            strike(search, other, digit_bit(digit));
        }
        if (related[other] && !search->board[other]) {
            strike(search, other,
                   ~fitting_among(sudoku, search->board, other, search->candidates[other]));
        }
    }
}

/* Undoing the changes since the last guess comes to the same as going back to a copy. */
static void restore(any_search *search) {
    int guess = search->change_count - 1;
    while (guess >= 0 && search->changes[guess].kind != NONET_EVENT_GUESS) {
        guess--;
    }
    if (guess < 0) {
        set_event(search, NONET_EVENT_UNSOLVABLE, NO_CELL, 0);
        return;
    }
    search_change undone = search->changes[guess];
    while (search->change_count > guess) {
        search_change last = search->changes[--search->change_count];
        search->candidates[last.cell] |= digit_bit(last.digit);
        search->board[last.cell] = 0;
    }
    search->changes_before = guess;
    strike(search, undone.cell, digit_bit(undone.digit));
    set_event(search, NONET_EVENT_RESTORE, undone.cell, undone.digit);
}

static void propagate(any_search *search) {
    if (search->latest.kind == NONET_EVENT_DEAD_END) {
        restore(search);
        return;
    }
    int tightest = NO_CELL;
    int fewest = MAX_SIZE + 1;
    for (int cell = 0; cell < search->sudoku->cell_count && fewest > 1; cell++) {
        if (!search->board[cell] && digit_count(search->candidates[cell]) < fewest) {
            fewest = digit_count(search->candidates[cell]);
            tightest = cell;
        }
    }
    if (tightest == NO_CELL || fewest == 0) {
        set_event(search, fewest ? NONET_EVENT_SOLVED : NONET_EVENT_DEAD_END, tightest, 0);
    } else {
        place(search, fewest == 1 ? NONET_EVENT_FORCE : NONET_EVENT_GUESS, tightest,
              lowest_digit(search->candidates[tightest]));
    }
}

/* ---- Either -------------------------------------------------------------------------------- */

void nonet_any_start(any_search *search, const nonet_sudoku *sudoku, const unit_map *map,
                     nonet_method method) {
    *search = (any_search){sudoku, map, .method = method};
    set_event(search, NONET_EVENT_NONE, NO_CELL, 0);
    memcpy(search->board, sudoku->givens, sudoku->cell_count);
    if (method == NONET_METHOD_PROPAGATE) {
        find_candidates(sudoku, search->board, search->candidates);
    }
}

void nonet_any_step(any_search *search) {
    search->changes_before = search->change_count;
    if (search->method == NONET_METHOD_BACKTRACK) {
        backtrack(search);
    } else {
        propagate(search);
    }
    assert(search->latest.kind != NONET_EVENT_SOLVED ||
           nonet_is_solution(search->sudoku, search->board));
}

void nonet_any_show(const any_search *search, wide_scene *scene) {
    const nonet_sudoku *sudoku = search->sudoku;
    *scene = (wide_scene){sudoku->size, search->method, search->latest, .last_placed = NO_CELL};
    memcpy(scene->board, search->board, sudoku->cell_count);
    memcpy(scene->candidates, search->candidates, sizeof scene->candidates);
    if (search->method == NONET_METHOD_BACKTRACK) {
        find_candidates(sudoku, scene->board, scene->candidates);
    }
    for (int i = 0; i < search->change_count; i++) {
        search_change change = search->changes[i];
        if (change.kind == NONET_EVENT_REJECT) {
            scene->struck[change.cell] |= i >= search->changes_before ? digit_bit(change.digit) : 0;
            continue;
        }
        scene->candidates[change.cell] = digit_bit(change.digit);
        scene->last_placed = change.cell;
        if (change.kind != NONET_EVENT_FORCE) {
            scene->guesses[scene->depth++] = change.cell;
        }
    }
}
