#include "pages.h"

#include "layout.h"
#include "paint.h"
#include "prose.h"

#include <inttypes.h>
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

static bool share_section(const book_plan *book, const book_entry *one, const book_entry *other) {
    return !book->request->sections ||
           (book->has_kind_sections ? one->kind == other->kind : one->level == other->level);
}

static void add_puzzles(book_plan *book) {
    for (size_t first = 0, end = 0; first < book->count; first = end) {
        const book_entry *entry = &book->entries[first];
        while (end < book->count && share_section(book, entry, &book->entries[end])) {
            end++;
        }
        int level = book->request->sections && !book->has_kind_sections ? entry->level : NO_LEVEL;
        word_id id = book->has_kind_sections ? WORD_CLASSIC
                     : level == NO_LEVEL     ? WORD_PUZZLES
                                             : WORD_EASY + level;
        add_grids(book,
                  (book_part){.kind = PAGE_PUZZLES,
                              .first_entry = first,
                              .entries = end - first,
                              .level = level,
                              .name = book->has_kind_sections && entry->kind
                                          ? entry->kind
                                          : word(&book->words, id)},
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

/* The least side at which a grid has room for digits of this size. */
static double side_for(const book_entry *entry, double size) {
    return side_for_digits(size) * (entry->cells_across / 9);
}

/* As many as leave the digits easy to read. Whoever asks for large puzzles wants to be able to read
 * the answers too. Each try lays the book out, since its thickness sets the gutter. */
static void choose_answers_per_page(book_plan *book) {
    static const int choices[] = {12, 6, 4, 2, 1};
    const print_request *request = book->request;
    bool roomy = request->width > 7 * POINTS_PER_INCH && request->per_page > 2;
    double least = 0;
    for (size_t i = 0; i < book->count; i++) {
        least = fmax(least, side_for(&book->entries[i], type_size(book, 9)));
    }
    for (size_t i = roomy ? 0 : 1; i < G_N_ELEMENTS(choices); i++) {
        book->answers_per_page = request->answers_per_page ? request->answers_per_page : choices[i];
        add_all_parts(book);
        if (grid_side(book, book->answers_per_page) >= least) {
            return;
        }
    }
}

static const char *remedy_for(const book_plan *book, const page_plan *page) {
    if (book->request->bare) {
        return "raise --size";
    }
    if (page->shows_answers) {
        return "lower --answers-per-page, or take larger paper";
    }
    return book->request->per_page > 1 ? "lower --per-page, or take larger paper"
                                       : "take larger paper";
}

/* An answer can do without its clues. */
static void require_room(const book_plan *book, const page_plan *page, slot place) {
    const print_request *request = book->request;
    const book_entry *entry = &book->entries[place.index];
    double size = type_size(book, SMALLEST_DIGIT);
    double for_digits =
        request->bare && !request->large_print && !request->print_shop ? 0 : side_for(entry, size);
    /* A little more, for the grid's border. */
    double for_clues = entry->has_clues && !page->shows_answers
                           ? cell_for_clues(book) * entry->cells_across * 1.02 + 2
                           : 0;
    double pixel = request->file_type == FILE_PNG ? POINTS_PER_INCH / (double)request->dpi : 1;
    double unit = request->in_pixels ? pixel : POINTS_PER_MM;
    const char *units = request->in_pixels ? "pixels" : "mm";
    double side = floor(fmax(place.side, 0) / unit + 1e-6);
    if (place.side < for_clues && for_clues > for_digits) {
        fail("%s:%" PRIu64 ": the grid would be %.0f %s across, and its clues need %.0f %s: %s",
             entry->source, entry->line, side, units, ceil(for_clues / unit), units,
             remedy_for(book, page));
    }
    if (place.side < for_digits) {
        fail("the grids would be %.0f %s across, and digits of %g pt need %.0f %s: %s", side, units,
             size, ceil(for_digits / unit), units, remedy_for(book, page));
    }
}

/* In the order in which they first come. */
typedef struct kind_list {
    const char *kinds[MOST_KIND_SECTIONS + 1];
    int count;
} kind_list;

static int place_of_kind(const kind_list *list, const book_entry *entry) {
    int place = 0;
    while (place < list->count && list->kinds[place] != entry->kind) {
        place++;
    }
    return place;
}

static int compare_entries(const void *a, const void *b, void *kinds) {
    int order = place_of_kind(kinds, a) - place_of_kind(kinds, b);
    return order ? order : ((const book_entry *)a)->level - ((const book_entry *)b)->level;
}

/* The sort keeps the order within each kind and level. */
static void sort_into_sections(book_plan *book) {
    kind_list list = {0};
    for (size_t i = 0; i < book->count && list.count <= MOST_KIND_SECTIONS; i++) {
        if (place_of_kind(&list, &book->entries[i]) == list.count) {
            list.kinds[list.count++] = book->entries[i].kind;
        }
    }
    book->has_kind_sections = list.count > 1 && list.count <= MOST_KIND_SECTIONS;
    list.count *= book->has_kind_sections;
    g_qsort_with_data(book->entries, (int)book->count, sizeof *book->entries, compare_entries,
                      &list);
}

void paginate(book_plan *book) {
    const print_request *request = book->request;
    book->first_page = request->first_page;
    if (request->sections) {
        sort_into_sections(book);
    }
    if (request->bare) {
        add_part(book,
                 (book_part){.kind = PAGE_BARE, .pages = book->count * (1 + request->answers)});
    } else {
        choose_answers_per_page(book);
    }
    for (size_t number = book->first_page; number < next_page(book); number++) {
        page_plan page = lay_out_page(book, number);
        for (int i = 0; i < page.slot_count; i++) {
            require_room(book, &page, page.slots[i]);
        }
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
