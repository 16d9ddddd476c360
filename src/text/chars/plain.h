/* Lines of 81 digits and dots, 16 bytes at a time. The batch solver takes about as long over a
 * puzzle as a byte-by-byte loop takes to read and write it. */
#ifndef NONET_TEXT_PLAIN_H
#define NONET_TEXT_PLAIN_H

#include "grid/grid.h"

#include <string.h>

typedef uint8_t bytes16 __attribute__((vector_size(16)));
typedef uint64_t halves __attribute__((vector_size(16)));

static inline bytes16 load16(const void *from) {
    bytes16 bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

static inline bool any_set(bytes16 flags) {
    return (((halves)flags)[0] | ((halves)flags)[1]) != 0;
}

/* The position of the first flag that is set. One must be. */
static inline int first_set(bytes16 flags) {
    halves both = (halves)flags;
    uint64_t half = both[0] ? both[0] : both[1];
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    half = __builtin_bswap64(half);
#endif
    return (both[0] ? 0 : 8) + __builtin_ctzll(half) / 8;
}

/* The first line feed or carriage return, or `end`. */
static inline const char *find_line_end(const char *at, const char *end) {
    for (; end - at >= 16; at += 16) {
        bytes16 block = load16(at);
        bytes16 ends = (bytes16)(block == '\n') | (bytes16)(block == '\r');
        if (any_set(ends)) {
            return at + first_set(ends);
        }
    }
    while (at < end && *at != '\n' && *at != '\r') {
        at++;
    }
    return at;
}

/* The first byte that is neither printable ASCII nor a tab, or `end`. */
static inline const char *find_unprintable(const char *at, const char *end) {
    for (; end - at >= 16; at += 16) {
        bytes16 block = load16(at);
        bytes16 others = (bytes16)((bytes16)(block - ' ') > '~' - ' ') & (bytes16)(block != '\t');
        if (any_set(others)) {
            return at + first_set(others);
        }
    }
    while (at < end && ((*at >= ' ' && *at <= '~') || *at == '\t')) {
        at++;
    }
    return at;
}

/* Five blocks and the last cell. A sixth block that overlapped the fifth would stall the next copy
 * of the grid. */
enum { LAST_CELL = CELLS - 1 };

/* Above 9 for a character that is not plain. A branch here could not be predicted. */
static inline uint8_t last_digit(const char *text) {
    return text[LAST_CELL] - '0' + (text[LAST_CELL] == '.') * ('0' - '.');
}

/* Returns whether the 81 bytes at `text` are all digits and dots. If not, `grid` holds rubbish. */
static inline bool read_plain(const char *text, nonet_grid *grid) {
    bytes16 known = ~(bytes16){0};
#pragma GCC unroll 5
    for (int start = 0; start < LAST_CELL; start += 16) {
        bytes16 bytes = load16(text + start);
        bytes16 digits = bytes - '0';
        bytes16 numeric = (bytes16)(digits <= 9);
        known &= numeric | (bytes16)(bytes == '.');
        digits &= numeric;
        memcpy(grid->cells + start, &digits, sizeof digits);
    }
    uint8_t last = last_digit(text);
    grid->cells[LAST_CELL] = last;
    return !any_set(~known) && last <= 9;
}

/* The same test alone. Of the twelve characters from the dot to the nine, only the slash is not
 * plain. Adding 0x80 - '.' brings them to the bottom of the signed bytes. */
static inline bool is_plain(const char *text) {
    typedef int8_t signed16 __attribute__((vector_size(16)));
    signed16 known = ~(signed16){0};
#pragma GCC unroll 5
    for (int start = 0; start < LAST_CELL; start += 16) {
        bytes16 bytes = load16(text + start);
        known &= ((signed16)(bytes + (0x80 - '.')) < INT8_MIN + 12) ^ (bytes == '/');
    }
    return !any_set((bytes16)~known) && last_digit(text) <= 9;
}

/* Whether the 81 bytes at `text` are all digits from 1 to 9. */
static inline bool is_plain_solution(const char *text) {
    bytes16 filled = ~(bytes16){0};
#pragma GCC unroll 5
    for (int start = 0; start < LAST_CELL; start += 16) {
        filled &= (bytes16)((bytes16)(load16(text + start) - '1') <= 8);
    }
    return !any_set(~filled) && (uint8_t)(text[LAST_CELL] - '1') <= 8;
}

/* Returns whether every cell was in range. If not, `text` holds rubbish. */
static inline bool write_plain(const nonet_grid *grid, char *text) {
    bytes16 valid = ~(bytes16){0};
#pragma GCC unroll 5
    for (int start = 0; start < LAST_CELL; start += 16) {
        bytes16 digits = load16(grid->cells + start);
        valid &= (bytes16)(digits <= 9);
        bytes16 bytes = digits + '0' - ((bytes16)(digits == 0) & ('0' - '.'));
        memcpy(text + start, &bytes, sizeof bytes);
    }
    uint8_t last = grid->cells[LAST_CELL];
    text[LAST_CELL] = (char)('0' + last - (last == 0) * ('0' - '.'));
    return !any_set(~valid) && last <= 9;
}

#endif
