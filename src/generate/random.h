/* The generator's source of chance: Chris Doty-Humphrey's SFC64. Stored seeds depend on every draw,
 * so nothing here may change. */
#ifndef NONET_GENERATE_RANDOM_H
#define NONET_GENERATE_RANDOM_H

#include <stdint.h>

typedef struct random_stream {
    uint64_t a, b, c, counter;
} random_stream;

static inline uint64_t random_bits(random_stream *stream) {
    uint64_t bits = stream->a + stream->b + stream->counter++;
    stream->a = stream->b ^ stream->b >> 11;
    stream->b = stream->c * 9;
    stream->c = (stream->c << 24 | stream->c >> 40) + bits;
    return bits;
}

/* Each attempt at each puzzle has a stream of its own, so they can be made in any order. Streams
 * that differ only in their key are unrelated too. */
static inline random_stream random_keyed(uint64_t key, uint64_t seed, uint64_t puzzle,
                                         uint64_t attempt) {
    random_stream stream = {.a = seed, .b = puzzle, .c = attempt, .counter = key};
    for (int i = 0; i < 18; i++) {
        random_bits(&stream);
    }
    return stream;
}

static inline random_stream random_start(uint64_t seed, uint64_t puzzle, uint64_t attempt) {
    return random_keyed(1, seed, puzzle, attempt);
}

static inline int random_below(random_stream *stream, int bound) {
    return (int)((random_bits(stream) >> 32) * (uint64_t)bound >> 32);
}

/* A macro, since items come in two widths. */
#define SHUFFLE_ITEMS(stream, items, count)                                                        \
    for (int last = (count)-1; last > 0; last--) {                                                 \
        int other = random_below(stream, last + 1);                                                \
        int item = (items)[last];                                                                  \
        (items)[last] = (items)[other];                                                            \
        (items)[other] = item;                                                                     \
    }

static inline void shuffle(random_stream *stream, uint8_t *items, int count) {
    SHUFFLE_ITEMS(stream, items, count);
}

/* The numbers from 0 to `count` - 1. */
static inline void list_in_random_order(random_stream *stream, uint16_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        numbers[i] = i;
    }
    SHUFFLE_ITEMS(stream, numbers, count);
}

/* A random order of nine rows or columns that keeps each band or stack together. */
static inline void shuffle_lines(random_stream *stream, uint8_t lines[9]) {
    uint8_t bands[3] = {0, 1, 2};
    shuffle(stream, bands, 3);
    for (int band = 0; band < 3; band++) {
        uint8_t *three = &lines[3 * band];
        for (int i = 0; i < 3; i++) {
            three[i] = 3 * bands[band] + i;
        }
        shuffle(stream, three, 3);
    }
}

#endif
