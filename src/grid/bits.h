/* Small sets, a bit for each member: digits, positions in a unit, or lines. */
#ifndef NONET_GRID_BITS_H
#define NONET_GRID_BITS_H

enum { NONE = -1 };

static inline int first_of(unsigned set) {
    return __builtin_ctz(set);
}

static inline unsigned rest_of(unsigned set) {
    return set & (set - 1);
}

static inline int take_first(unsigned *set) {
    int first = first_of(*set);
    *set = rest_of(*set);
    return first;
}

#endif
