#include "commands/print.h"

#include "commands/commands.h"
#include "output/output.h"
#include "system/installed.h"
#include "system/report.h"

#include <stdlib.h>
#include <strings.h>

static const double SMALLEST_PAPER = 3 * POINTS_PER_INCH, LARGEST_PAPER = 48 * POINTS_PER_INCH;

/* These take 4 bytes each while a picture is drawn. */
enum { FEWEST_PIXELS = 90, MOST_PIXELS_ACROSS = 16000 };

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

/* Reads a number such as 8.5 and its unit, and moves past them. `*unit` is in points, and stays as
 * it is if none is written. Returns 0 if there is no number. */
static double read_length(const char **at, double *unit) {
    static const struct {
        const char *name;
        double points;
    } units[] = {{"mm", POINTS_PER_MM},
                 {"cm", 10 * POINTS_PER_MM},
                 {"in", POINTS_PER_INCH},
                 {"\"", POINTS_PER_INCH},
                 {"pt", 1}};
    /* A copy, since strtod would take the x of 0x9 for its own. */
    char digits[16] = "";
    *at += strspn(*at, " ");
    size_t length = strspn(*at, "0123456789.");
    char *end = memcpy(digits, *at, length < sizeof digits ? length : 0);
    double number = strtod(digits, &end);
    *at += end - digits;
    *at += strspn(*at, " ");
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        if (strncasecmp(*at, units[i].name, strlen(units[i].name)) == 0) {
            *unit = units[i].points;
            *at += strlen(units[i].name);
            *at += strspn(*at, " ");
            break;
        }
    }
    return number;
}

static void read_paper(const char *paper, print_request *request) {
    const char *at = strcasecmp(paper, "a4") == 0       ? "210x297"
                     : strcasecmp(paper, "a5") == 0     ? "148x210"
                     : strcasecmp(paper, "letter") == 0 ? "8.5x11"
                                                        : paper;
    double width_unit = 0;
    double width = read_length(&at, &width_unit);
    at += *at == 'x' || *at == 'X' ? 1 : strncmp(at, "×", strlen("×")) == 0 ? strlen("×") : 0;
    double unit = width_unit;
    double height = read_length(&at, &unit);
    if (*at || width == 0 || height == 0) {
        fail_usage(&print_command,
                   "--paper takes a4, a5, letter, or a size such as 6x9 or 170x240mm, not '%s'",
                   paper);
    }
    if (unit == 0) {
        unit = width * POINTS_PER_INCH > LARGEST_PAPER ? POINTS_PER_MM : POINTS_PER_INCH;
    }
    request->width = width * (width_unit ? width_unit : unit);
    request->height = height * unit;
    if (request->width < SMALLEST_PAPER || request->height < SMALLEST_PAPER ||
        request->width > LARGEST_PAPER || request->height > LARGEST_PAPER) {
        fail_usage(&print_command, "each side of the paper must be 3 to 48 inches, unlike '%s'",
                   paper);
    }
}

/* Outside a PNG, a pixel is drawn as a point. */
static void read_bare_size(const char *size, print_request *request) {
    const char *at = size;
    double unit = 0;
    double side = read_length(&at, &unit);
    request->in_pixels = unit == 0;
    bool fits = side * unit >= POINTS_PER_INCH && side * unit <= LARGEST_PAPER;
    if (request->in_pixels) {
        at += strcasecmp(at, "px") == 0 ? strlen("px") : 0;
        unit = request->file_type == FILE_PNG ? POINTS_PER_INCH / (double)request->dpi : 1;
        fits = side >= FEWEST_PIXELS && side <= 10000 && side == (int)side;
    }
    if (*at || !fits) {
        fail_usage(&print_command,
                   "--size takes %d to 10000 pixels, or 1 to 48 inches as in 4in or 90mm, not '%s'",
                   FEWEST_PIXELS, size);
    }
    request->width = request->height = side * unit;
}

static void check_pixels(const print_request *request) {
    double longer = request->width > request->height ? request->width : request->height;
    if (request->file_type == FILE_PNG &&
        longer / POINTS_PER_INCH * (double)request->dpi > MOST_PIXELS_ACROSS) {
        fail_usage(&print_command, "a PNG may be %d pixels across at most; lower --dpi",
                   MOST_PIXELS_ACROSS);
    }
}

print_request parse_print_request(int argc, char **argv) {
    static const char *const layouts[] = {"1", "2", "4", "6", NULL};
    static const char *const answer_layouts[] = {"1", "2", "4", "6", "9", "12", NULL};
    static const char *const papers[] = {"a4", "a5", "letter", "6x9", NULL};
    print_request request = {.first_number = 1, .first_page = 1, .dpi = 300};
    int layout = 0;
    int answer_layout = -1;
    const char *paper = "a4";
    const char *size = NULL;
    bool book = false;
    bool paged = false; /* an option that only pages have a use for was given */
    const option options[] = {
        {"per-page", 0, "N", "1, 2, 4 or 6 puzzles on a page (default 1)", .choice = &layout,
         .choices = layouts, .given = &paged},
        {"paper", 0, "PAPER", "a4 (the default), a5, letter, or WxH such as 6x9 or 170x240mm",
         .string = &paper, .choices = papers, .given = &paged},
        {"answers", 0, NULL, "put the solutions at the back", .flag = &request.answers},
        {"answers-per-page", 0, "N", "1, 2, 4, 6, 9 or 12 (default: to suit the paper)",
         .choice = &answer_layout, .choices = answer_layouts, .given = &paged},
        {"title", 0, "TEXT", "head each page of puzzles with TEXT", .string = &request.title,
         .given = &paged},
        {"subtitle", 0, "TEXT", "put TEXT under the title of a title page",
         .string = &request.subtitle, .given = &paged},
        {"author", 0, "NAME", "name the author, on the title page or else in the head",
         .string = &request.author, .given = &paged},
        {"title-page", 0, NULL, "open with a title page, and start each part on a right-hand page",
         .flag = &request.title_page, .given = &paged},
        {"front", 0, "FILE", "put this plain text on pages at the front",
         .string = &request.front_file, .given = &paged},
        {"rules", 0, NULL, "add a page that explains the rules", .flag = &request.rules,
         .given = &paged},
        {"sections", 0, NULL,
         "group the puzzles by level or by kind, with opening pages and contents",
         .flag = &request.sections, .given = &paged},
        {"book", 0, NULL, "the same as --title-page --rules --sections --answers", .flag = &book,
         .given = &paged},
        {"large-print", 0, NULL, "set nothing smaller than 16 pt, answers included",
         .flag = &request.large_print},
        {"print-shop", 0, NULL,
         "as Amazon KDP asks: no line under 0.75 pt, no type under 7 pt, no bookmarks or metadata",
         .flag = &request.print_shop},
        {"symbols", 0, "TEXT", "letters or pictures in place of the digits, such as ABCD",
         .string = &request.symbols},
        {"name-line", 0, NULL, "put a line for the solver's name on each page of puzzles",
         .flag = &request.name_line, .given = &paged},
        {"font", 0, "NAME", "use this installed typeface (default: Inter)",
         .string = &request.font},
        {"words", 0, "FILE", "replace the printed words, as for another language",
         .string = &request.words_file, .given = &paged},
        {"list-words", 0, NULL, "print those words as a file to edit, and do nothing else",
         .flag = &request.list_words},
        {"gutter", 0, "MM", "add MM millimetres at the binding (default: to suit the page count)",
         .number = &request.gutter, .most = 30, .given = &request.gutter_given},
        {"first-number", 0, "N", "number the puzzles from N (default 1)",
         .number = &request.first_number, .most = 999999, .given = &paged},
        {"first-page", 0, "N", "number the pages from N (default 1)", .number = &request.first_page,
         .least = 1, .most = 99999, .given = &paged},
        {"page", 0, "N", "write only the Nth page", .number = &request.only_page, .least = 1},
        {"bare", 0, NULL, "write each grid alone, as a square file of its own",
         .flag = &request.bare},
        {"size", 0, "SIZE", "the side of a bare grid: pixels, or as in 90mm (default: 4in)",
         .string = &size},
        {"dpi", 0, "N", "give a PNG N dots an inch (default 300)", .number = &request.dpi,
         .least = 36, .most = 1200},
        {0},
    };
    request.arguments = parse_arguments(&print_command, options, argc, argv);
    if (request.list_words) {
        return request;
    }
    request.file_type = type_of_file(request.arguments.output);
    request.per_page = (int)strtol(layouts[layout], NULL, 10);
    if (answer_layout >= 0) {
        request.answers_per_page = (int)strtol(answer_layouts[answer_layout], NULL, 10);
    }
    request.answers |= book || answer_layout >= 0;
    request.title_page |= book || request.subtitle;
    request.rules |= book;
    request.sections |= book;
    if (request.bare && (paged || request.gutter_given)) {
        fail_usage(&print_command, "--bare draws no page, so it takes no paper, title or layout; "
                                   "--size sets its side");
    }
    if (request.bare) {
        read_bare_size(size ? size : "4in", &request);
    } else if (size) {
        fail_usage(&print_command, "--size is for --bare; pages take --paper");
    } else {
        read_paper(paper, &request);
    }
    check_pixels(&request);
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
                   "written. Two that are equivalent or share a solution get a warning.\n",
    .examples = "  nonet print puzzle.txt -o puzzle.pdf\n"
                "  nonet print puzzle.txt --bare --size 600 --answers -o grid.png\n"
                "  nonet generate -n 6 --size 4 |\n"
                "      nonet print --per-page 6 --symbols ABCD --name-line -o sheet.pdf\n"
                "  nonet generate -n 200 --difficulty hard |\n"
                "      nonet print --per-page 4 --answers -o hard.pdf\n"
                "  nonet generate -n 100 --difficulty easy,medium,hard |\n"
                "      nonet print --book --paper 6x9 --large-print --print-shop -o book.pdf\n",
    .takes = TAKES_INPUT | TAKES_VARIANT | TAKES_OUTPUT | TAKES_THREADS | TAKES_TIMEOUT,
    .run = run_print,
};
