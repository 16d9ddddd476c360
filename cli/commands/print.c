#include "commands/print.h"

#include "commands/commands.h"
#include "shared/installed.h"
#include "shared/output.h"
#include "shared/report.h"

#include <strings.h>

static file_type type_of_file(const char *path) {
    static const char *const extensions[] = {
        [FILE_PDF] = ".pdf", [FILE_SVG] = ".svg", [FILE_PNG] = ".png"};
    if (!path) {
        fail_usage(&print_command, "name the file to write, as in '-o puzzles.pdf'");
    }
    if (output_is_terminal(path)) {
        fail_usage(&print_command, "'-o -' would write a PDF to the terminal");
    }
    const char *extension = strcmp(path, "-") == 0 ? ".pdf" : strrchr(path, '.');
    for (file_type type = FILE_PDF; extension && type <= FILE_PNG; type++) {
        if (strcasecmp(extension, extensions[type]) == 0) {
            return type;
        }
    }
    fail_usage(&print_command, "the name of the file must end in .pdf, .svg or .png, not '%s'",
               path);
}

print_request parse_print_request(int argc, char **argv) {
    static const char *const layouts[] = {"1", "2", "4", "6", NULL};
    static const char *const papers[] = {
        [PAPER_A4] = "a4", [PAPER_LETTER] = "letter", [PAPER_6X9] = "6x9", NULL};
    print_request request = {.paper = PAPER_A4, .title = "", .first_number = 1, .dpi = 300};
    int layout = 0;
    const option options[] = {
        {"per-page", 0, "N", "1, 2, 4 or 6 puzzles on a page (default 1)", .choice = &layout,
         .choices = layouts},
        {"paper", 0, "PAPER", "a4, letter or 6x9 (default: a4)", .choice = &request.paper,
         .choices = papers},
        {"answers", 0, NULL, "put the solutions at the back", .flag = &request.answers},
        {"title", 0, "TEXT", "head each page of puzzles with TEXT", .string = &request.title},
        {"title-page", 0, NULL, "open with a title page, and start each part on a right-hand page",
         .flag = &request.title_page},
        {"gutter", 0, "MM", "add MM millimetres at the binding (default: to suit the page count)",
         .number = &request.gutter, .most = 30, .given = &request.gutter_given},
        {"first-number", 0, "N", "number the puzzles from N (default 1)",
         .number = &request.first_number, .most = 999999},
        {"page", 0, "N", "write only page N", .number = &request.only_page, .least = 1},
        {"dpi", 0, "N", "give a PNG N dots an inch (default 300)", .number = &request.dpi,
         .least = 36, .most = 1200},
        {0},
    };
    request.arguments = parse_arguments(&print_command, options, argc, argv);
    request.per_page = layouts[layout][0] - '0';
    request.type = type_of_file(request.arguments.output);
    return request;
}

static int run_print(int argc, char **argv) {
    char **as_typed = copy_of_words(argc, argv);
    parse_print_request(argc, argv);
    run_companion("nonet-print", as_typed);
    fail("printing needs nonet-print, which was not built: install pkgconf, libcairo2-dev and "
         "libpango1.0-dev, and build again");
}

const command print_command = {
    .name = "print",
    .summary = "lay puzzles out as PDF, SVG or PNG",
    .description = "Lay the puzzles out on pages, each numbered and marked with its level. The\n"
                   "extension of -o FILE chooses PDF, SVG or PNG. The last two hold one page, so\n"
                   "page 2 of a.png goes to a-2.png. Unless every puzzle is proper, nothing is\n"
                   "written.\n",
    .examples = "  nonet print puzzle.txt -o puzzle.pdf\n"
                "  nonet generate -n 200 --difficulty hard |\n"
                "      nonet print --per-page 4 --answers -o book.pdf\n",
    .takes = TAKES_INPUT | TAKES_OUTPUT | TAKES_THREADS,
    .run = run_print,
};
