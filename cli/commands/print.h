/* What `nonet print` asks of nonet-print, the companion that draws. Lengths are in points. */
#ifndef NONET_CLI_PRINT_H
#define NONET_CLI_PRINT_H

#include "options/options.h"

#define POINTS_PER_INCH 72.0
#define POINTS_PER_MM (POINTS_PER_INCH / 25.4)

typedef enum { FILE_PDF, FILE_SVG, FILE_PNG } file_type;

typedef struct {
    arguments arguments;
    file_type file_type;
    double width, height; /* of the paper, or of a bare grid */
    bool in_pixels;       /* the size was given so, and an SVG should say so too */
    int per_page;
    int answers_per_page; /* 0 to suit the paper */
    bool answers, title_page, sections, rules, large_print, print_shop, bare, list_words, name_line;
    const char *title, *subtitle, *author; /* NULL when not given, as are the next four */
    const char *font, *front_file, *words_file, *symbols;
    bool gutter_given;
    uint64_t gutter; /* millimetres */
    uint64_t first_number, first_page;
    uint64_t dpi;
    uint64_t only_page; /* counted from 1 in the file; 0 for all */
} print_request;

print_request parse_print_request(int argc, char **argv);

#endif
