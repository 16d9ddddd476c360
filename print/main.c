/* nonet-print: takes the arguments of `nonet print`, and writes the book. */
#include "gather.h"
#include "render.h"
#include "shared/output.h"
#include "shared/progress.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LONGEST_TITLE = 300 };

/* Unicode sets these aside for a program's own use, and cairo refuses them. */
static bool is_noncharacter(gunichar character) {
    return (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
}

/* One line of plain text, for the caller to free. */
static char *tidy_title(const char *title) {
    if (!g_utf8_validate(title, -1, NULL)) {
        fail("the title is not UTF-8 text");
    }
    if (g_utf8_strlen(title, -1) > LONGEST_TITLE) {
        fail("the title is longer than %d characters", LONGEST_TITLE);
    }
    GString *line = g_string_new("");
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool breaks = g_unichar_iscntrl(character) || character == 0x2028 || character == 0x2029;
        if (!is_noncharacter(character)) {
            g_string_append_unichar(line, breaks ? ' ' : character);
        }
    }
    return g_strstrip(g_string_free(line, FALSE));
}

static void render_picture(const print_request *request, const book_plan *book, typesetter *type,
                           size_t number) {
    if (request->type == FILE_SVG) {
        render_svg(book, type, number);
    } else {
        render_png(book, type, number, (int)request->dpi);
    }
}

/* The file that was named comes last, so that it stands for a run that is complete. */
static void write_pictures(const print_request *request, const book_plan *book, typesetter *type,
                           size_t first, size_t last) {
    const char *path = request->arguments.output;
    const char *extension = strrchr(path, '.');
    int stem = (int)(extension - path);
    for (size_t number = first + 1; number <= last; number++) {
        char *numbered = g_strdup_printf("%.*s-%zu%s", stem, path, number, extension);
        output_open(numbered);
        render_picture(request, book, type, number);
        output_commit();
        g_free(numbered);
    }
    output_open(path);
    render_picture(request, book, type, first);
    output_commit();
    if (last > first) {
        say("%zu pages: page 1 is %s, and page N is %.*s-N%s", last, path, stem, path, extension);
    }
}

static void write_book(const print_request *request, const book_plan *book) {
    size_t pages = page_count(book);
    if (request->only_page > pages) {
        fail("there is no page %" PRIu64 ": the last is page %zu", request->only_page, pages);
    }
    size_t first = request->only_page ? request->only_page : 1;
    size_t last = request->only_page ? request->only_page : pages;

    typesetter *type = typesetter_create();
    if (!type) {
        fail("this system has no font to print with: install fonts-inter");
    }
    if (!can_set(type, book->title)) {
        say("no installed font has all of the title, so some of it shows as boxes: install "
            "fonts-noto-core or fonts-noto-cjk");
    }
    progress_start();
    if (request->type == FILE_PDF) {
        output_open(request->arguments.output);
        render_pdf(book, type, first, last);
        output_commit();
    } else {
        write_pictures(request, book, type, first, last);
    }
    progress_stop();
    typesetter_free(type);
}

int main(int argc, char **argv) {
    print_request request = parse_print_request(argc, argv);
    char *title = tidy_title(request.title);
    book_plan book = {.first_number = request.first_number,
                      .title = title,
                      .paper = paper_of(request.paper),
                      .per_page = request.per_page,
                      .gutter = request.gutter_given ? (double)request.gutter * POINTS_PER_MM : -1,
                      .answers = request.answers,
                      .title_page = request.title_page};
    exit_status status = gather_entries(&book, &request.arguments);
    if (status == STATUS_SUCCESS) {
        write_book(&request, &book);
    } else {
        say("nothing was printed");
    }
    free(book.entries);
    g_free(title);
    return status;
}
