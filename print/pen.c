#include "pen.h"

#include <math.h>

/* A grid's lines, as the edges of their ink. Those across and those down are alike. */
typedef struct {
    double start[10], width[10];
} grid_lines;

static double to_pixels(const page_pen *pen, double length) {
    return pen->pixel ? round(length / pen->pixel) * pen->pixel : length;
}

/* A bare grid is seen on a screen and at any size, so its lines are bolder and keep proportion. */
static grid_lines place_lines(const page_pen *pen, double side) {
    const print_request *request = pen->book->request;
    bool bold = request->bare || request->large_print;
    double finest = pen->pixel && !request->print_shop ? pen->pixel : finest_line(pen->book);
    finest = pen->pixel ? ceil(finest / pen->pixel) * pen->pixel : finest;
    double fine = fmax(to_pixels(pen, side / (bold ? 450 : 700)), finest);
    double heavy = to_pixels(pen, fmax(side / (bold ? 120 : 150), fine * 2.6));
    grid_lines lines;
    for (int i = 0; i <= 9; i++) {
        lines.width[i] = i % 3 ? fine : heavy;
        lines.start[i] = to_pixels(pen, (heavy - lines.width[i]) / 2 + (side - heavy) * i / 9);
    }
    return lines;
}

static double middle_of(const grid_lines *lines, int line) {
    return lines->start[line] + lines->width[line] / 2;
}

static void stroke_lines(cairo_t *canvas, slot place, const grid_lines *lines, bool heavy) {
    double first = middle_of(lines, 0);
    double length = middle_of(lines, 9) - first;
    for (int i = 1; i < 9; i++) {
        if ((i % 3 == 0) == heavy) {
            cairo_move_to(canvas, place.x + middle_of(lines, i), place.y + first);
            cairo_rel_line_to(canvas, 0, length);
            cairo_move_to(canvas, place.x + first, place.y + middle_of(lines, i));
            cairo_rel_line_to(canvas, length, 0);
        }
    }
    if (heavy) {
        cairo_rectangle(canvas, place.x + first, place.y + first, length, length);
    }
    cairo_set_line_width(canvas, lines->width[!heavy]);
    cairo_stroke(canvas);
}

static void shade_cells(cairo_t *canvas, slot place, const grid_lines *lines,
                        const nonet_grid *cells) {
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        double left = middle_of(lines, cell % 9);
        double top = middle_of(lines, cell / 9);
        if (cells->cells[cell]) {
            cairo_rectangle(canvas, place.x + left, place.y + top,
                            middle_of(lines, cell % 9 + 1) - left,
                            middle_of(lines, cell / 9 + 1) - top);
        }
    }
    cairo_set_source_rgb(canvas, 0.86, 0.86, 0.86);
    cairo_fill(canvas);
    cairo_set_source_rgb(canvas, 0, 0, 0);
}

void draw_grid(const page_pen *pen, slot place, grid_layers layers) {
    grid_lines lines = place_lines(pen, place.side);
    if (layers.shaded) {
        shade_cells(pen->canvas, place, &lines, layers.shaded);
    }
    stroke_lines(pen->canvas, place, &lines, false);
    stroke_lines(pen->canvas, place, &lines, true);
    double border = lines.width[0];
    double pitch = (place.side - border) / 9;
    double size = digit_size(pen->book, place.side - border);
    for (int cell = 0; layers.digits && cell < NONET_CELLS; cell++) {
        int row = cell / 9;
        bool bold = layers.bold && layers.bold->cells[cell];
        if (layers.digits->cells[cell]) {
            draw_digit(pen->type, pen->canvas, layers.digits->cells[cell],
                       (text_style){.size = size, .weight = bold ? WEIGHT_BOLD : WEIGHT_REGULAR},
                       place.x + border / 2 + (cell % 9 + 0.5) * pitch,
                       place.y + border / 2 + (row + 0.5) * pitch);
        }
    }
}

static const double DOT_RADIUS = 0.2, DOT_PITCH = 0.6;

double level_dots_width(double size) {
    return size * (2 * DOT_RADIUS + DOT_PITCH * (NONET_LEVELS - 1));
}

void draw_level_dots(const page_pen *pen, int level, double size, double left, double baseline) {
    double line = fmax(finest_line(pen->book), size / 30);
    cairo_set_line_width(pen->canvas, line);
    for (int dot = 0; dot < NONET_LEVELS; dot++) {
        cairo_arc(pen->canvas, left + size * (DOT_RADIUS + dot * DOT_PITCH) - line / 2,
                  baseline - size * 0.31, size * DOT_RADIUS, 0, 2 * G_PI);
        if (dot <= level) {
            cairo_fill_preserve(pen->canvas);
        }
        cairo_stroke(pen->canvas);
    }
}

double foot_baseline(const page_pen *pen) {
    return pen->page->frame.y + pen->page->frame.height - foot_size(pen->book) / 4;
}

double draw_page_number(const page_pen *pen) {
    rectangle frame = pen->page->frame;
    bool right_hand = pen->page->number % 2;
    char digits[NUMBER_SIZE];
    g_snprintf(digits, sizeof digits, "%zu", pen->page->number);
    text_style style = {.size = foot_size(pen->book),
                        .weight = WEIGHT_BOLD,
                        .alignment = right_hand ? ALIGN_RIGHT : ALIGN_LEFT};
    return draw_text(pen->type, pen->canvas, digits, style,
                     frame.x + (right_hand ? frame.width : 0), foot_baseline(pen))
        .width;
}
