#include "front.h"

#include "pages.h"
#include "prose.h"

#include <math.h>

static prose *new_prose(const book_plan *book) {
    rectangle column = text_column(book);
    return prose_create(book->type, body_size(book), column.width, column.height);
}

static double least_example_side(const book_plan *book) {
    return side_for_digits(type_size(book, 9));
}

void compose_front_matter(book_plan *book) {
    if (book->request->front_file) {
        book->front = new_prose(book);
        prose_add_file(book->front, book->request->front_file);
    }
}

/* The page's own rules and example are the classic ones. */
static bool is_all_classic(const book_plan *book) {
    for (size_t i = 0; i < book->count; i++) {
        if (book->entries[i].rules) {
            return false;
        }
    }
    return true;
}

void compose_rules(book_plan *book) {
    if (!book->request->rules) {
        return;
    }
    bool has_example = is_all_classic(book);
    book->rules = new_prose(book);
    prose_add_heading(book->rules, word(&book->words, WORD_RULES));
    prose_add_paragraph(book->rules,
                        word(&book->words, has_example ? WORD_RULES_GOAL : WORD_RULES_GOAL_MIXED));
    prose_add_paragraph(book->rules, word(&book->words, WORD_RULES_METHOD));
    if (has_example) {
        prose_add_paragraph(book->rules, word(&book->words, WORD_RULES_EXAMPLE));
        prose_end_with_figure(book->rules, least_example_side(book));
    }
}

static rectangle column_on(const page_pen *pen) {
    rectangle frame = pen->page->frame;
    rectangle column = text_column(pen->book);
    column.x = frame.x + (frame.width - column.width) / 2;
    column.y += frame.y;
    return column;
}

static size_t page_in_part(const page_pen *pen) {
    return pen->page->number - pen->page->part->first_page;
}

/* Display type grows with the page. */
static double display_size(const page_pen *pen) {
    rectangle frame = pen->page->frame;
    return fmax(fmin(frame.width, frame.height * 0.8) / 13, type_size(pen->book, 0) * 1.6);
}

/* Centres a few lines, the first on `baseline`, in smaller type if they would not hold the text.
 * Returns the baseline of the last. */
static double draw_centred(const page_pen *pen, const char *text, text_style style,
                           double baseline) {
    rectangle frame = pen->page->frame;
    double smallest = type_size(pen->book, 7);
    style.size = fmax(style.size, smallest);
    style.alignment = ALIGN_CENTRE;
    style.widest = frame.width;
    style.lines = style.lines ? style.lines : 3;
    while (style.size > smallest && would_be_cut(pen->book->type, text, style)) {
        style.size = fmax(style.size * 0.9, smallest);
    }
    return write_text(pen, text, style, frame.x + frame.width / 2, baseline).last_baseline;
}

/* "200 hard puzzles with answers", or "60 puzzles, easy to expert". */
static char *summary_in_english(const book_plan *book, const char *easiest, const char *hardest) {
    const char *answers = book->request->answers ? " with answers" : "";
    if (strcmp(easiest, hardest) != 0) {
        return g_strdup_printf("%zu puzzles%s, %s to %s", book->count, answers, easiest, hardest);
    }
    const char *space = *easiest ? " " : "";
    return book->count == 1
               ? g_strdup_printf("One %s%spuzzle", easiest, space)
               : g_strdup_printf("%zu %s%spuzzles%s", book->count, easiest, space, answers);
}

static char *summary_of(const book_plan *book) {
    int range[2] = {NO_LEVEL, -1};
    for (size_t i = 0; i < book->count; i++) {
        if (book->entries[i].level != NO_LEVEL) {
            range[0] = MIN(range[0], book->entries[i].level);
            range[1] = MAX(range[1], book->entries[i].level);
        }
    }
    const char *names[2] = {"", ""};
    for (int i = 0; i < 2 && range[1] >= 0 && range[1] < NO_LEVEL; i++) {
        bool own = book->words.replaced[WORD_SUMMARY] || book->words.replaced[WORD_EASY + range[i]];
        names[i] = own ? word(&book->words, WORD_EASY + range[i]) : level_names[range[i]];
    }
    if (!book->words.replaced[WORD_SUMMARY]) {
        return summary_in_english(book, names[0], names[1]);
    }
    char count[NUMBER_SIZE];
    g_snprintf(count, sizeof count, "%zu", book->count);
    return word_with_texts(&book->words, WORD_SUMMARY, (const char *[]){count, names[0], names[1]});
}

/* The pattern of a puzzle's givens, if there is room for it between the two heights. */
static void draw_ornament(const page_pen *pen, size_t entry, double top, double bottom) {
    rectangle frame = pen->page->frame;
    double side = fmin(display_size(pen) * 4, bottom - top);
    if (side >= POINTS_PER_INCH * 0.75) {
        nonet_sudoku *sudoku = sudoku_of(&pen->book->entries[entry]);
        draw_grid(pen, (slot){.x = frame.x + (frame.width - side) / 2, .y = top, .side = side},
                  sudoku, (grid_layers){.shaded = nonet_sudoku_view(sudoku).givens});
        nonet_sudoku_free(sudoku);
    }
}

void draw_title_page(const page_pen *pen) {
    const book_plan *book = pen->book;
    rectangle frame = pen->page->frame;
    double size = display_size(pen);
    const char *title = *book->title ? book->title : word(&book->words, WORD_TITLE);
    double baseline =
        draw_centred(pen, title, (text_style){.size = size, .weight = WEIGHT_BOLD, .lines = 5},
                     frame.y + frame.height * 0.27);
    char *subtitle = book->request->subtitle ? g_strdup(book->subtitle) : summary_of(book);
    baseline = draw_centred(pen, subtitle, (text_style){.size = size * 0.42, .lines = 5},
                            baseline + size * 1.25);
    g_free(subtitle);

    double author_baseline = fmax(frame.y + frame.height * 0.84, baseline + size * 1.5);
    draw_ornament(pen, 0, baseline + size * 1.6, author_baseline - size * 1.6);
    draw_centred(pen, book->author, (text_style){.size = size * 0.56, .weight = WEIGHT_BOLD},
                 author_baseline);
}

/* The back of the title page goes without a number, as it does in any book. */
void draw_front_page(const page_pen *pen) {
    rectangle column = column_on(pen);
    prose_draw(pen->book->front, pen->canvas, page_in_part(pen), column.x, column.y);
    if (!pen->book->request->title_page || page_in_part(pen) > 0) {
        draw_page_number(pen);
    }
}

/* "Puzzles 1–100" */
static char *range_of(const book_plan *book, const book_part *part) {
    uint64_t first = book->request->first_number + part->first_entry;
    return word_with_numbers(&book->words, part->entries == 1 ? WORD_PUZZLE : WORD_PUZZLE_RANGE,
                             first, first + part->entries - 1);
}

/* A name and its page, with a line to lead the eye from one to the other. */
static void draw_contents_line(const page_pen *pen, const book_part *part, double baseline) {
    rectangle column = column_on(pen);
    double size = body_size(pen->book);
    char number[NUMBER_SIZE];
    g_snprintf(number, sizeof number, "%zu", part->first_page);
    text_style style = {.size = size, .weight = WEIGHT_BOLD, .alignment = ALIGN_RIGHT};
    double right = column.x + column.width;
    right -= write_text(pen, number, style, right, baseline).width + size / 2;
    style.alignment = ALIGN_LEFT;
    style.widest = right - column.x;
    double width = write_text(pen, part->name, style, column.x, baseline).width;
    if (width + size < style.widest) {
        cairo_move_to(pen->canvas, column.x + width + size / 2, baseline);
        cairo_line_to(pen->canvas, right, baseline);
        cairo_set_line_width(pen->canvas, finest_line(pen->book));
        cairo_stroke(pen->canvas);
    }
}

void draw_contents(const page_pen *pen) {
    const book_plan *book = pen->book;
    rectangle column = column_on(pen);
    double size = body_size(book);
    double baseline = column.y + size * 1.6;
    write_text(pen, word(&book->words, WORD_CONTENTS),
               (text_style){.size = size * 1.6, .weight = WEIGHT_BOLD, .widest = column.width},
               column.x, baseline);

    int named = named_part_count(book);
    /* The second line of each entry goes first when room is short. */
    double pitch = fmin(size * 3.9, (column.height - size * 2.6) / named);
    bool has_ranges = pitch >= size * 3;
    baseline += fmin(size * 3.2, pitch);
    for (const book_part *part = book->parts; part < book->parts + book->part_count; part++) {
        if (!part->name) {
            continue;
        }
        draw_contents_line(pen, part, baseline);
        bool has_range = has_ranges && part->kind == PAGE_OPENING && part[1].kind == PAGE_PUZZLES &&
                         (part->level != NO_LEVEL || book->has_kind_sections);
        if (has_range) {
            char *range = range_of(book, part);
            write_text(pen, range, (text_style){.size = size, .widest = column.width}, column.x,
                       baseline + size * 1.4);
            g_free(range);
        }
        baseline += pitch - (has_ranges && !has_range ? size * 1.4 : 0);
    }
    draw_page_number(pen);
}

void draw_rules(const page_pen *pen) {
    static char example[] = ".......4."
                            "571934286"
                            ".......1."
                            ".......7."
                            ".......3."
                            ".......2."
                            "642....9."
                            "183....5."
                            "957....6.";
    const prose *rules = pen->book->rules;
    rectangle column = column_on(pen);
    prose_draw(rules, pen->canvas, page_in_part(pen), column.x, column.y);
    if (page_in_part(pen) + 1 == prose_pages(rules) && is_all_classic(pen->book)) {
        nonet_sudoku *sudoku = sudoku_of(&(book_entry){.puzzle = example});
        const uint8_t *units = nonet_sudoku_view(sudoku).givens;
        double room = column.height - prose_figure_top(rules);
        double side = fmin(room, fmax(column.width * 0.75, least_example_side(pen->book)));
        slot place = {.x = column.x + (column.width - side) / 2,
                      .y = column.y + prose_figure_top(rules) +
                           fmin(room - side, body_size(pen->book)),
                      .side = side};
        draw_grid(pen, place, sudoku,
                  (grid_layers){.digits = units, .bold = units, .shaded = units});
        nonet_sudoku_free(sudoku);
    }
    draw_page_number(pen);
}

void draw_opening(const page_pen *pen) {
    const book_part *part = pen->page->part;
    rectangle frame = pen->page->frame;
    double size = display_size(pen);
    double baseline =
        draw_centred(pen, part->name, (text_style){.size = size * 1.3, .weight = WEIGHT_BOLD},
                     frame.y + frame.height * 0.36);
    if (part->level != NO_LEVEL) {
        baseline += size * 1.3;
        draw_level_dots(pen, part->level, size,
                        frame.x + (frame.width - level_dots_width(size)) / 2, baseline);
    }
    char *range = range_of(pen->book, part);
    draw_centred(pen, range, (text_style){.size = size * 0.48}, baseline + size * 1.3);
    g_free(range);
}
