/* The sets of digits that a cage can still hold. */
#include "check/position/any.h"

typedef struct combining {
    int size, count;
    digit_set open[MAX_SIZE]; /* for each cell of the cage */
    digit_set *found;
    int found_count, room;
} combining;

/* Finds a digit among `untried` for a cell, moving other cells on to new digits if need be. */
static bool seat_cell(const combining *self, int cell, digit_set *untried, int8_t *holder) {
    while (self->open[cell] & *untried) {
        int digit = lowest_digit(self->open[cell] & *untried);
        *untried &= ~digit_bit(digit);
        if (holder[digit] < 0 || seat_cell(self, holder[digit], untried, holder)) {
            holder[digit] = (int8_t)cell;
            return true;
        }
    }
    return false;
}

static bool can_share_out(const combining *self, digit_set digits) {
    int8_t holder[MAX_SIZE + 1];
    memset(holder, -1, sizeof holder);
    for (int cell = 0; cell < self->count; cell++) {
        if (!seat_cell(self, cell, &(digit_set){digits}, holder)) {
            return false;
        }
    }
    return true;
}

/* Adds `count` more digits from `lowest` up, which must come to `rest`. */
static void combine(combining *self, digit_set chosen, int lowest, int count, int rest) {
    int steps = count * (count - 1) / 2;
    if (rest > count * self->size - steps) {
        return;
    }
    if (count == 0) {
        if (rest == 0 && can_share_out(self, chosen)) {
            self->found[self->found_count++] = chosen;
        }
        return;
    }
    for (int digit = lowest;
         digit <= self->size && count * digit + steps <= rest && self->found_count < self->room;
         digit++) {
        combine(self, chosen | digit_bit(digit), digit + 1, count - 1, rest - digit);
    }
}

int nonet_cage_combinations(const nonet_sudoku *sudoku, const position_survey *survey,
                            const rule *cage, digit_set *found, int room) {
    combining self = {sudoku->size, cage->cell_count, .room = room};
    self.found = found;
    for (int i = 0; i < self.count; i++) {
        int cell = cells_of_rule(sudoku, cage)[i];
        digit_set gone = sudoku->has_position ? sudoku->eliminated[cell] : 0;
        self.open[i] =
            survey->grid[cell] ? digit_bit(survey->grid[cell]) : survey->fits[cell] & ~gone;
    }
    combine(&self, 0, 1, self.count, cage->number);
    return self.found_count;
}
