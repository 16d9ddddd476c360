#include "layout.h"

#include "kinds.h"
#include "pages.h"

#include <math.h>

static const double WIDEST_GUTTER = 12 * POINTS_PER_MM;
static const double KEY_GAP = 0.8; /* times the size of its type */

static double narrower_side(const book_plan *book) {
    return fmin(book->request->width, book->request->height);
}

double head_size(const book_plan *book) {
    return type_size(book, 11);
}

double foot_size(const book_plan *book) {
    return type_size(book, 8.5);
}

double body_size(const book_plan *book) {
    double inches = narrower_side(book) / POINTS_PER_INCH;
    return type_size(book, inches > 7 ? 12 : inches >= 5 ? 10.5 : 8);
}

/* Room inside the frame for the running head and the page number. */
static double head_height(const book_plan *book) {
    return head_size(book) + 19;
}

static double foot_height(const book_plan *book) {
    return foot_size(book) + 17.5;
}

/* On every side, before the gutter is added. */
static double margin_of(const book_plan *book) {
    double inches = narrower_side(book) / POINTS_PER_INCH;
    if (inches > 7 && inches < 8.4) {
        return 16 * POINTS_PER_MM;
    }
    return (inches > 7 ? 0.625 : inches >= 5 ? 0.5 : 0.41) * POINTS_PER_INCH;
}

/* A thicker book opens less flat and hides more of the page. */
static double gutter_of(const book_plan *book) {
    if (book->request->gutter_given) {
        return (double)book->request->gutter * POINTS_PER_MM;
    }
    double thickness = (double)(book->first_page - 1 + book->page_count);
    return thickness == 1 ? 0 : fmin((6 + thickness / 100) * POINTS_PER_MM, WIDEST_GUTTER);
}

double inside_margin_lacking(const book_plan *book) {
    size_t pages = book->first_page - 1 + book->page_count;
    int eighths = 3 + (pages > 150) + (pages > 300) + (pages > 500) + (pages > 700);
    return eighths * POINTS_PER_INCH / 8 - margin_of(book) - gutter_of(book);
}

static rectangle frame_of(const book_plan *book, size_t number) {
    double margin = margin_of(book);
    double gutter = gutter_of(book);
    return (rectangle){.x = margin + (number % 2 ? gutter : 0),
                       .y = margin,
                       .width = book->request->width - 2 * margin - gutter,
                       .height = book->request->height - 2 * margin};
}

rectangle text_column(const book_plan *book) {
    const double longest_readable_line = 34 * body_size(book);
    double gutter = book->request->gutter_given ? gutter_of(book) : WIDEST_GUTTER;
    double margins = 2 * margin_of(book);
    bool is_cramped = book->request->height < 45 * body_size(book);
    double top = is_cramped ? 0 : head_height(book);
    return (rectangle){.y = top,
                       .width =
                           fmin(book->request->width - margins - gutter, longest_readable_line),
                       .height = book->request->height - margins - top - foot_height(book)};
}

double digit_size(const book_plan *book, double side) {
    return type_size(book, side / 9 * 0.64);
}

double side_for_digits(double size) {
    return size / 0.77 * 9;
}

/* Grids in rows and columns. */
typedef struct {
    int columns, rows;
    double side, gap, caption_size;
    double key_width, key_height; /* under each grid */
} arrangement;

static double caption_height(arrangement grids) {
    return grids.caption_size * 1.6;
}

static rectangle area_of(const book_plan *book, rectangle frame) {
    frame.y += head_height(book);
    frame.height -= head_height(book) + foot_height(book);
    return frame;
}

/* Of the tallest, with the room above it. */
static double keys_height(const book_plan *book, const page_plan *page, int count, double width) {
    page_pen measure = {.book = book};
    double tallest = 0;
    for (int i = 0; i < count; i++) {
        const book_entry *entry = &book->entries[page->slots[i].index];
        tallest =
            fmax(tallest, draw_key(&measure, entry, (rectangle){.width = width}, page->key_size));
    }
    return tallest > 0 ? tallest + page->key_size * KEY_GAP : 0;
}

/* Finds the columns that make the grids largest. The first `keys` of the page's have a key. */
static arrangement arrange(const book_plan *book, rectangle area, int per_page,
                           const page_plan *page, int keys) {
    arrangement best = {.columns = 1, .rows = per_page};
    for (int columns = 1; columns <= per_page; columns++) {
        if (per_page % columns != 0) {
            continue;
        }
        arrangement grids = {
            .columns = columns, .rows = per_page / columns, .gap = area.width * 0.05};
        double widest = (area.width - grids.gap * (columns - 1)) / columns;
        double tallest = (area.height - grids.gap * 0.7 * (grids.rows - 1)) / grids.rows;
        double natural_caption = fmin(widest, area.height / grids.rows) / 22;
        grids.caption_size = type_size(book, fmin(fmax(natural_caption, 8), 15));
        /* A key is as wide as its grid, unless that would make the grid smaller. */
        grids.key_width = widest;
        grids.key_height = keys_height(book, page, keys, widest);
        grids.side = fmin(widest, tallest - caption_height(grids) - grids.key_height);
        if (grids.key_height == 0 ||
            (grids.side > widest / 2 &&
             keys_height(book, page, keys, grids.side) <= grids.key_height)) {
            grids.key_width = grids.side;
        }
        if (grids.side > best.side) {
            best = grids;
        }
    }
    return best;
}

double grid_side(const book_plan *book, int per_page) {
    return arrange(book, area_of(book, frame_of(book, 1)), per_page, NULL, 0).side;
}

/* Returns what is left of the area for the grids. */
static rectangle place_shared_key(page_plan *page, const book_plan *book, rectangle area,
                                  int per_page) {
    const char *rules = book->entries[page->slots[0].index].rules;
    page->key_size = type_size(book, body_size(book) * (per_page > 2 ? 0.7 : 0.85));
    page->has_shared_key = rules && per_page > 1 && !page->shows_answers;
    for (int i = 1; i < page->slot_count; i++) {
        page->has_shared_key &= book->entries[page->slots[i].index].rules == rules;
    }
    if (page->has_shared_key) {
        page->key_size = type_size(book, body_size(book) * 0.85);
        page->key = area;
        double height = keys_height(book, page, 1, area.width);
        area.y += height;
        area.height -= height;
    }
    return area;
}

/* Shares out the room that the grids leave over. */
static void place_slots(page_plan *page, const book_plan *book, int per_page) {
    const book_part *part = page->part;
    size_t earlier = (page->number - part->first_page) * per_page;
    for (int i = 0; i < per_page && earlier + i < part->entries; i++) {
        page->slots[page->slot_count++].index = part->first_entry + earlier + i;
    }
    rectangle area = place_shared_key(page, book, area_of(book, page->frame), per_page);
    bool has_keys = !page->has_shared_key && !page->shows_answers;
    arrangement grids = arrange(book, area, per_page, page, has_keys ? page->slot_count : 0);
    double side = grids.side;
    double width = fmax(side, grids.key_width);
    double caption = caption_height(grids);
    double height = side + caption + grids.key_height;
    double spare_width = area.width - grids.columns * width;
    double spare_height = area.height - grids.rows * height;
    double column_gap = fmax(grids.gap, spare_width / (grids.columns + 1));
    double row_gap = fmax(grids.gap * 0.7, spare_height / (grids.rows + 1));
    double left = area.x + (spare_width - column_gap * (grids.columns - 1) + width - side) / 2;
    double top = area.y + (spare_height - row_gap * (grids.rows - 1)) / 2 + caption;

    page->caption_size = grids.caption_size;
    if (has_keys) {
        page->key = (rectangle){(side - width) / 2, page->key_size * KEY_GAP, .width = width};
    }
    for (int i = 0; i < page->slot_count; i++) {
        int row = i / grids.columns;
        page->slots[i].x = left + i % grids.columns * (width + column_gap);
        page->slots[i].y = top + row * (height + row_gap);
        page->slots[i].side = side;
    }
}

page_plan lay_out_page(const book_plan *book, size_t number) {
    const print_request *request = book->request;
    page_plan page = {
        .part = part_of_page(book, number), .number = number, .frame = frame_of(book, number)};
    page_kind kind = page.part ? page.part->kind : PAGE_BLANK;
    if (kind == PAGE_BARE) {
        /* Each answer follows its puzzle. */
        size_t each = 1 + request->answers;
        page.shows_answers = (number - 1) % each == 1;
        page.slots[page.slot_count++] =
            (slot){.index = (number - 1) / each, .side = request->width};
    } else if (kind == PAGE_PUZZLES || kind == PAGE_ANSWERS) {
        page.shows_answers = kind == PAGE_ANSWERS;
        place_slots(&page, book, page.shows_answers ? book->answers_per_page : request->per_page);
    }
    return page;
}
