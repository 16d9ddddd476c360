/* Cells that repeat no digit, and must hold certain digits or one of a list of sets. */
#include "solve/general/plain/board.h"

/* One set of digits in each lane. A comparison gives all ones in the lanes where it holds. */
typedef uint16_t lanes __attribute__((vector_size(2 * COMBINATION_LANES)));

static inline lanes where_single(lanes digits) {
    return (lanes)((digits & (digits - 1)) == 0);
}

static inline digit_set union_of(lanes sets) {
    uint64_t halves[2];
    memcpy(halves, &sets, sizeof halves);
    uint64_t all = halves[0] | halves[1];
    all |= all >> 32;
    return (all | all >> 16) & UINT16_MAX;
}

/* Tries eight sets at once, each as a small unit of its own: a digit that one cell must take leaves
 * the others, and one with a single place goes there. Adds what the cells keep to `kept`, and
 * returns all ones in the lanes that fit. */
static lanes try_sets(const lanes *cells, int count, lanes sets, lanes *kept) {
    lanes within[LARGEST_COMBINED];
    lanes once = {0};
    lanes twice = {0};
    lanes taken = {0};
    lanes broken = {0};
    for (int i = 0; i < count; i++) {
        within[i] = cells[i] & sets;
        twice |= once & within[i];
        once |= within[i];
        lanes single = within[i] & where_single(within[i]);
        broken |= taken & single;
        taken |= single;
    }
    broken |= once ^ sets;
    for (int i = 0; i < count; i++) {
        lanes hidden = within[i] & ~twice;
        within[i] &= ~taken | where_single(within[i]);
        within[i] &= hidden | (lanes)(hidden == 0);
        broken |= (lanes)(within[i] == 0) | (hidden & (hidden - 1));
    }
    lanes fitting = (lanes)(broken == 0);
    for (int i = 0; i < count; i++) {
        kept[i] |= within[i] & fitting;
    }
    return fitting;
}

/* Some cell of these has each of `digits`, so no cell that sees all of its places can have it. */
static bool claim_digits(board *self, const uint16_t *cells, int count, uint64_t digits) {
    const problem *rules = self->rules;
    while (digits) {
        digit_set digit = (digit_set)1 << take_bit(&digits);
        for (int word = 0; word < rules->words; word += 2) {
            word_pair seeing = *(const word_pair *)&self->open[word];
            for (int i = 0; i < count; i++) {
                uint64_t lacks = -(uint64_t) !(self->cells[cells[i]] & digit);
                seeing &= *(const word_pair *)&rules->peers[cells[i]].words[word] | lacks;
            }
            if (!take_digit(self, word, seeing[0], digit) ||
                (seeing[1] && !take_digit(self, word + 1, seeing[1], digit))) {
                return false;
            }
        }
    }
    return true;
}

/* Pointing, claiming and their kin, for the digits that have two or three places in a unit. */
bool nonet_propagate_claims(board *self, const propagator *unit) {
    const uint16_t *cells = cells_from(self->rules, unit->first);
    digit_set once = 0;
    digit_set twice = 0;
    digit_set thrice = 0;
    digit_set more = 0;
    for (int i = 0; i < unit->count; i++) {
        digit_set digits = self->cells[cells[i]];
        more |= thrice & digits;
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    self->work += 2 * unit->count;
    return claim_digits(self, cells, unit->count, twice & ~more);
}

bool nonet_fit_combinations(board *self, const uint16_t *cells, int count, const uint16_t *first,
                            const uint16_t *end) {
    static const lanes places = {0, 1, 2, 3, 4, 5, 6, 7};
    lanes digits[LARGEST_COMBINED];
    lanes kept[LARGEST_COMBINED];
    digit_set present = 0;
    for (int i = 0; i < count; i++) {
        digits[i] = (lanes){0} + (uint16_t)self->cells[cells[i]];
        kept[i] = (lanes){0};
        present |= self->cells[cells[i]];
    }
    lanes spared = {0}; /* digits that some fitting set lacks */
    for (; first < end; first += COMBINATION_LANES) {
        lanes sets;
        memcpy(&sets, first, sizeof sets);
        sets &=
            (lanes)(places < (uint16_t)(end - first)) & (lanes)((sets & (uint16_t)~present) == 0);
        if (union_of(sets)) {
            spared |= ~sets & try_sets(digits, count, sets, kept);
            self->work += count;
        }
    }
    digit_set unplaced = 0;
    for (int i = 0; i < count; i++) {
        digit_set left = union_of(kept[i]);
        if (!keep(self, cells[i], left)) {
            return false;
        }
        unplaced |= has_several(left) ? left : 0;
    }
    return claim_digits(self, cells, count, unplaced & ~union_of(spared));
}

bool nonet_propagate_cage(board *self, const propagator *cage) {
    const uint16_t *cells = cells_from(self->rules, cage->first);
    uint16_t open[LARGEST_COMBINED];
    int count = 0;
    int left = cage->total;
    for (int i = 0; i < cage->count; i++) {
        digit_set digits = self->cells[cells[i]];
        open[count] = cells[i];
        count += has_several(digits);
        left -= has_several(digits) ? 0 : lowest_digit(digits);
    }
    if (count < 2) {
        return count ? left > 0 && left <= self->rules->size && keep(self, open[0], digit_bit(left))
                     : left == 0;
    }
    const combinations *sets = &self->rules->sets;
    return nonet_fit_combinations(self, open, count, combinations_from(sets, count, left),
                                  combinations_from(sets, count, left + 1));
}

/* A run is known by its lowest digit. All its digits must be there, and each cell needs one. */
bool nonet_propagate_run(board *self, const propagator *run) {
    const uint16_t *cells = cells_from(self->rules, run->first);
    digit_set starts = ~0u;
    digit_set present = 0;
    digit_set unplaced = 0;
    for (int i = 0; i < run->count; i++) {
        digit_set digits = self->cells[cells[i]];
        digit_set reaching = 0;
        for (int offset = 0; offset < run->count; offset++) {
            reaching |= digits >> offset;
        }
        starts &= reaching;
        present |= digits;
        unplaced |= has_several(digits) ? digits : 0;
    }
    for (int offset = 0; offset < run->count; offset++) {
        starts &= present >> offset;
    }
    if (!starts) {
        return false;
    }
    digit_set covered = 0;
    for (int offset = 0; offset < run->count; offset++) {
        covered |= starts << offset;
    }
    uint64_t shortest = bit_range(0, run->count - 1);
    digit_set needed = (shortest << __builtin_ctz(starts)) & (shortest << highest_bit(starts));
    digit_set once = 0;
    digit_set twice = 0;
    for (int i = 0; i < run->count; i++) {
        twice |= once & self->cells[cells[i]];
        once |= self->cells[cells[i]];
    }
    for (int i = 0; i < run->count; i++) {
        digit_set hidden = self->cells[cells[i]] & needed & ~twice;
        if (has_several(hidden) || !keep(self, cells[i], hidden ? hidden : covered)) {
            return false;
        }
    }
    return claim_digits(self, cells, run->count, needed & unplaced & twice);
}
