#include "check/game/game.h"

static digit_set set_of(int digit) {
    return (digit_set)1 << digit >> 1;
}

static int digit_held(const nonet_sudoku *sudoku, int cell) {
    return sudoku->givens[cell] ? sudoku->givens[cell] : sudoku->entries[cell];
}

static digit_set held_by_peers(const game *self, int cell) {
    uint16_t peers[MAX_CELLS];
    digit_set held = 0;
    for (int left = nonet_peers_in(&self->units, cell, peers); left--;) {
        held |= set_of(digit_held(self->sudoku, peers[left]));
    }
    return held;
}

/* The digits that neither a peer nor the puzzle's own marks rule out. */
static digit_set fitting(const game *self, int cell) {
    const nonet_sudoku *sudoku = self->sudoku;
    digit_set allowed = sudoku->has_marks ? sudoku->marks[cell] : all_digits_of(sudoku);
    return allowed & ~held_by_peers(self, cell);
}

digit_set nonet_shown_strikes(const game *self, int cell) {
    digit_set struck = digit_held(self->sudoku, cell) ? 0 : self->sudoku->eliminated[cell];
    return struck ? struck & fitting(self, cell) : 0;
}

digit_set nonet_shown_marks(const game *self, int cell, bool auto_marks) {
    const nonet_sudoku *sudoku = self->sudoku;
    if (digit_held(sudoku, cell)) {
        return 0;
    }
    digit_set hidden = self->hidden[cell] ? self->hidden[cell] & held_by_peers(self, cell) : 0;
    digit_set marks = auto_marks ? fitting(self, cell) : sudoku->notes[cell] & ~hidden;
    return marks & ~sudoku->eliminated[cell];
}

static void write_digit(game *self, int cell, int digit) {
    uint16_t peers[MAX_CELLS];
    self->sudoku->entries[cell] = (uint8_t)digit;
    for (int left = nonet_peers_in(&self->units, cell, peers); left--;) {
        self->hidden[peers[left]] |= self->sudoku->notes[peers[left]] & set_of(digit);
    }
}

/* Whether the move would add to a cell, as against taking something back from it. */
static bool adds_to(const game *self, game_move move, int cell, digit_set mark) {
    if (digit_held(self->sudoku, cell)) {
        return false;
    }
    return move == MOVE_MARK ? !(nonet_shown_marks(self, cell, false) & mark)
                             : (fitting(self, cell) & ~self->sudoku->eliminated[cell] & mark) != 0;
}

static void pencil(game *self, game_move move, int cell, digit_set mark, bool adds) {
    nonet_sudoku *sudoku = self->sudoku;
    if (move == MOVE_MARK) {
        sudoku->notes[cell] = adds ? sudoku->notes[cell] | mark : sudoku->notes[cell] & ~mark;
        sudoku->eliminated[cell] &= ~mark;
        self->hidden[cell] &= ~mark;
    } else if (adds) {
        /* The mark stays beneath, so that taking the strike back leaves the cell as it was. */
        sudoku->eliminated[cell] |= fitting(self, cell) & mark;
    } else {
        sudoku->eliminated[cell] &= ~nonet_shown_strikes(self, cell) | ~mark;
    }
}

void nonet_play(game *self, game_move move, const uint16_t *cells, int count, int digit) {
    nonet_sudoku *sudoku = self->sudoku;
    bool adds = move == MOVE_ELIMINATE;
    bool has_entry = false;
    for (int i = 0; i < count; i++) {
        adds |= adds_to(self, move, cells[i], set_of(digit));
        has_entry |= sudoku->entries[cells[i]] != 0;
    }
    for (int i = 0; i < count; i++) {
        int cell = cells[i];
        if (sudoku->givens[cell]) {
            continue;
        }
        if (move == MOVE_WRITE) {
            write_digit(self, cell, digit);
        } else if (move == MOVE_ERASE && has_entry) {
            sudoku->entries[cell] = 0;
        } else if (move == MOVE_ERASE) {
            sudoku->notes[cell] = sudoku->eliminated[cell] = self->hidden[cell] = 0;
        } else if (!sudoku->entries[cell]) {
            pencil(self, move, cell, set_of(digit), adds);
        }
    }
}
