/* A grey square to draw one cell on. Places are in cells, from the middle of the canvas. */
#ifndef NONET_TOOLS_CANVAS_H
#define NONET_TOOLS_CANVAS_H

#include "scan/patch.h"

#include <stdbool.h>

enum { CANVAS_SIDE = 64, CANVAS_AREA = CANVAS_SIDE * CANVAS_SIDE };

#define PIXELS_PER_CELL (CANVAS_SIDE / PATCH_SPAN)

typedef struct canvas {
    float grey[CANVAS_AREA];
} canvas;

/* The pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
typedef struct area {
    int left, top, right, bottom;
} area;

/* Where a figure goes: its middle, and the sides of the square that its height spans. */
typedef struct placement {
    point middle, across, down;
} placement;

static inline point place_of(int x, int y) {
    float middle = (CANVAS_SIDE - 1) / 2.0f;
    return times((point){(float)x - middle, (float)y - middle}, 1 / PIXELS_PER_CELL);
}

static inline void paint(canvas *page, int x, int y, float grey, float cover) {
    page->grey[y * CANVAS_SIDE + x] += (grey - page->grey[y * CANVAS_SIDE + x]) * cover;
}

area area_around(point middle, point reach);

/* A rectangle with round corners, which makes a disc or a line too. With an `outline` above 0 it is
 * only a border that wide. */
typedef struct box {
    point middle, reach;
    float radius, outline, tilt;
} box;

void draw_box(canvas *page, box shape, float grey);

/* A pen's line through `count` points. Its pressure varies by up to `unevenness`. */
void draw_path(canvas *page, const point *path, int count, float width, float unevenness,
               float grey);

/* Deviations are in cells. */
void blur(canvas *page, float across, float down);

/* A second exposure, moved by some pixels. */
void shake(canvas *page, int right, int down, float share);

/* Bilinear scaling of a square, which averages when it shrinks. */
void resize(const float *from, int from_side, float *to, int to_side);

#endif
