/* Singles, pointing and claiming on one board, all digits at once and without branches. */
#ifndef NONET_SOLVE_SINGLE_PROPAGATE_H
#define NONET_SOLVE_SINGLE_PROPAGATE_H

#include "solve/single/bands.h"

#define NEXT_BAND(b) 4 * (b) + 1, 4 * (b) + 2, 4 * (b), 4 * (b) + 3
#define PREVIOUS_BAND(b) 4 * (b) + 2, 4 * (b), 4 * (b) + 1, 4 * (b) + 3
#define BLOCK_AT(b) 4 * (b), 4 * (b) + 1, 4 * (b) + 2, 4 * (b) + 3
#define BLOCK_BESIDE(b) BLOCK_AT(((b) ^ 1) % BLOCKS)
#define REARRANGE(v, indices) SHUFFLE(v, v, EACH_BLOCK(indices))

/* For combining the two digits of a wide vector. */
INLINE vector swap_blocks(vector v) {
    return REARRANGE(v, BLOCK_BESIDE);
}

/* The cells with at least one, two and three candidates, repeated in every block. */
typedef struct {
    vector one, two, three;
} cell_counts;

INLINE cell_counts add_counts(cell_counts a, cell_counts b) {
    return (cell_counts){.one = a.one | b.one,
                         .two = a.two | b.two | (a.one & b.one),
                         .three = a.three | b.three | (a.two & b.one) | (a.one & b.two)};
}

INLINE cell_counts count_candidates(const vector digits[BAND_VECTORS]) {
    cell_counts sum = {0};
    UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
        sum = add_counts(sum, (cell_counts){.one = digits[i]});
    }
    if (BLOCKS == 2) {
        sum = add_counts(sum, (cell_counts){.one = swap_blocks(sum.one),
                                            .two = swap_blocks(sum.two),
                                            .three = swap_blocks(sum.three)});
    }
    return sum;
}

INLINE vector parity_of(const vector digits[BAND_VECTORS]) {
    vector parity = {0};
    UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
        parity ^= digits[i];
    }
    if (BLOCKS == 2) {
        parity ^= swap_blocks(parity);
    }
    return parity;
}

/* Fills each row that has any bit set. */
INLINE vector whole_rows(vector cells) {
    vector carries = (cells + BAND) & COLUMN << 9;
    return carries - (carries >> 9);
}

/* The cells that are the digit's only place in their row. */
INLINE vector alone_in_row(vector cells) {
    return cells & ~whole_rows(cells & (cells - COLUMN));
}

/* A digit takes one row triad in each row and each box of a band. So a triad stays only if the
 * other two rows can take the other two boxes, one way round or the other. The bits that these
 * shifts spill fall between the triads' bits, where the next AND drops them. */
INLINE vector keep_row_triads(vector cells) {
    vector triads = or3(cells, cells >> 1, cells >> 2) & 0111 * COLUMN;
    vector below = triads >> ROW_STRIDE | triads << 2 * ROW_STRIDE;
    vector above = triads >> 2 * ROW_STRIDE | triads << ROW_STRIDE;
    vector pairs = (below & (above >> 3 | above << 6)) | (above & (below >> 3 | below << 6));
    vector kept = triads & (pairs >> 3 | pairs << 6);
    return cells & ((kept << 3) - kept);
}

INLINE vector next_column_in_stack(vector columns) {
    return choose(splat(0333), columns >> 1, columns << 2);
}

/* The same for the column triads of each stack, which lie in three different words. */
INLINE vector keep_column_triads(vector cells) {
    vector triads = or3(cells, cells >> ROW_STRIDE, cells >> 2 * ROW_STRIDE);
    vector beside = next_column_in_stack(triads);
    vector pairs = or_both(REARRANGE(triads, NEXT_BAND) & REARRANGE(beside, PREVIOUS_BAND),
                           REARRANGE(triads, PREVIOUS_BAND), REARRANGE(beside, NEXT_BAND));
    vector kept = next_column_in_stack(pairs) & ROW;
    return cells & or3(kept, kept << ROW_STRIDE, kept << 2 * ROW_STRIDE);
}

/* All ones in the words of vector `i` that stand for a band of a digit. */
INLINE vector words_in_use(int i) {
    vector used;
    UNROLLED for (int word = 0; word < 4 * BLOCKS; word++) {
        used[word] = word % 4 < 3 && i * BLOCKS + word / 4 < 9 ? UINT32_MAX : 0;
    }
    return used;
}

/* Applies the rules until nothing changes. Returns false on a contradiction. */
INLINE bool propagate_bands(band_board *board) {
    vector digits[BAND_VECTORS];
    UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
        digits[i] = board->vectors[i];
    }
    for (bool changing = true; changing;) {
        cell_counts counts = count_candidates(digits);
        vector broken = ~counts.one & BAND & words_in_use(0);
        vector next[BAND_VECTORS];
        vector placed[BAND_VECTORS];
        UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
            vector naked = digits[i] & ~counts.two;
            next[i] = drop_both(digits[i], whole_rows(naked), counts.two);
            next[i] = keep_column_triads(keep_row_triads(next[i]));
            placed[i] = alone_in_row(next[i]);
        }
        /* With parity in place of OR, two digits placed in one cell strike each other out. */
        vector taken = parity_of(placed);
        vector changes = {0};
        UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
            next[i] &= ~(taken ^ placed[i]);
            broken = or_both(broken, (vector)(next[i] == 0), words_in_use(i));
            changes = or_unless(changes, digits[i], next[i]);
            digits[i] = next[i];
        }
        if (any_bit(broken)) {
            return false;
        }
        changing = any_bit(changes);
    }
    UNROLLED for (int i = 0; i < BAND_VECTORS; i++) {
        board->vectors[i] = digits[i];
    }
    return true;
}

#endif
