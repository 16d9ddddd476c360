#include "solve/general/problem/combinations.h"

static int place_of(uint64_t digits) {
    int place = 0;
    while (digits) {
        place += COMBINED_SUMS + take_bit(&digits) + 1;
    }
    return place;
}

/* A counting sort. */
bool nonet_list_combinations(combinations *self, int size) {
    if (self->size == size) {
        return true;
    }
    uint32_t count = UINT32_C(1) << size;
    uint16_t *sets = refill_zeros(&self->sets, (count + COMBINATION_LANES) * sizeof *sets);
    self->size = sets ? size : 0;
    if (!sets) {
        return false;
    }
    memset(self->starts, 0, sizeof self->starts);
    for (uint32_t digits = 0; digits < count; digits++) {
        self->starts[place_of(digits)]++;
    }
    for (size_t place = 1; place < sizeof self->starts / sizeof *self->starts; place++) {
        self->starts[place] += self->starts[place - 1];
    }
    for (uint32_t digits = count; digits-- > 0;) {
        sets[--self->starts[place_of(digits)]] = (uint16_t)digits;
    }
    return true;
}
