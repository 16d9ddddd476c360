/* The few shapes that every rule is drawn with, written as JSON.
 * Lengths here are in hundredths of a cell, from the top left of the grid. */
#ifndef NONET_RULES_DRAWING_SHAPES_H
#define NONET_RULES_DRAWING_SHAPES_H

#include "base/json.h"

enum { CELL = 100 };

typedef struct point {
    int x, y;
} point;

typedef enum colour { NO_COLOUR, INK, GREY, LIGHT, PALE, PAPER } colour;

typedef struct look {
    colour stroke;
    int width;
    colour fill;
    uint8_t dash[4]; /* on, off and perhaps on, off; an `on` of 0 is a dot */
} look;

/* Where shapes go, and what each says of the rule that it belongs to. */
typedef struct pen {
    json_writer *json;
    const char *type;
    size_t rule;
    bool is_over; /* the grid's lines and digits */
} pen;

/* A path is one or more lines, each of points. */
void nonet_begin_path(const pen *self, look style, bool is_closed);
void nonet_put_point(const pen *self, point at);
void nonet_next_line(const pen *self);
void nonet_end_path(const pen *self);

void nonet_draw_line(const pen *self, look style, const point *points, int count);
void nonet_draw_square(const pen *self, look style, point centre, int side);
void nonet_draw_circle(const pen *self, look style, point centre, int radius);

/* Centred on the point, or with its top left corner there. */
void nonet_draw_text(const pen *self, const char *text, point at, int size, bool is_in_corner);

/* The edge of a set of cells, `inset` inside them. Cells that touch only at a corner stay apart.
 * Returns how many pieces the set has, and stores the first cell of each in `pieces` (optional). */
int nonet_draw_outline(const pen *self, look style, int inset, const point *centres, int count,
                       point *pieces);

void nonet_put_length(json_writer *json, const char *key, int length);

#endif
