#include "pages.h"

#include "layout.h"
#include "prose.h"

#include <math.h>

/* Without --large-print or --print-shop, digits may be as small as this. */
static const double SMALLEST_DIGIT = 4;

static size_t pages_for(size_t count, int per_page) {
    return (count + per_page - 1) / per_page;
}

static size_t next_page(const book_plan *book) {
    return book->first_page + book->page_count;
}

static void add_part(book_plan *book, book_part part) {
    part.first_page = next_page(book);
    book->page_count += part.pages;
    book->parts[book->part_count++] = part;
}

/* A book with a title page or sections is made to be bound, so its parts open on the right, after
 * a blank page if need be. */
static void start_on_right(book_plan *book) {
    if (book->request->title_page || book->request->sections) {
        book->page_count += next_page(book) % 2 == 0;
    }
}

static void add_front_matter(book_plan *book) {
    if (book->request->title_page) {
        start_on_right(book);
        add_part(book, (book_part){.kind = PAGE_TITLE, .pages = 1});
    }
    if (book->front) {
        add_part(book, (book_part){.kind = PAGE_FRONT, .pages = prose_pages(book->front)});
    }
    if (book->request->sections) {
        start_on_right(book);
        add_part(book, (book_part){.kind = PAGE_CONTENTS, .pages = 1});
    } else if (book->rules) {
        start_on_right(book);
    }
    if (book->rules) {
        add_part(book, (book_part){.kind = PAGE_RULES,
                                   .pages = prose_pages(book->rules),
                                   .name = word(&book->words, WORD_RULES)});
    }
}

/* The opening page, if there is one, takes the name. */
static void add_grids(book_plan *book, book_part grids, int per_page) {
    start_on_right(book);
    if (book->request->sections) {
        book_part opening = grids;
        opening.kind = PAGE_OPENING;
        opening.pages = 1;
        add_part(book, opening);
        grids.name = NULL;
    }
    grids.pages = pages_for(grids.entries, per_page);
    add_part(book, grids);
}

static void add_puzzles(book_plan *book) {
    bool by_level = book->request->sections;
    for (size_t first = 0, end = 0; first < book->count; first = end) {
        int level = by_level ? book->entries[first].level : NO_LEVEL;
        while (end < book->count && (!by_level || book->entries[end].level == level)) {
            end++;
        }
        word_id name = level == NO_LEVEL ? WORD_PUZZLES : WORD_EASY + level;
        add_grids(book,
                  (book_part){.kind = PAGE_PUZZLES,
                              .first_entry = first,
                              .entries = end - first,
                              .level = level,
                              .name = word(&book->words, name)},
                  book->request->per_page);
    }
}

static void add_all_parts(book_plan *book) {
    book->part_count = 0;
    book->page_count = 0;
    add_front_matter(book);
    add_puzzles(book);
    if (book->request->answers) {
        add_grids(book,
                  (book_part){.kind = PAGE_ANSWERS,
                              .entries = book->count,
                              .level = NO_LEVEL,
                              .name = word(&book->words, WORD_ANSWERS)},
                  book->answers_per_page);
    }
    start_on_right(book);
    if (book->request->print_shop && book->request->file_type == FILE_PDF && book->page_count > 1) {
        book->page_count += next_page(book) % 2 == 0;
    }
}

static bool holds_digits(double side, double size) {
    return side >= side_for_digits(size);
}

/* As many as leave the digits easy to read. Whoever asks for large puzzles wants to be able to read
 * the answers too. Each try lays the book out, since its thickness sets the gutter. */
static void choose_answers_per_page(book_plan *book) {
    static const int choices[] = {12, 6, 4, 2, 1};
    const print_request *request = book->request;
    bool roomy = request->width > 7 * POINTS_PER_INCH && request->per_page > 2;
    for (size_t i = roomy ? 0 : 1; i < G_N_ELEMENTS(choices); i++) {
        book->answers_per_page = request->answers_per_page ? request->answers_per_page : choices[i];
        add_all_parts(book);
        if (holds_digits(grid_side(book, book->answers_per_page), type_size(book, 9))) {
            return;
        }
    }
}

static void require_room(const book_plan *book, double side, const char *remedy) {
    double size = type_size(book, SMALLEST_DIGIT);
    if (!holds_digits(side, size)) {
        fail("the grids would be %.0f mm across, and digits of %g pt need %.0f mm: %s",
             floor(side / POINTS_PER_MM), size, ceil(side_for_digits(size) / POINTS_PER_MM),
             remedy);
    }
}

static int compare_levels(const void *a, const void *b, void *unused) {
    (void)unused;
    return ((const book_entry *)a)->level - ((const book_entry *)b)->level;
}

void paginate(book_plan *book) {
    const print_request *request = book->request;
    book->first_page = request->first_page;
    if (request->bare) {
        add_part(book,
                 (book_part){.kind = PAGE_BARE, .pages = book->count * (1 + request->answers)});
        if (request->large_print || request->print_shop) {
            require_room(book, request->width, "raise --size");
        }
        return;
    }
    if (request->sections) {
        /* This sort keeps the order within each level. */
        g_qsort_with_data(book->entries, (int)book->count, sizeof *book->entries, compare_levels,
                          NULL);
    }
    choose_answers_per_page(book);
    require_room(book, grid_side(book, request->per_page),
                 request->per_page > 1 ? "lower --per-page, or take larger paper"
                                       : "take larger paper");
    if (request->answers) {
        require_room(book, grid_side(book, book->answers_per_page),
                     "lower --answers-per-page, or take larger paper");
    }
}

int named_part_count(const book_plan *book) {
    int count = 0;
    for (int i = 0; i < book->part_count; i++) {
        count += book->parts[i].name != NULL;
    }
    return count;
}

const book_part *part_of_page(const book_plan *book, size_t number) {
    for (const book_part *part = book->parts; part < book->parts + book->part_count; part++) {
        if (number >= part->first_page && number < part->first_page + part->pages) {
            return part;
        }
    }
    return NULL;
}

size_t answer_page(const book_plan *book, size_t index) {
    return book->parts[book->part_count - 1].first_page + index / book->answers_per_page;
}
