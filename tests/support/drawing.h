/* Pictures drawn here with a plotter's digits, which are like none that the network learnt from. */
#ifndef NONET_TESTS_DRAWING_H
#define NONET_TESTS_DRAWING_H

#include <nonet.h>
#include <stdlib.h>

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

enum { CELL = 32, MARGIN = 36, GRID = 9 * CELL, SIDE = GRID + 2 * MARGIN };

/* Points as two digits, x from 0 to 6 and y from 0 to 9, joined by straight lines. */
static const char *const STROKES[9] = {
    "12 30 39",
    "02 11 20 40 51 62 53 08 09 69",
    "01 20 40 51 52 53 34 24 44 65 67 58 49 29 08",
    "49 40 06 66",
    "50 10 04 23 43 54 66 58 49 29 08",
    "51 40 20 11 04 07 18 29 49 58 66 55 44 24 06",
    "00 60 35 29",
    "24 13 11 20 40 51 53 44 24 06 07 18 29 49 58 67 66 44",
    "18 29 49 58 65 62 51 40 20 11 03 14 25 45 63",
};

typedef struct colour {
    uint8_t red, green, blue;
} colour;

typedef struct drawing {
    colour pixels[SIDE][SIDE];
} drawing;

static const colour BLACK = {20, 20, 20};
static const colour WHITE = {245, 245, 245};
static const colour BLUE = {30, 70, 220};

static inline void fill(drawing *page, int left, int top, int width, int height, colour paint) {
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            page->pixels[y][x] = paint;
        }
    }
}

static inline void draw_digit(drawing *page, int cell, int digit, colour ink) {
    int left = MARGIN + cell % 9 * CELL + 9;
    int top = MARGIN + cell / 9 * CELL + 6;
    for (const char *at = STROKES[digit - 1]; at[2]; at += 3) {
        for (int step = 0; step <= 20; step++) {
            int x = ((at[0] - '0') * (20 - step) + (at[3] - '0') * step + 5) / 10;
            int y = ((at[1] - '0') * (20 - step) + (at[4] - '0') * step + 5) / 10;
            fill(page, left + x, top + y, 2, 2, ink);
        }
    }
}

/* The first `cells` rows and columns of a puzzle. */
static inline drawing *draw(const char *puzzle, int cells, colour ink, colour paper) {
    drawing *page = malloc(sizeof *page);
    if (!page) {
        abort();
    }
    fill(page, 0, 0, SIDE, SIDE, paper);
    for (int line = 0; line <= cells; line++) {
        int width = line % 3 ? 1 : 3;
        int at = MARGIN + line * CELL - width / 2;
        fill(page, at, MARGIN, width, cells * CELL, ink);
        fill(page, MARGIN, at, cells * CELL, width, ink);
    }
    for (int cell = 0; cell < 81; cell++) {
        if (puzzle[cell] != '.' && cell / 9 < cells && cell % 9 < cells) {
            draw_digit(page, cell, puzzle[cell] - '0', ink);
        }
    }
    return page;
}

static inline nonet_picture picture_of(const drawing *page) {
    return (nonet_picture){
        .pixels = (const uint8_t *)page, .width = SIDE, .height = SIDE, .format = NONET_PIXELS_RGB};
}

#endif
