/* nonet-print: takes the arguments of `nonet print`, and writes the book. */
#include "commands/commands.h"
#include "front.h"
#include "gather.h"
#include "output/output.h"
#include "pages.h"
#include "prose.h"
#include "render.h"
#include "repeats.h"
#include "system/progress.h"
#include "text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { FEWEST_PAGES = 24 }; /* that Amazon KDP binds */

/* Pages count from 1 here, whatever is printed on them. */
static void write_file(const char *path, const book_plan *book, size_t first, size_t last) {
    size_t before = book->first_page - 1;
    output_open(path);
    switch (book->request->file_type) {
    case FILE_PDF:
        render_pdf(book, before + first, before + last);
        break;
    case FILE_SVG:
        render_svg(book, before + first);
        break;
    case FILE_PNG:
        render_png(book, before + first);
        break;
    }
    output_commit();
}

/* The file that was named comes last, so that it stands for a run that is complete. */
static void write_file_a_page(const book_plan *book, size_t first, size_t last) {
    const char *path = book->request->arguments.output;
    const char *extension = strrchr(path, '.');
    int stem = (int)(extension - path);
    for (size_t number = first + 1; number <= last; number++) {
        char *numbered = g_strdup_printf("%.*s-%zu%s", stem, path, number, extension);
        write_file(numbered, book, number, number);
        g_free(numbered);
    }
    write_file(path, book, first, first);
    bool bare = book->request->bare;
    if (last > first && !(bare && book->count == 1)) {
        const char *noun = bare ? "grid" : "page";
        say("%zu %ss: %s 1 is %s, and %s N is %.*s-N%s", last, noun, noun, path, noun, stem, path,
            extension);
    }
}

static void write_book(const book_plan *book) {
    const print_request *request = book->request;
    if (request->only_page > book->page_count) {
        fail("there is no page %" PRIu64 ": the last is page %zu%s", request->only_page,
             book->page_count, book->first_page > 1 ? ", counting from 1" : "");
    }
    size_t first = request->only_page ? request->only_page : 1;
    size_t last = request->only_page ? request->only_page : book->page_count;
    const char *path = request->arguments.output;
    progress_start();
    if (request->file_type == FILE_PDF && (!request->bare || strcmp(path, "-") == 0)) {
        write_file(path, book, first, last);
    } else {
        write_file_a_page(book, first, last);
    }
    progress_stop();
    if (first_text_cut(book->type)) {
        say("warning: text that is too long for its place ends in an ellipsis, first '%s'",
            first_text_cut(book->type));
    }
}

static void warn_unless(bool is_whole, const char *what) {
    if (!is_whole) {
        say("no installed font has all of the %s, so some of it shows as boxes: install "
            "fonts-noto-core, fonts-noto-cjk or fonts-noto-color-emoji",
            what);
    }
}

static void warn_of_missing_characters(const book_plan *book) {
    warn_unless(has_glyphs(book->type, book->title), "title");
    warn_unless(has_glyphs(book->type, book->subtitle), "subtitle");
    warn_unless(has_glyphs(book->type, book->author), "author's name");
    warn_unless(!book->front || prose_is_whole(book->front), "front text");
    bool has_words = true;
    for (word_id id = 0; id < WORDS; id++) {
        has_words &= !book->words.replaced[id] || has_glyphs(book->type, book->words.replaced[id]);
    }
    warn_unless(has_words, "wording");
    warn_unless(!book->symbols || has_glyphs(book->type, book->request->symbols), "symbols");
    bool has_captions = true;
    for (size_t i = 0; i < book->count && has_captions; i++) {
        has_captions = !book->entries[i].title || has_glyphs(book->type, book->entries[i].title);
    }
    warn_unless(has_captions, "puzzles' titles");
}

static bool is_for_binding(const print_request *request) {
    return request->print_shop && !request->bare && request->file_type == FILE_PDF &&
           !request->only_page;
}

/* For whoever makes the cover. Amazon KDP gives these thicknesses for a page, in inches. */
static void tell_spine(const book_plan *book) {
    const double white = 0.002252;
    const double cream = 0.0025;
    size_t pages = book->first_page - 1 + book->page_count;
    if (is_for_binding(book->request) && pages >= FEWEST_PAGES) {
        say("%zu pages: the spine is %.3f in (%.1f mm) wide on white paper, and %.3f in (%.1f mm) "
            "on cream",
            pages, (double)pages * white, (double)pages * white * 25.4, (double)pages * cream,
            (double)pages * cream * 25.4);
    }
}

/* Of black ink on white paper, in inches. Larger sheets make thinner books. */
static int most_shop_pages(double width, double height) {
    if (width > 8.3) {
        return 590;
    }
    if (width > 8.05) {
        return height > 8.3 ? 780 : 800;
    }
    return 828;
}

/* Only warnings, since other shops differ, and the file may be one part of a book. */
static void warn_of_shop_limits(const book_plan *book) {
    const print_request *request = book->request;
    if (!is_for_binding(request)) {
        return;
    }
    double width = round(request->width / POINTS_PER_INCH * 100) / 100;
    double height = round(request->height / POINTS_PER_INCH * 100) / 100;
    int most_pages = most_shop_pages(width, height);
    if (width < 4 || width > 8.5 || height < 6 || height > 11.69) {
        say("warning: Amazon KDP takes paper of 4 to 8.5 by 6 to 11.69 inches, and this is %g by "
            "%g",
            width, height);
    } else if ((book->first_page == 1 && book->page_count < FEWEST_PAGES) ||
               book->first_page - 1 + book->page_count > (size_t)most_pages) {
        say("warning: Amazon KDP binds %d to %d pages of this size, and this has %zu", FEWEST_PAGES,
            most_pages, book->first_page - 1 + book->page_count);
    }
    double lacking = inside_margin_lacking(book);
    if (lacking > 0) {
        say("warning: for this many pages Amazon KDP asks for %.0f mm more --gutter",
            ceil(lacking / POINTS_PER_MM));
    }
}

static exit_status print_book(book_plan *book) {
    const print_request *request = book->request;
    book->type = typesetter_create(request->font);
    compose_front_matter(book);
    exit_status status = gather_entries(book);
    if (status == STATUS_SUCCESS) {
        warn_of_repeats(book);
        compose_rules(book);
        paginate(book);
        warn_of_missing_characters(book);
        warn_of_shop_limits(book);
        write_book(book);
        tell_spine(book);
    } else {
        say("nothing was printed");
    }
    prose_free(book->front);
    prose_free(book->rules);
    typesetter_free(book->type);
    for (size_t i = 0; i < book->count; i++) {
        g_free(book->entries[i].title);
        free(book->entries[i].puzzle);
        free(book->entries[i].solution);
    }
    free(book->entries);
    return status;
}

static exit_status write_words(const book_plan *book, const nonet_value *key) {
    nonet_buffer list = {0};
    list_words(&list, &book->words, key);
    output_open(book->request->arguments.output);
    output_text(&list);
    output_commit();
    nonet_buffer_free(&list);
    return STATUS_SUCCESS;
}

/* It lasts until the request is next asked. */
static const nonet_value *whole_key(nonet_request *drawing) {
    nonet_sudoku *empty = allocated(nonet_sudoku_create());
    nonet_request_set(drawing, "all", "true");
    const nonet_value *data = allocated((void *)nonet_result_data(nonet_ask(drawing, empty, NULL)));
    nonet_request_set(drawing, "all", NULL);
    nonet_sudoku_free(empty);
    return nonet_member(data, "key");
}

int main(int argc, char **argv) {
    print_request request = parse_print_request(argc, argv);
    book_plan book = {.request = &request,
                      .title = tidy_argument(request.title, "title"),
                      .subtitle = tidy_argument(request.subtitle, "subtitle"),
                      .author = tidy_argument(request.author, "author's name")};
    book.symbols = request.symbols ? split_symbols(request.symbols) : NULL;
    book.drawing = start_request(&(arguments){.command = &print_command}, "drawing");
    const nonet_value *key =
        request.words_file || request.list_words ? whole_key(book.drawing) : NULL;
    if (request.words_file) {
        read_words(&book.words, request.words_file, key);
    }
    exit_status status = request.list_words ? write_words(&book, key) : print_book(&book);
    nonet_request_free(book.drawing);
    g_strfreev(book.symbols);
    free_words(&book.words);
    g_free(book.title);
    g_free(book.subtitle);
    g_free(book.author);
    return status;
}
