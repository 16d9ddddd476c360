/* A player's pencil marks: which of them show, and which of those that are missing are struck. */
#include "check/game/game.h"
#include "check/position/fitting.h"

#include <assert.h>

static bool game_is_valid(const nonet_game *game) {
    return game && position_is_valid(&game->position) && candidates_are_valid(&game->marks) &&
           candidates_are_valid(&game->rubbed);
}

static unsigned candidates_left(const nonet_position *position, int cell) {
    return fitting(position, cell) & ~position->eliminated.cells[cell];
}

/* What the cell shows while it is empty. */
static unsigned shown_marks(const nonet_game *game, int cell) {
    const nonet_position *position = &game->position;
    unsigned hidden = game->rubbed.cells[cell] & held_by_peers(position, cell);
    unsigned written = game->marks.cells[cell] & ~hidden;
    if (!game->auto_marks) {
        return written;
    }
    return candidates_left(position, cell) | (written & ~fitting(position, cell));
}

static void write_digit(nonet_game *game, int cell, int digit) {
    assert(!game->position.givens.cells[cell]);
    game->position.entries.cells[cell] = digit;
    for (cell_set left = peers_of(cell); any_cell(left);) {
        int peer = take_cell(&left);
        game->rubbed.cells[peer] |= game->marks.cells[peer] & digit_bit(digit);
    }
}

static void clear_marks(nonet_game *game, int cell) {
    game->marks.cells[cell] = game->rubbed.cells[cell] = game->position.eliminated.cells[cell] = 0;
}

static void remove_mark(nonet_game *game, int cell, unsigned mark) {
    game->marks.cells[cell] &= ~mark;
    game->rubbed.cells[cell] &= ~mark;
}

static void strike(nonet_game *game, int cell, unsigned mark) {
    /* Under automatic marks too, since those may be switched off. */
    game->marks.cells[cell] |= candidates_left(&game->position, cell);
    remove_mark(game, cell, mark);
    game->position.eliminated.cells[cell] |= mark;
}

static void toggle_mark(nonet_game *game, int cell, unsigned mark) {
    nonet_position *position = &game->position;
    unsigned shown = shown_marks(game, cell);
    unsigned left = candidates_left(position, cell);
    if (position->entries.cells[cell] || !(shown & mark)) {
        position->entries.cells[cell] = 0;
        /* Strikes that were out of sight must not come to count because a note is added. */
        bool is_unmarked = !game->auto_marks && !game->marks.cells[cell];
        position->eliminated.cells[cell] &= is_unmarked ? 0 : ~mark;
        game->marks.cells[cell] |= mark;
        game->rubbed.cells[cell] &= ~mark;
    } else if (!game->auto_marks && shown == mark) {
        position->eliminated.cells[cell] = 0;
        remove_mark(game, cell, mark);
    } else if ((left & mark) && !(left & ~shown)) {
        strike(game, cell, mark);
    } else {
        remove_mark(game, cell, mark);
    }
}

nonet_status nonet_game_move(nonet_game *game, nonet_move move, int cell, int digit) {
    if (!game_is_valid(game) || cell < 0 || cell >= CELLS || game->position.givens.cells[cell] ||
        (move == NONET_MOVE_ERASE ? digit != 0 : digit < 1 || digit > 9)) {
        return NONET_INVALID;
    }
    switch (move) {
    case NONET_MOVE_WRITE:
        write_digit(game, cell, digit);
        return NONET_OK;
    case NONET_MOVE_ERASE:
        if (!game->position.entries.cells[cell]) {
            clear_marks(game, cell);
        }
        game->position.entries.cells[cell] = 0;
        return NONET_OK;
    case NONET_MOVE_MARK:
        toggle_mark(game, cell, digit_bit(digit));
        return NONET_OK;
    case NONET_MOVE_STRIKE:
        strike(game, cell, digit_bit(digit));
        return NONET_OK;
    }
    return NONET_INVALID;
}

nonet_status nonet_game_start(nonet_game *game, const nonet_position *position,
                              const nonet_candidates *marks) {
    if (!game || !position_is_valid(position) || (marks && !candidates_are_valid(marks))) {
        return NONET_INVALID;
    }
    nonet_game start = {.position = *position};
    unsigned ruled_out = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        ruled_out |= position->excluded.cells[cell] | position->eliminated.cells[cell];
    }
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned written = marks ? marks->cells[cell] : 0;
        bool has_loss = marks ? position->eliminated.cells[cell] : ruled_out;
        if (!digit_at(position, cell)) {
            start.marks.cells[cell] =
                has_loss && !written ? candidates_left(position, cell) : written;
        }
    }
    *game = start;
    return NONET_OK;
}

nonet_status nonet_game_marks(const nonet_game *game, nonet_candidates *shown) {
    if (!game_is_valid(game) || !shown) {
        return NONET_INVALID;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        shown->cells[cell] = digit_at(&game->position, cell) ? 0 : shown_marks(game, cell);
    }
    return NONET_OK;
}

nonet_status nonet_game_position(const nonet_game *game, nonet_position *position) {
    if (!game_is_valid(game) || !position) {
        return NONET_INVALID;
    }
    nonet_position seen = game->position;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned shown = shown_marks(game, cell);
        bool is_marked = !digit_at(&seen, cell) && (game->auto_marks || game->marks.cells[cell]);
        seen.eliminated.cells[cell] &= is_marked ? ~shown : 0;
    }
    *position = seen;
    return NONET_OK;
}
