/* The shapes that pages are made of, in black and one grey, with no transparency. */
#ifndef NONET_PRINT_PEN_H
#define NONET_PRINT_PEN_H

#include "layout.h"
#include "type.h"

typedef struct page_pen {
    cairo_t *canvas; /* measures in points */
    double pixel;    /* if not 0, the lines of grids keep to whole pixels of this size */
    const book_plan *book;
    const page_plan *page;
} page_pen;

static inline text_extent write_text(const page_pen *pen, const char *words, text_style style,
                                     double x, double baseline) {
    return draw_text(pen->book->type, pen->canvas, words, style, x, baseline);
}

/* The border of a box or a region is at least so many times as wide as a fine line. */
#define HEAVY_LINE 2.6

/* Which cells of a grid have what. Each may be NULL. */
typedef struct grid_layers {
    const uint8_t *digits, *bold, *shaded;
} grid_layers;

void draw_grid(const page_pen *pen, slot place, const nonet_sudoku *sudoku, grid_layers layers);

/* One dot for each level, filled up to this one, to go with text of this size. */
double level_dots_width(double size);
void draw_level_dots(const page_pen *pen, int level, double size, double left, double baseline);

/* In the outer corner of the foot. Returns its width. */
double draw_page_number(const page_pen *pen);
double foot_baseline(const page_pen *pen);

#endif
