/* Sets of cells as bits, and the small tools that the general search shares. */
#ifndef NONET_SOLVE_GENERAL_PROBLEM_BITS_H
#define NONET_SOLVE_GENERAL_PROBLEM_BITS_H

#include "rules/sudoku.h"

/* Loops stop at the puzzle's own number of words, which for a 9x9 is two. */
typedef struct cell_bits {
    uint64_t words[CELL_WORDS];
} cell_bits;

/* Two words at once, which is all of a 9x9. */
typedef uint64_t word_pair __attribute__((vector_size(16), aligned(8), may_alias));

static inline void set_bit(uint64_t *words, unsigned index) {
    words[index / 64] |= UINT64_C(1) << index % 64;
}

static inline void clear_bit(uint64_t *words, unsigned index) {
    words[index / 64] &= ~(UINT64_C(1) << index % 64);
}

static inline bool has_bit(const uint64_t *words, unsigned index) {
    return words[index / 64] >> index % 64 & 1;
}

/* Takes out the lowest bit, which must be there, and returns its index. */
static inline int take_bit(uint64_t *bits) {
    int index = __builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return index;
}

static inline int highest_bit(uint64_t bits) {
    return 63 - __builtin_clzll(bits);
}

/* The bits from `low` to `high`, both included. */
static inline uint64_t bit_range(int low, int high) {
    return (UINT64_C(2) << high) - (UINT64_C(1) << low);
}

static inline void set_first_bits(uint64_t *words, int count) {
    for (; count > 0; count -= 64) {
        *words++ = bit_range(0, count < 64 ? count - 1 : 63);
    }
}

static inline bool has_several(uint64_t bits) {
    return (bits & (bits - 1)) != 0;
}

/* Inline, where the compiler would call a function for want of the instruction. */
static inline uint32_t count_digits(digit_set digits) {
    digits -= digits >> 1 & 0x55555555;
    digits = (digits & 0x33333333) + (digits >> 2 & 0x33333333);
    return ((digits + (digits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

static inline int count_shared(const cell_bits *a, const cell_bits *b, int words) {
    int count = 0;
    for (int word = 0; word < words; word++) {
        uint64_t shared = a->words[word] & b->words[word];
        count += shared ? __builtin_popcountll(shared) : 0;
    }
    return count;
}

/* A buffer as an array of one type. */
#define ITEMS(type, buffer) ((type *)buffer_items(&(buffer)))
#define LENGTH(type, buffer) ((uint32_t)((buffer).size / sizeof(type)))

/* Makes the buffer `size` bytes of zeros, and returns them or NULL. */
static inline void *refill_zeros(nonet_buffer *buffer, size_t size) {
    void *bytes = buffer_refill(buffer, size + 1);
    return bytes ? memset(bytes, 0, size) : NULL;
}

static inline void add_index(nonet_buffer *buffer, uint32_t index) {
    buffer_add(buffer, &index, sizeof index);
}

#endif
