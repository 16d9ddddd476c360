#include "draw.h"

#include "front.h"
#include "kinds.h"
#include "pages.h"

#include <inttypes.h>

/* The level's dots, and then its name, give way where the line has no room for them. */
static void draw_level(const page_pen *pen, int level, double right, double room, double baseline) {
    double size = pen->page->caption_size;
    const char *name = word(&pen->book->words, WORD_EASY + level);
    text_style style = {.size = type_size(pen->book, size * 0.88), .alignment = ALIGN_RIGHT};
    double name_width = text_width(pen->book->type, name, style);
    double dots_width = level_dots_width(size) + size * 0.45;
    if (!pen->page->shows_answers && dots_width + (name_width <= room ? name_width : 0) <= room) {
        draw_level_dots(pen, level, size, right - level_dots_width(size), baseline);
        right -= dots_width;
    }
    if (name_width <= room) {
        write_text(pen, name, style, right, baseline);
    }
}

static void draw_caption(const page_pen *pen, slot place) {
    const book_plan *book = pen->book;
    double size = pen->page->caption_size;
    double baseline = place.y - size * 0.6;
    const char *title = book->entries[place.index].title;
    uint64_t number = book->request->first_number + place.index;
    char *label = title ? g_strdup_printf("%" PRIu64 " · %s", number, title)
                        : word_with_numbers(&book->words, WORD_PUZZLE, number, 0);
    text_style style = {.size = size, .weight = WEIGHT_BOLD, .widest = place.side};
    double width = write_text(pen, label, style, place.x, baseline).width;
    g_free(label);
    int level = book->entries[place.index].level;
    if (level != NO_LEVEL) {
        draw_level(pen, level, place.x + place.side, place.side - width - size * 0.6, baseline);
    }
}

static void draw_entry(const page_pen *pen, slot place) {
    const book_entry *entry = &pen->book->entries[place.index];
    nonet_sudoku *sudoku = sudoku_of(entry);
    const uint8_t *givens = nonet_sudoku_view(sudoku).givens;
    grid_layers layers = {.digits = givens, .bold = givens};
    if (pen->page->shows_answers) {
        layers.digits = entry->solution;
        layers.shaded = givens;
    }
    draw_grid(pen, place, sudoku, layers);
    nonet_sudoku_free(sudoku);
}

static void draw_rules_of(const page_pen *pen, int number) {
    const page_plan *page = pen->page;
    slot place = page->slots[number];
    rectangle room = page->key;
    if (!page->has_shared_key) {
        room.x += place.x;
        room.y += place.y + place.side;
    }
    if (page->has_shared_key ? number == 0 : !page->shows_answers) {
        draw_key(pen, &pen->book->entries[place.index], room, page->key_size);
    }
}

/* At the right of the head. Returns the width that it takes. */
static double draw_name_line(const page_pen *pen, double baseline) {
    rectangle frame = pen->page->frame;
    text_style style = {.size = head_size(pen->book), .widest = frame.width / 4};
    double left = frame.x + frame.width / 2;
    left += write_text(pen, word(&pen->book->words, WORD_NAME), style, left, baseline).width;
    cairo_move_to(pen->canvas, left + style.size / 2, baseline);
    cairo_line_to(pen->canvas, frame.x + frame.width, baseline);
    cairo_set_line_width(pen->canvas, finest_line(pen->book));
    cairo_stroke(pen->canvas);
    return frame.width / 2 + style.size;
}

static void draw_head(const page_pen *pen) {
    const book_plan *book = pen->book;
    const char *author = book->request->title_page ? "" : book->author;
    char *head = pen->page->shows_answers
                     ? g_strdup(word(&book->words, WORD_ANSWERS))
                     : g_strconcat(book->title, *book->title && *author ? " · " : "", author, NULL);
    rectangle frame = pen->page->frame;
    text_style style = {.size = head_size(book),
                        .weight = WEIGHT_BOLD,
                        .alignment = ALIGN_CENTRE,
                        .widest = frame.width};
    if (book->request->name_line && !pen->page->shows_answers) {
        style.alignment = ALIGN_LEFT;
        style.widest -= draw_name_line(pen, frame.y + style.size);
    }
    write_text(pen, head, style, frame.x + frame.width * style.alignment / 2, frame.y + style.size);
    g_free(head);
}

/* In the middle of the foot, or at the binding where it would run into the page number. */
static void draw_way_to_answers(const page_pen *pen, double number_width) {
    const page_plan *page = pen->page;
    size_t first = answer_page(pen->book, page->slots[0].index);
    size_t last = answer_page(pen->book, page->slots[page->slot_count - 1].index);
    word_id id = first != last          ? WORD_ANSWERS_ON_PAGES
                 : page->slot_count > 1 ? WORD_ANSWERS_ON_PAGE
                                        : WORD_ANSWER_ON_PAGE;
    char *label = word_with_numbers(&pen->book->words, id, first, last);
    text_style style = {.size = foot_size(pen->book), .alignment = ALIGN_CENTRE};
    double taken = number_width + style.size;
    if (text_width(pen->book->type, label, style) > page->frame.width - 2 * taken) {
        style.alignment = page->number % 2 ? ALIGN_LEFT : ALIGN_RIGHT;
        style.widest = page->frame.width - taken;
    }
    write_text(pen, label, style, page->frame.x + page->frame.width * style.alignment / 2,
               foot_baseline(pen));
    g_free(label);
}

static void draw_grids_page(const page_pen *pen) {
    draw_head(pen);
    for (int i = 0; i < pen->page->slot_count; i++) {
        draw_caption(pen, pen->page->slots[i]);
        draw_entry(pen, pen->page->slots[i]);
        draw_rules_of(pen, i);
    }
    double number_width = draw_page_number(pen);
    if (pen->book->request->answers && !pen->page->shows_answers) {
        draw_way_to_answers(pen, number_width);
    }
}

void draw_page(const page_pen *pen) {
    cairo_set_source_rgb(pen->canvas, 0, 0, 0);
    switch (pen->page->part ? pen->page->part->kind : PAGE_BLANK) {
    case PAGE_BLANK:
        break;
    case PAGE_TITLE:
        draw_title_page(pen);
        break;
    case PAGE_FRONT:
        draw_front_page(pen);
        break;
    case PAGE_CONTENTS:
        draw_contents(pen);
        break;
    case PAGE_RULES:
        draw_rules(pen);
        break;
    case PAGE_OPENING:
        draw_opening(pen);
        break;
    case PAGE_PUZZLES:
    case PAGE_ANSWERS:
        draw_grids_page(pen);
        break;
    case PAGE_BARE:
        draw_entry(pen, pen->page->slots[0]);
        break;
    }
}
