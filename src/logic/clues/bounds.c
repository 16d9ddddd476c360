/* Reasons by which the other cells of a clue leave a digit too high, too low or with no partner. */
#include "logic/clues/story.h"

/* Says how far the rest of a thermometer holds a cell down (`way` 1) or pushes it up (-1). */
static bool say_thermo_bound(clue_story *self, int at, int way) {
    const clue *thermo = self->lone;
    int cell = thermo->cells[at];
    int rise = thermo->type == RULE_THERMO;
    int bound = way > 0 ? highest_digit(kept_in(self, cell)) : lowest_digit(kept_in(self, cell));
    if (!(way > 0 ? self->gone.cells[cell] >> bound
                  : self->gone.cells[cell] & (digit_bit(bound) - 1))) {
        return false;
    }
    const char *side = way > 0 ? "most" : "least";
    int beyond = way > 0 ? thermo->count - 1 - at : at;
    if (rise && bound == (way > 0 ? board_size(self->board) - beyond : 1 + beyond)) {
        nonet_say(self->text, " It has %d cell%s %s %c, so %c is at %s %i.", beyond,
                  beyond > 1 ? "s" : "", way > 0 ? "after" : "before", cell, cell, side, bound - 1);
        return true;
    }
    for (int apart = 1; apart <= beyond; apart++) {
        int other = thermo->cells[at + way * apart];
        stored_set digits = self->domains[other];
        int limit = way > 0 ? highest_digit(digits) : lowest_digit(digits);
        if (limit - way * rise * apart == bound) {
            nonet_say(self->text, rest_of(digits) ? " As %c is at %s " : " As %c is ", other, side);
            nonet_say(self->text, "%i, %c is at %s %i.", limit - 1, cell, side, bound - 1);
            return true;
        }
    }
    return false;
}

/* The highest cell that is held down and the lowest that is pushed up. The rest follow from them.
 */
bool nonet_say_thermo(clue_story *self) {
    int count = self->lone->count;
    int said = 0;
    for (int way = 1; way >= -1; way -= 2) {
        for (int i = 0; i < count; i++) {
            if (say_thermo_bound(self, way > 0 ? count - 1 - i : i, way)) {
                said++;
                break;
            }
        }
    }
    int losers = 0;
    for (int i = 0; i < self->open_count; i++) {
        losers += self->gone.cells[self->open[i]] != 0;
    }
    nonet_say(self->text,
              said && losers > said ? " The other cells are bound in the same way." : "");
    if (said == 1 && self->builder->found.placed != NONE) {
        nonet_say(self->text, " That leaves it one candidate.");
    }
    return said > 0;
}

/* Says for each cell that loses digits what the least and the most of the others leave it. */
bool nonet_say_sum_bounds(clue_story *self) {
    const clue *sum = self->lone;
    int least = 0;
    int most = 0;
    for (int i = 0; i < sum->count; i++) {
        sum_range own = range_of_term(sum->weights[i], self->domains[sum->cells[i]]);
        least += own.least;
        most += own.most;
    }
    bool too_high = false;
    bool too_low = false;
    for (int i = 0; i < sum->count; i++) {
        sum_range own = range_of_term(sum->weights[i], self->domains[sum->cells[i]]);
        for (unsigned digits = self->gone.cells[sum->cells[i]]; digits;) {
            int value = sum->weights[i] * (take_first(&digits) + 1);
            bool is_over = least - own.least + value > sum->number;
            if (!is_over && most - own.most + value >= sum->number) {
                return false;
            }
            *(is_over == (sum->weights[i] > 0) ? &too_high : &too_low) = true;
        }
    }
    nonet_say(self->text, " Whatever candidates the other cells take, those digits are too %s.",
              too_high && too_low ? "high or too low"
              : too_high          ? "high"
                                  : "low");
    return true;
}

/* The next cell along the clue, on either side, that has no digit to go with this one; or NONE. */
static int lonely_neighbour(const clue_story *self, int at, int digit) {
    const clue_set *set = self->board->shape->clues;
    for (int other = at ? at - 1 : 1; other <= at + 1 && other < self->lone->count; other += 2) {
        bool has_partner = false;
        for (unsigned digits = self->domains[self->lone->cells[other]]; digits;) {
            int partner = take_first(&digits) + 1;
            has_partner |= nonet_advance_clue(set, self->lone, other < at ? partner : digit, 1,
                                              other < at ? digit : partner) != BROKEN;
        }
        if (!has_partner) {
            return self->lone->cells[other];
        }
    }
    return NONE;
}

/* Every digit that goes must lack such a partner. */
bool nonet_say_neighbours(clue_story *self) {
    const clue *line = self->lone;
    int first = NONE;
    int count = 0;
    for (int at = line->count; at-- > 0;) {
        for (unsigned digits = self->gone.cells[line->cells[at]]; digits;) {
            if (lonely_neighbour(self, at, take_first(&digits) + 1) == NONE) {
                return false;
            }
            first = at;
            count++;
        }
    }
    if (first == NONE) {
        return false;
    }
    int digit = first_of(self->gone.cells[line->cells[first]]);
    nonet_say(self->text, " With %i in %c, no digit would do for %c%s.", digit, line->cells[first],
              lonely_neighbour(self, first, digit + 1),
              count > 1 ? ", and the others fail alike" : "");
    return true;
}
