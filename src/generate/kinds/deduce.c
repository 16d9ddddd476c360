/* Naked and hidden singles, and what each cage or mark rules out by itself. */
#include "generate/kinds/sketch.h"

static inline bool is_single(digit_set digits) {
    return !(digits & (digits - 1));
}

static inline void wake_clue(sketch *self, int index) {
    if (!self->clues[index].is_waiting) {
        self->clues[index].is_waiting = true;
        self->waiting[self->waiting_count++] = index;
    }
}

/* This and the next few return false at a contradiction. */
static inline bool narrow(sketch *self, int cell, digit_set digits) {
    digit_set left = self->board[cell] & digits;
    if (left == self->board[cell] || !left) {
        return left != 0;
    }
    const sketch_cell *at = &self->cells[cell];
    self->board[cell] = left;
    self->changed_units[0] |= at->units[0];
    self->changed_units[1] |= at->units[1];
    for (int i = 0; i < at->clue_count; i++) {
        wake_clue(self, at->clues[i]);
    }
    if (is_single(left)) {
        self->singles[self->single_count++] = cell;
        self->open--;
    }
    return true;
}

static bool follow_single(sketch *self, int cell) {
    const uint16_t *peers =
        (const uint16_t *)buffer_items(&self->peers) + self->cells[cell].first_peer;
    const digit_set *board = self->board;
    digit_set digit = board[cell];

    /* Which peers have the digit is too irregular to predict, so they are listed first. */
    uint16_t holders[UINT8_MAX];
    int count = 0;
    for (int i = self->cells[cell].peer_count; i-- > 0;) {
        holders[count] = peers[i];
        count += (board[peers[i]] & digit) != 0;
    }
    bool holds = true;
    while (count-- > 0) {
        holds &= narrow(self, holders[count], ~digit);
    }
    return holds;
}

static bool find_hidden_singles(sketch *self, const uint16_t *cells) {
    digit_set once = 0;
    digit_set twice = 0;
    digit_set placed = 0;
    for (int i = 0; i < self->size; i++) {
        digit_set digits = self->board[cells[i]];
        twice |= once & digits;
        once |= digits;
        placed |= is_single(digits) ? digits : 0;
    }
    digit_set hidden = once & ~twice & ~placed;
    for (int i = 0; hidden && i < self->size; i++) {
        digit_set found = self->board[cells[i]] & hidden;
        if (found && !(is_single(found) && narrow(self, cells[i], found))) {
            return false;
        }
    }
    return once == self->all;
}

/* ---- Cages --------------------------------------------------------------------------------- */

/* With more open cells a cage seldom rules anything out, and takes long to try. */
enum { MOST_OPEN = 4 };

/* Digit d is bit 32 - d. */
static inline digit_set mirrored(digit_set digits) {
    digits = (digits & 0x55555555) << 1 | (digits >> 1 & 0x55555555);
    digits = (digits & 0x33333333) << 2 | (digits >> 2 & 0x33333333);
    return __builtin_bswap32((digits & 0x0F0F0F0F) << 4 | (digits >> 4 & 0x0F0F0F0F));
}

/* The digits that make `sum` with one of these. */
static inline digit_set complements(digit_set digits, int sum) {
    return sum < 2 || sum > 2 * MAX_SIZE
               ? 0
               : (digit_set)((uint64_t)mirrored(digits) << 31 >> (64 - sum));
}

/* Adds to `kept` what `count` cells hold in each way to make `sum` without the digits `used`, and
 * returns whether there is a way. */
static bool fill_cage(const digit_set *open, digit_set *kept, int count, int sum, digit_set used) {
    if (count == 2) {
        used |= sum % 2 || sum < 2 || sum > 2 * MAX_SIZE ? 0 : digit_bit(sum / 2);
        digit_set first = open[0] & ~used & complements(open[1] & ~used, sum);
        kept[0] |= first;
        kept[1] |= complements(first, sum);
        return first != 0;
    }
    digit_set fitting = 0;
    for (digit_set left = open[0] & ~used; left && lowest_digit(left) < sum; left &= left - 1) {
        digit_set digit = left & -left;
        fitting |= fill_cage(open + 1, kept + 1, count - 1, sum - lowest_digit(left), used | digit)
                       ? digit
                       : 0;
    }
    kept[0] |= fitting;
    return fitting != 0;
}

static bool narrow_cage(sketch *self, const sketch_clue *cage) {
    uint16_t cells[LONGEST_CLUE];
    digit_set open[LONGEST_CLUE];
    digit_set kept[LONGEST_CLUE] = {0};
    digit_set used = 0;
    int count = 0;
    int sum = cage->sum;
    for (int i = 0; i < cage->count; i++) {
        digit_set digits = self->board[cage->cells[i]];
        if (!is_single(digits)) {
            cells[count] = cage->cells[i];
            open[count++] = digits;
        } else if (used & digits) {
            return false;
        } else {
            used |= digits;
            sum -= lowest_digit(digits);
        }
    }
    if (count == 1) {
        kept[0] = sum >= 1 && sum <= self->size ? digit_bit(sum) : 0;
    } else if (count > 1 && count <= MOST_OPEN) {
        fill_cage(open, kept, count, sum, used);
    }
    bool holds = count > 0 || sum == 0;
    for (int i = 0; holds && i < count; i++) {
        holds = narrow(self, cells[i], (count > MOST_OPEN ? self->all : kept[i]) & ~used);
    }
    return holds;
}

/* ---- Marks --------------------------------------------------------------------------------- */

/* Sets of sums have bit s for the sum s. */
static uint64_t sums_with(uint64_t sums, digit_set digits) {
    uint64_t more = 0;
    for (; digits; digits &= digits - 1) {
        more |= sums << lowest_digit(digits);
    }
    return more;
}

static bool narrow_arrow(sketch *self, const sketch_clue *arrow) {
    uint64_t circle = (uint64_t)self->board[arrow->cells[0]] << 1;
    for (int i = 0; i < arrow->count; i++) {
        uint64_t others = 1;
        for (int k = 1; k < arrow->count; k++) {
            others = k == i ? others : sums_with(others, self->board[arrow->cells[k]]);
        }
        digit_set fitting = i ? 0 : (digit_set)(others >> 1);
        for (int digit = 1; i && digit < self->size; digit++) {
            fitting |= others << digit & circle ? digit_bit(digit) : 0;
        }
        if (!narrow(self, arrow->cells[i], fitting)) {
            return false;
        }
    }
    return true;
}

/* What a cell may hold, if the one before it on the mark (or else after it) has these digits. */
static digit_set partners(rule_type type, digit_set digits, bool is_after) {
    digit_set doubled = 0;
    switch (type) {
    case RULE_WHITE_DOT:
        return digits << 1 | digits >> 1;
    case RULE_BLACK_DOT:
        for (int digit = 1; 2 * digit <= MAX_SIZE; digit++) {
            doubled |= digits & digit_bit(digit) ? digit_bit(2 * digit) : 0;
            doubled |= digits & digit_bit(2 * digit) ? digit_bit(digit) : 0;
        }
        return doubled;
    case RULE_X:
        return complements(digits & ~digit_bit(5), 10);
    case RULE_V:
        return complements(digits, 5);
    case RULE_NON_CONSECUTIVE: {
        digit_set lowest = digits & -digits;
        digit_set highest = 0x80000000 >> __builtin_clz(digits);
        return ~((lowest >> 1 | lowest | lowest << 1) & (highest >> 1 | highest | highest << 1));
    }
    default: /* a thermometer rises, and a greater-than sign falls */
        return is_after == (type == RULE_THERMO) ? ~(digits ^ (digits - 1))
                                                 : (0x80000000 >> __builtin_clz(digits)) - 1;
    }
}

static bool narrow_clue(sketch *self, const sketch_clue *clue) {
    if (clue->type == RULE_CAGE || clue->type == RULE_ARROW) {
        return clue->type == RULE_CAGE ? narrow_cage(self, clue) : narrow_arrow(self, clue);
    }
    bool holds = true;
    for (int i = 1; holds && i < clue->count; i++) {
        holds = narrow(self, clue->cells[i],
                       partners(clue->type, self->board[clue->cells[i - 1]], true)) &&
                narrow(self, clue->cells[i - 1],
                       partners(clue->type, self->board[clue->cells[i]], false));
    }
    return holds;
}

/* ---- The whole ----------------------------------------------------------------------------- */

static bool are_filled(const sketch *self, const uint16_t *cells, int count) {
    bool filled = count > 0;
    for (int i = 0; i < count; i++) {
        filled &= is_single(self->board[cells[i]]);
    }
    return filled;
}

/* Follows up all changes, the cheapest kind first, or until the listed cells are filled. */
static bool settle(sketch *self, bool holds, const uint16_t *cells, int count) {
    while (holds && !are_filled(self, cells, count)) {
        uint64_t *units = &self->changed_units[!self->changed_units[0]];
        if (self->single_count) {
            holds = follow_single(self, self->singles[--self->single_count]);
        } else if (self->waiting_count) {
            sketch_clue *clue = &self->clues[self->waiting[--self->waiting_count]];
            clue->is_waiting = false;
            holds = clue->is_gone || narrow_clue(self, clue);
        } else if (*units && self->open) {
            int unit = 64 * (int)(units - self->changed_units) + __builtin_ctzll(*units);
            *units &= *units - 1;
            holds = find_hidden_singles(self, self->units[unit]);
        } else {
            break;
        }
    }
    while (self->waiting_count) {
        self->clues[self->waiting[--self->waiting_count]].is_waiting = false;
    }
    self->single_count = 0;
    self->changed_units[0] = self->changed_units[1] = 0;
    return holds;
}

bool nonet_suppose_digits(sketch *self, int cell, digit_set digits) {
    return settle(self, narrow(self, cell, digits), NULL, 0);
}

bool nonet_deduce(sketch *self, const uint16_t *cells, int count) {
    digit_set *board = self->board = buffer_items(&self->boards);
    const uint16_t *peers = buffer_items(&self->peers);
    digit_set given[MAX_CELLS];
    for (int cell = 0; cell < self->cell_count; cell++) {
        board[cell] = given[cell] = digit_bit(self->givens[cell]);
    }
    self->open = 0;
    for (int cell = 0; cell < self->cell_count; cell++) {
        if (given[cell]) {
            continue;
        }
        const sketch_cell *at = &self->cells[cell];
        digit_set seen = 0;
        for (int i = 0; i < at->peer_count; i++) {
            seen |= given[peers[at->first_peer + i]];
        }
        board[cell] = self->all & ~seen;
        self->singles[self->single_count] = cell;
        self->single_count += is_single(board[cell]);
        self->open += !is_single(board[cell]);
        self->changed_units[0] |= at->units[0];
        self->changed_units[1] |= at->units[1];
    }
    for (int index = 0; index < self->clue_count; index++) {
        if (!self->clues[index].is_gone) {
            wake_clue(self, index);
        }
    }
    settle(self, true, cells, count);
    return self->open == 0 || are_filled(self, cells, count);
}

/* If whole cages cover all of a row but two cells, those two (its innies) add up to 45 less the
 * cages' sums, and so are as good as a cage. This finds it, if at most two such cells are open. */
static bool find_innies(sketch *self, int unit, sketch_clue *innies) {
    *innies = (sketch_clue){.type = RULE_CAGE};
    for (int i = 0; i < self->size; i++) {
        int cell = self->units[unit][i];
        if (is_single(self->board[cell])) {
            continue;
        }
        const sketch_clue *cage = &self->clues[*cage_index(self, cell)];
        uint64_t shared = UINT64_MAX;
        for (int k = 0; k < cage->count; k++) {
            shared &= self->cells[cage->cells[k]].units[unit / 64];
        }
        if (!(shared >> unit % 64 & 1)) {
            if (innies->count == 2) {
                return false;
            }
            innies->cells[innies->count++] = cell;
            innies->sum += self->solution[cell];
        }
    }
    return innies->count > 0;
}

bool nonet_deduce_by_innies(sketch *self) {
    for (int unit = 0, idle = 0; self->open > 0 && idle < self->unit_count;
         unit = (unit + 1) % self->unit_count) {
        sketch_clue innies;
        if (find_innies(self, unit, &innies)) {
            narrow_cage(self, &innies);
        }
        idle = self->changed_units[0] ? 0 : idle + 1;
        settle(self, true, NULL, 0);
    }
    return self->open == 0;
}
