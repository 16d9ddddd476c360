/* Pagination and geometry. */
#include "book.h"

#include <math.h>

/* Room inside the frame for the running head and the page number. */
static const double head_height = 30;
static const double foot_height = 26;

const paper_stock *paper_of(paper_size size) {
    static const paper_stock papers[] = {
        [PAPER_A4] = {210 * POINTS_PER_MM, 297 * POINTS_PER_MM, 16 * POINTS_PER_MM},
        [PAPER_LETTER] = {8.5 * 72, 11 * 72, 0.625 * 72},
        [PAPER_6X9] = {6 * 72, 9 * 72, 0.5 * 72},
    };
    return &papers[size];
}

/* Whoever asks for large puzzles wants to be able to read the answers too. */
static int answers_per_page(const book_plan *book) {
    bool roomy = book->paper->width > 7 * 72;
    return roomy && book->per_page > 2 ? 12 : 6;
}

static size_t pages_for(size_t count, int per_page) {
    return (count + per_page - 1) / per_page;
}

/* A book with a title page is made to be bound, so each part fills whole leaves: it opens on the
 * right, and ends with a blank page if need be. */
static size_t in_leaves(const book_plan *book, size_t pages) {
    return book->title_page ? pages + pages % 2 : pages;
}

static size_t first_puzzle_page(const book_plan *book) {
    return 1 + in_leaves(book, book->title_page);
}

static size_t first_answer_page(const book_plan *book) {
    return first_puzzle_page(book) + in_leaves(book, pages_for(book->count, book->per_page));
}

size_t answer_page(const book_plan *book, size_t index) {
    return first_answer_page(book) + index / answers_per_page(book);
}

size_t page_count(const book_plan *book) {
    size_t answer_pages = book->answers ? pages_for(book->count, answers_per_page(book)) : 0;
    return first_answer_page(book) - 1 + in_leaves(book, answer_pages);
}

/* A thicker book opens less flat and hides more of the page. */
static double gutter_of(const book_plan *book) {
    if (book->gutter >= 0) {
        return book->gutter;
    }
    size_t pages = page_count(book);
    return pages == 1 ? 0 : fmin(6 + (double)pages / 100, 12) * POINTS_PER_MM;
}

/* Makes the grids as large as they can be, and shares out the room that is left over. */
static void place_slots(page_plan *page, int per_page, size_t first, size_t count) {
    int columns = per_page == 12 ? 3 : 1 + (per_page > 2);
    int rows = per_page / columns;
    box area = page->frame;
    area.y += head_height;
    area.height -= head_height + foot_height;

    double gap = area.width * 0.05;
    double widest = (area.width - gap * (columns - 1)) / columns;
    page->caption_size = fmin(fmax(fmin(widest, area.height / rows) / 22, 8), 15);
    double caption = page->caption_size * 1.6;
    double side = fmin(widest, (area.height - gap * 0.7 * (rows - 1)) / rows - caption);

    double spare_width = area.width - columns * side;
    double spare_height = area.height - rows * (side + caption);
    double column_gap = fmax(gap, spare_width / (columns + 1));
    double row_gap = fmax(gap * 0.7, spare_height / (rows + 1));
    double left = area.x + (spare_width - column_gap * (columns - 1)) / 2;
    double top = area.y + (spare_height - row_gap * (rows - 1)) / 2 + caption;
    for (int i = 0; i < per_page && first + i < count; i++) {
        int row = i / columns;
        page->slots[page->slot_count++] = (slot){.index = first + i,
                                                 .x = left + i % columns * (side + column_gap),
                                                 .y = top + row * (side + caption + row_gap),
                                                 .side = side};
    }
}

page_plan lay_out_page(const book_plan *book, size_t number) {
    const paper_stock *paper = book->paper;
    double gutter = gutter_of(book);
    page_plan page = {.number = number,
                      .frame = {.x = paper->margin + (number % 2 ? gutter : 0),
                                .y = paper->margin,
                                .width = paper->width - 2 * paper->margin - gutter,
                                .height = paper->height - 2 * paper->margin}};
    if (number < first_puzzle_page(book)) {
        page.kind = number == 1 ? PAGE_TITLE : PAGE_BLANK;
        return page;
    }
    bool answers = number >= first_answer_page(book);
    int per_page = answers ? answers_per_page(book) : book->per_page;
    size_t earlier = number - (answers ? first_answer_page(book) : first_puzzle_page(book));
    place_slots(&page, per_page, earlier * per_page, book->count);
    if (page.slot_count > 0) {
        page.kind = answers ? PAGE_ANSWERS : PAGE_PUZZLES;
    }
    return page;
}
