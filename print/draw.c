#include "draw.h"

#include <glib.h>
#include <math.h>

typedef struct page_pen {
    cairo_t *canvas;
    typesetter *type;
    const book_plan *book;
    const page_plan *page;
} page_pen;

static const double head_size = 11;
static const double foot_size = 8.5;

/* Presses lose lines much finer than this. */
static const double finest_line = 0.5;

enum { LABEL_SIZE = 96 };

static double heavy_line(slot place) {
    return fmax(place.side / 150, 1.3);
}

/* The square that the middles of the outer lines follow, so that their ink ends at the slot. */
static slot inside_border(slot place) {
    double line = heavy_line(place);
    return (slot){.x = place.x + line / 2, .y = place.y + line / 2, .side = place.side - line};
}

static void rule_lines(cairo_t *canvas, slot grid, int step, double width) {
    for (int i = step; i < 9; i += step) {
        double offset = grid.side * i / 9;
        cairo_move_to(canvas, grid.x + offset, grid.y);
        cairo_rel_line_to(canvas, 0, grid.side);
        cairo_move_to(canvas, grid.x, grid.y + offset);
        cairo_rel_line_to(canvas, grid.side, 0);
    }
    cairo_set_line_width(canvas, width);
    cairo_stroke(canvas);
}

static void rule_grid(cairo_t *canvas, slot place) {
    slot grid = inside_border(place);
    rule_lines(canvas, grid, 1, fmax(place.side / 700, finest_line));
    cairo_rectangle(canvas, grid.x, grid.y, grid.side, grid.side);
    rule_lines(canvas, grid, 3, heavy_line(place));
}

static void shade_givens(cairo_t *canvas, const nonet_grid *puzzle, slot place) {
    slot grid = inside_border(place);
    double pitch = grid.side / 9;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int row = cell / 9;
        if (puzzle->cells[cell]) {
            cairo_rectangle(canvas, grid.x + cell % 9 * pitch, grid.y + row * pitch, pitch, pitch);
        }
    }
    cairo_set_source_rgb(canvas, 0.86, 0.86, 0.86);
    cairo_fill(canvas);
    cairo_set_source_rgb(canvas, 0, 0, 0);
}

/* One dot for each level, filled up to this one. Returns where they begin. */
static double draw_level_dots(cairo_t *canvas, int level, double size, double right,
                              double baseline) {
    double radius = size * 0.2;
    double pitch = size * 0.6;
    double first = right - radius - finest_line / 2 - pitch * (NONET_LEVELS - 1);
    cairo_set_line_width(canvas, finest_line);
    for (int dot = 0; dot < NONET_LEVELS; dot++) {
        cairo_arc(canvas, first + dot * pitch, baseline - size * 0.31, radius, 0, 2 * G_PI);
        if (dot <= level) {
            cairo_fill_preserve(canvas);
        }
        cairo_stroke(canvas);
    }
    return first - radius;
}

static void draw_caption(const page_pen *pen, slot place) {
    double size = pen->page->caption_size;
    double baseline = place.y - size * 0.6;
    char label[LABEL_SIZE];
    g_snprintf(label, sizeof label, "Puzzle %" G_GUINT64_FORMAT,
               pen->book->first_number + place.index);
    set_text(pen->type, pen->canvas, label, (lettering){.size = size, .weight = WEIGHT_BOLD},
             place.x, baseline);

    int level = pen->book->entries[place.index].level;
    double right = place.x + place.side;
    if (pen->page->kind == PAGE_PUZZLES) {
        right = draw_level_dots(pen->canvas, level, size, right, baseline) - size * 0.45;
    }
    g_strlcpy(label, nonet_level_name(level), sizeof label);
    label[0] = g_ascii_toupper(label[0]);
    set_text(pen->type, pen->canvas, label,
             (lettering){.size = size * 0.88, .alignment = ALIGN_RIGHT}, right, baseline);
}

static void draw_slot(const page_pen *pen, slot place) {
    const book_entry *entry = &pen->book->entries[place.index];
    bool answer = pen->page->kind == PAGE_ANSWERS;
    draw_caption(pen, place);
    if (answer) {
        shade_givens(pen->canvas, &entry->puzzle, place);
    }
    rule_grid(pen->canvas, place);
    set_digits(pen->type, pen->canvas, answer ? &entry->solution : &entry->puzzle, &entry->puzzle,
               inside_border(place));
}

static void draw_head(const page_pen *pen) {
    box frame = pen->page->frame;
    lettering style = {
        .size = head_size, .weight = WEIGHT_BOLD, .alignment = ALIGN_CENTRE, .widest = frame.width};
    set_text(pen->type, pen->canvas, pen->page->kind == PAGE_ANSWERS ? "Answers" : pen->book->title,
             style, frame.x + frame.width / 2, frame.y + head_size);
}

/* The page number goes in the outer corner, and the way to the answers in the middle. */
static void draw_foot(const page_pen *pen) {
    const page_plan *page = pen->page;
    box frame = page->frame;
    double baseline = frame.y + frame.height - foot_size / 4;
    bool right_hand = page->number % 2;
    char label[LABEL_SIZE];
    g_snprintf(label, sizeof label, "%zu", page->number);
    lettering style = {.size = foot_size,
                       .weight = WEIGHT_BOLD,
                       .alignment = right_hand ? ALIGN_RIGHT : ALIGN_LEFT};
    set_text(pen->type, pen->canvas, label, style, frame.x + (right_hand ? frame.width : 0),
             baseline);

    if (page->kind != PAGE_PUZZLES || !pen->book->answers) {
        return;
    }
    size_t first = answer_page(pen->book, page->slots[0].index);
    size_t last = answer_page(pen->book, page->slots[page->slot_count - 1].index);
    if (first == last) {
        g_snprintf(label, sizeof label, "Answer%s on page %zu", page->slot_count > 1 ? "s" : "",
                   first);
    } else {
        g_snprintf(label, sizeof label, "Answers on pages %zu and %zu", first, last);
    }
    set_text(pen->type, pen->canvas, label,
             (lettering){.size = foot_size, .alignment = ALIGN_CENTRE}, frame.x + frame.width / 2,
             baseline);
}

/* "200 hard puzzles with answers", or "60 puzzles, easy to expert". */
static void describe_contents(const book_plan *book, char label[LABEL_SIZE]) {
    int lowest = NONET_LEVELS;
    int highest = 0;
    for (size_t i = 0; i < book->count; i++) {
        lowest = MIN(lowest, book->entries[i].level);
        highest = MAX(highest, book->entries[i].level);
    }
    const char *answers = book->answers ? " with answers" : "";
    if (book->count == 1) {
        g_snprintf(label, LABEL_SIZE, "One %s puzzle", nonet_level_name(lowest));
    } else if (lowest == highest) {
        g_snprintf(label, LABEL_SIZE, "%zu %s puzzles%s", book->count, nonet_level_name(lowest),
                   answers);
    } else {
        g_snprintf(label, LABEL_SIZE, "%zu puzzles%s, %s to %s", book->count, answers,
                   nonet_level_name(lowest), nonet_level_name(highest));
    }
}

static void draw_title_page(const page_pen *pen) {
    box frame = pen->page->frame;
    double middle = frame.x + frame.width / 2;
    double baseline = frame.y + frame.height * 0.36;
    double size = frame.width / 13;
    lettering style = {.size = size,
                       .weight = WEIGHT_BOLD,
                       .alignment = ALIGN_CENTRE,
                       .widest = frame.width,
                       .lines = 4};
    set_text(pen->type, pen->canvas, *pen->book->title ? pen->book->title : "Sudoku", style, middle,
             baseline);

    char label[LABEL_SIZE];
    describe_contents(pen->book, label);
    set_text(pen->type, pen->canvas, label,
             (lettering){.size = size * 0.42, .alignment = ALIGN_CENTRE}, middle,
             baseline + size * 1.15);

    /* The pattern of the first puzzle's givens makes the ornament. */
    slot ornament = {.x = middle - size * 2, .y = baseline + size * 3, .side = size * 4};
    shade_givens(pen->canvas, &pen->book->entries[0].puzzle, ornament);
    rule_grid(pen->canvas, ornament);
}

void draw_page(cairo_t *canvas, typesetter *type, const book_plan *book, const page_plan *page) {
    const page_pen pen = {.canvas = canvas, .type = type, .book = book, .page = page};
    cairo_set_source_rgb(canvas, 0, 0, 0);
    if (page->kind == PAGE_TITLE) {
        draw_title_page(&pen);
    } else if (page->kind != PAGE_BLANK) {
        draw_head(&pen);
        for (int i = 0; i < page->slot_count; i++) {
            draw_slot(&pen, page->slots[i]);
        }
        draw_foot(&pen);
    }
}
