#include "paint.h"

#include <math.h>

/* A clue may grow to this part of a cell, to reach the smallest size of type. */
static const double LARGEST_CLUE = 0.4, SMALLEST_CLUE_POINTS = 5;

/* A PNG whose size was given in pixels is for a screen, where clues and lines need fewer of them
 * than on paper. This is the share of their least sizes that they keep. */
static double screen_scale(const book_plan *book) {
    const double screen_dpi = 120;
    const print_request *request = book->request;
    bool is_for_screen =
        request->in_pixels && request->file_type == FILE_PNG && !request->print_shop;
    return is_for_screen ? screen_dpi / (double)request->dpi : 1;
}

static double smallest_clue(const book_plan *book) {
    return type_size(book, SMALLEST_CLUE_POINTS * screen_scale(book));
}

static double number_at(const nonet_value *shape, const char *name) {
    return nonet_member(shape, name)->number;
}

/* False if the shape has no colour under that name. */
static bool take_colour(cairo_t *canvas, const nonet_value *shape, const char *name) {
    static const struct {
        const char *name;
        double lightness;
    } colours[] = {{"ink", 0}, {"grey", 0.45}, {"light", 0.74}, {"pale", 0.86}, {"paper", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        if (strcmp(nonet_member(shape, name)->text, colours[i].name) == 0) {
            double lightness = colours[i].lightness;
            cairo_set_source_rgb(canvas, lightness, lightness, lightness);
            return true;
        }
    }
    return false;
}

static void trace_lines(cairo_t *canvas, cell_frame frame, const nonet_value *shape) {
    const nonet_value *lines = nonet_member(shape, "lines");
    for (size_t number = 0; number < lines->count; number++) {
        const nonet_value *line = &lines->items[number];
        cairo_new_sub_path(canvas);
        for (size_t i = 0; i + 1 < line->count; i += 2) {
            cairo_line_to(canvas, frame.x + line->items[i].number * frame.cell,
                          frame.y + line->items[i + 1].number * frame.cell);
        }
        if (number_at(shape, "closed")) {
            cairo_close_path(canvas);
        }
    }
}

static bool is_border(const nonet_value *shape) {
    return strcmp(nonet_member(shape, "type")->text, "region") == 0;
}

static void paint_outline(const page_pen *pen, cell_frame frame, const nonet_value *shape) {
    if (take_colour(pen->canvas, shape, "fill")) {
        cairo_fill_preserve(pen->canvas);
    }
    if (take_colour(pen->canvas, shape, "stroke")) {
        /* A line that has to be bolder than drawn needs longer dashes to stay dashed. */
        double drawn = number_at(shape, "width") * frame.cell;
        double finest = finest_line(pen->book) * screen_scale(pen->book);
        double width = fmax(drawn, finest * (is_border(shape) ? HEAVY_LINE : 1));
        const nonet_value *dash = nonet_member(shape, "dash");
        double dashes[4];
        size_t count = MIN(dash->count, G_N_ELEMENTS(dashes));
        for (size_t i = 0; i < count; i++) {
            dashes[i] = dash->items[i].number * frame.cell * sqrt(width / drawn);
        }
        cairo_set_dash(pen->canvas, dashes, (int)count, 0);
        cairo_set_line_width(pen->canvas, width);
        cairo_stroke(pen->canvas);
    }
    cairo_new_path(pen->canvas);
}

double cell_for_clues(const book_plan *book) {
    return smallest_clue(book) / LARGEST_CLUE;
}

static void paint_text(const page_pen *pen, cell_frame frame, const nonet_value *shape, double x,
                       double y) {
    const char *text = nonet_member(shape, "text")->text;
    double size = fmax(number_at(shape, "size") * frame.cell, smallest_clue(pen->book));
    text_style style = {.size = size, .alignment = ALIGN_CENTRE};
    if (number_at(shape, "corner")) {
        double width = text_width(pen->book->type, text, style);
        cairo_set_source_rgb(pen->canvas, 1, 1, 1);
        cairo_rectangle(pen->canvas, x, y, width + size * 0.2, size * 0.98);
        cairo_fill(pen->canvas);
        x += width / 2 + size * 0.08;
        y += size * 0.49;
    }
    take_colour(pen->canvas, shape, "fill");
    write_text(pen, text, style, x, y + size * 0.36);
}

void paint_shapes(const page_pen *pen, cell_frame frame, const nonet_value *shapes, bool over) {
    if (shapes->count == 0) {
        return;
    }
    bool is_cramped = frame.cell < cell_for_clues(pen->book);
    cairo_save(pen->canvas);
    cairo_set_line_cap(pen->canvas, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen->canvas, CAIRO_LINE_JOIN_ROUND);
    for (const nonet_value *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        const char *kind = nonet_member(shape, "kind")->text;
        bool is_needed = !over || (is_border(shape) && strcmp(kind, "text") != 0);
        if ((number_at(shape, "over") != 0) != over || (is_cramped && !is_needed)) {
            continue;
        }
        double x = frame.x + number_at(shape, "x") * frame.cell;
        double y = frame.y + number_at(shape, "y") * frame.cell;
        if (strcmp(kind, "text") == 0) {
            paint_text(pen, frame, shape, x, y);
            continue;
        }
        if (strcmp(kind, "circle") == 0) {
            cairo_arc(pen->canvas, x, y, number_at(shape, "radius") * frame.cell, 0, 2 * G_PI);
        }
        trace_lines(pen->canvas, frame, shape);
        paint_outline(pen, frame, shape);
    }
    cairo_restore(pen->canvas);
}
