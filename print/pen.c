#include "pen.h"

#include "kinds.h"
#include "paint.h"

#include <math.h>

/* The lines that run one way across a grid, as the edges of their ink. */
typedef struct {
    int cells, box; /* between the first and the last, and between two heavy ones */
    double start[NONET_MAX_SIZE + 1], width[NONET_MAX_SIZE + 1];
} grid_lines;

static double to_pixels(const page_pen *pen, double length) {
    return pen->pixel ? round(length / pen->pixel) * pen->pixel : length;
}

/* A bare grid is seen on a screen and at any size, so its lines are bolder and keep proportion. */
static grid_lines place_lines(const page_pen *pen, double side, int cells, int box) {
    const print_request *request = pen->book->request;
    bool bold = request->bare || request->large_print;
    double finest = pen->pixel && !request->print_shop ? pen->pixel : finest_line(pen->book);
    finest = pen->pixel ? ceil(finest / pen->pixel) * pen->pixel : finest;
    double fine = fmax(to_pixels(pen, side / (bold ? 450 : 700)), finest);
    double heavy = to_pixels(pen, fmax(side / (bold ? 120 : 150), fine * HEAVY_LINE));
    grid_lines lines = {.cells = cells, .box = box > 0 ? box : NONET_MAX_CELLS};
    for (int i = 0; i <= cells; i++) {
        lines.width[i] = i % lines.box && i < cells ? fine : heavy;
        lines.start[i] = to_pixels(pen, (heavy - lines.width[i]) / 2 + (side - heavy) * i / cells);
    }
    return lines;
}

static double middle_of(const grid_lines *lines, int line) {
    return lines->start[line] + lines->width[line] / 2;
}

static void stroke_lines(cairo_t *canvas, slot place, const grid_lines *down,
                         const grid_lines *across, bool heavy) {
    double first = middle_of(down, 0);
    double length = middle_of(down, down->cells) - first;
    for (int i = 1; i < down->cells; i++) {
        if ((i % down->box == 0) == heavy) {
            cairo_move_to(canvas, place.x + middle_of(down, i), place.y + first);
            cairo_rel_line_to(canvas, 0, length);
        }
        if ((i % across->box == 0) == heavy) {
            cairo_move_to(canvas, place.x + first, place.y + middle_of(across, i));
            cairo_rel_line_to(canvas, length, 0);
        }
    }
    if (heavy) {
        cairo_rectangle(canvas, place.x + first, place.y + first, length, length);
    }
    cairo_set_line_width(canvas, down->width[!heavy]);
    cairo_stroke(canvas);
}

static void shade_cells(cairo_t *canvas, slot place, const grid_lines *down,
                        const grid_lines *across, const uint8_t *cells) {
    int size = down->cells;
    for (int cell = 0; cell < size * size; cell++) {
        double left = middle_of(down, cell % size);
        double top = middle_of(across, cell / size);
        if (cells[cell]) {
            cairo_rectangle(canvas, place.x + left, place.y + top,
                            middle_of(down, cell % size + 1) - left,
                            middle_of(across, cell / size + 1) - top);
        }
    }
    cairo_set_source_rgb(canvas, 0.86, 0.86, 0.86);
    cairo_fill(canvas);
    cairo_set_source_rgb(canvas, 0, 0, 0);
}

/* The largest size, up to `size`, at which every symbol fits a cell. */
static double symbol_size(const page_pen *pen, int count, double size, double cell) {
    double widest = 0;
    for (int i = 0; i < count; i++) {
        text_style style = {.size = size, .weight = WEIGHT_BOLD};
        widest = fmax(widest, text_width(pen->book->type, pen->book->symbols[i], style));
    }
    return size * fmin(1, cell * 0.84 / widest);
}

static void draw_digits(const page_pen *pen, cell_frame frame, int cells, grid_layers layers,
                        double size) {
    size = pen->book->symbols ? symbol_size(pen, cells, size, frame.cell) : size;
    for (int cell = 0; layers.digits && cell < cells * cells; cell++) {
        int row = cell / cells;
        int digit = layers.digits[cell];
        text_style style = {.size = size,
                            .weight =
                                layers.bold && layers.bold[cell] ? WEIGHT_BOLD : WEIGHT_REGULAR};
        double x = frame.x + (cell % cells + 0.5) * frame.cell;
        double y = frame.y + (row + 0.5) * frame.cell;
        if (digit && pen->book->symbols) {
            draw_symbol(pen->book->type, pen->canvas, pen->book->symbols[digit - 1], style, x, y);
        } else if (digit) {
            draw_digit(pen->book->type, pen->canvas, digit, style, x, y);
        }
    }
}

/* The grid itself, inside the clues round it. */
static slot inside_margin(const page_pen *pen, slot place, const nonet_sudoku *sudoku,
                          const nonet_value *drawing) {
    const nonet_value *margin = nonet_member(drawing, "margin")->items;
    int size = nonet_sudoku_view(sudoku).size;
    double cell = place.side / cells_across(sudoku, drawing);
    if (!margin) {
        return place;
    }
    double spare = place.side - (size + margin[1].number + margin[3].number) * cell;
    return (slot){.x = to_pixels(pen, place.x + spare / 2 + margin[3].number * cell),
                  .y = to_pixels(pen, place.y + margin[0].number * cell),
                  .side = to_pixels(pen, size * cell)};
}

void draw_grid(const page_pen *pen, slot place, const nonet_sudoku *sudoku, grid_layers layers) {
    nonet_view view = nonet_sudoku_view(sudoku);
    const nonet_value *drawing = drawing_of(pen->book, sudoku);
    const nonet_value *shapes = nonet_member(drawing, "shapes");
    place = inside_margin(pen, place, sudoku, drawing);
    int cells = view.size;
    grid_lines down = place_lines(pen, place.side, cells, view.box_width);
    grid_lines across = place_lines(pen, place.side, cells, view.box_height);
    double border = down.width[0];
    cell_frame frame = {place.x + border / 2, place.y + border / 2, (place.side - border) / cells};

    /* Shading would be taken for a rule's, and the digits must leave room for the marks. */
    if (layers.shaded && shapes->count == 0) {
        shade_cells(pen->canvas, place, &down, &across, layers.shaded);
    }
    paint_shapes(pen, frame, shapes, false);
    stroke_lines(pen->canvas, place, &down, &across, false);
    stroke_lines(pen->canvas, place, &down, &across, true);
    paint_shapes(pen, frame, shapes, true);
    double side_of_nine = (place.side - border) * (9.0 / cells);
    draw_digits(pen, frame, cells, layers,
                digit_size(pen->book, side_of_nine * (shapes->count ? 0.85 : 1)));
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
    return write_text(pen, digits, style, frame.x + (right_hand ? frame.width : 0),
                      foot_baseline(pen))
        .width;
}
