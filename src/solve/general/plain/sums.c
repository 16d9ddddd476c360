/* A weighted sum. Its cells come in terms, within which no digit repeats: three cells of one row
 * add up to at least 6, where three strangers might make 3. */
#include "solve/general/plain/board.h"

/* With more open terms than this, nearly every sum between the bounds can be made. */
enum { MOST_EXACT_TERMS = 4 };

/* The cells of a term that have several digits. */
typedef struct open_term {
    uint16_t *cells;
    int count, weight;
    uint64_t sums; /* bit s is set if they may add up to s */
} open_term;

static uint64_t pair_sums(digit_set first, digit_set second) {
    uint64_t sums = 0;
    for (uint64_t left = first; left;) {
        int index = take_bit(&left);
        sums |= (uint64_t)(second & ~((digit_set)1 << index)) << (index + 2);
    }
    return sums;
}

/* For the least sum, each cell in turn takes its lowest digit, or the next above it that is free:
 * {1,2}, {1,4} and {2,9} take 1, 2 and 3. Likewise for the most. */
static uint64_t sums_between_bounds(const board *self, const open_term *open) {
    uint64_t low_taken = 0;
    uint64_t high_taken = 0;
    int low = 0;
    int high = 0;
    for (int i = 0; i < open->count; i++) {
        digit_set digits = self->cells[open->cells[i]];
        int up = __builtin_ctzll(~low_taken & -(uint64_t)(digits & -digits));
        uint64_t below = ~high_taken & bit_range(0, highest_bit(digits));
        if (!below) {
            return 0;
        }
        low_taken |= UINT64_C(1) << up;
        high_taken |= UINT64_C(1) << highest_bit(below);
        low += up + 1;
        high += highest_bit(below) + 1;
    }
    return low <= high ? bit_range(low, high) : 0;
}

static uint64_t possible_sums(const board *self, const open_term *open) {
    digit_set first = self->cells[open->cells[0]];
    if (open->count == 1) {
        return (uint64_t)first << 1;
    }
    return open->count == 2 ? pair_sums(first, self->cells[open->cells[1]])
                            : sums_between_bounds(self, open);
}

static bool keep_pair_sums(board *self, const uint16_t *cells, uint64_t sums) {
    digit_set first = 0;
    digit_set second = 0;
    for (uint64_t left = self->cells[cells[0]]; left;) {
        int index = take_bit(&left);
        digit_set partners =
            (digit_set)(sums >> (index + 2)) & self->cells[cells[1]] & ~((digit_set)1 << index);
        first |= (digit_set)(partners != 0) << index;
        second |= partners;
    }
    return keep(self, cells[0], first) && keep(self, cells[1], second);
}

static bool keep_sums(board *self, const open_term *open, uint64_t sums) {
    if (sums == open->sums || !sums) {
        return sums != 0;
    }
    if (open->count == 1) {
        return keep(self, open->cells[0], (digit_set)(sums >> 1));
    }
    if (open->count == 2) {
        return keep_pair_sums(self, open->cells, sums);
    }
    /* While every digit can still be made up for, there is little to find. */
    int low = __builtin_ctzll(sums);
    int high = highest_bit(sums);
    int room = self->rules->size - open->count;
    if (self->rules->size > LARGEST_COMBINED ||
        (high - __builtin_ctzll(open->sums) >= room && highest_bit(open->sums) - low >= room &&
         high - low > 1)) {
        return true;
    }
    const combinations *sets = &self->rules->sets;
    return nonet_fit_combinations(self, open->cells, open->count,
                                  combinations_from(sets, open->count, low),
                                  combinations_from(sets, open->count, high + 1));
}

/* How far one of a term's sums lifts the whole above its least. */
static int lift_of(const open_term *open, int sum) {
    return open->weight *
           (sum - (open->weight > 0 ? __builtin_ctzll(open->sums) : highest_bit(open->sums)));
}

/* The lifts must add up to `slack`. Bit n of a word stands for lifts that add up to n so far. */
static bool keep_exact_sums(board *self, const open_term *terms, int count, int slack) {
    uint64_t reached[MOST_EXACT_TERMS] = {1};
    for (int i = 0; i + 1 < count; i++) {
        for (uint64_t sums = terms[i].sums; sums;) {
            int lift = lift_of(&terms[i], take_bit(&sums));
            reached[i + 1] |= lift < 64 ? reached[i] << lift : 0;
        }
    }
    uint64_t wanted = UINT64_C(1) << slack;
    for (int i = count - 1; i >= 0; i--) {
        uint64_t kept = 0;
        uint64_t wanted_before = 0;
        for (uint64_t sums = terms[i].sums; sums;) {
            int sum = take_bit(&sums);
            int lift = lift_of(&terms[i], sum);
            uint64_t from = lift < 64 ? wanted >> lift & reached[i] : 0;
            kept |= (uint64_t)(from != 0) << sum;
            wanted_before |= from;
        }
        wanted = wanted_before;
        if (!keep_sums(self, &terms[i], kept)) {
            return false;
        }
    }
    return true;
}

/* The whole may rise by `rise` from its least, and fall by `fall` from its most. */
static bool keep_bounded_sums(board *self, const open_term *open, int rise, int fall) {
    int low = __builtin_ctzll(open->sums);
    int high = highest_bit(open->sums);
    int up = open->weight > 0 ? rise : fall;
    int down = open->weight > 0 ? fall : rise;
    int step = open->weight > 0 ? open->weight : -open->weight;
    if (up >= (high - low) * step && down >= (high - low) * step) {
        return true;
    }
    int least = high - down / step > low ? high - down / step : low;
    int most = low + up / step < high ? low + up / step : high;
    return least <= most && keep_sums(self, open, open->sums & bit_range(least, most));
}

bool nonet_propagate_sum(board *self, const propagator *sum) {
    open_term terms[MAX_CELLS];
    uint16_t open_cells[MAX_CELLS + 1];
    uint16_t *next_cell = open_cells;
    int count = 0;
    int least = 0;
    int most = 0;
    int total = sum->total;
    for (uint32_t index = 0; index < sum->term_count; index++) {
        const term *whole = ITEMS(term, self->rules->terms) + sum->first_term + index;
        const uint16_t *cells = cells_from(self->rules, whole->first);
        open_term open = {next_cell, .weight = whole->weight};
        for (int i = 0; i < whole->count; i++) {
            digit_set digits = self->cells[cells[i]];
            open.cells[open.count] = cells[i];
            open.count += has_several(digits);
            total -= has_several(digits) ? 0 : whole->weight * lowest_digit(digits);
        }
        if (open.count == 0) {
            continue;
        }
        open.sums = possible_sums(self, &open);
        if (!open.sums) {
            return false;
        }
        int low = open.weight * __builtin_ctzll(open.sums);
        int high = open.weight * highest_bit(open.sums);
        least += low < high ? low : high;
        most += low < high ? high : low;
        next_cell += open.count;
        terms[count++] = open;
    }
    self->work += sum->count;
    if (total < least || total > most) {
        return false;
    }
    if (count <= MOST_EXACT_TERMS && total - least < 64) {
        return keep_exact_sums(self, terms, count, total - least);
    }
    for (int i = 0; i < count; i++) {
        if (!keep_bounded_sums(self, &terms[i], total - least, most - total)) {
            return false;
        }
    }
    return true;
}
