/* What `nonet print` asks of nonet-print, the companion that draws. */
#ifndef NONET_CLI_PRINT_H
#define NONET_CLI_PRINT_H

#include "shared/options.h"

typedef enum { FILE_PDF, FILE_SVG, FILE_PNG } file_type;
typedef enum { PAPER_A4, PAPER_LETTER, PAPER_6X9 } paper_size;

typedef struct {
    arguments arguments;
    file_type type;
    int paper; /* a paper_size */
    int per_page;
    const char *title;
    bool answers, title_page, gutter_given;
    uint64_t gutter; /* millimetres */
    uint64_t first_number;
    uint64_t dpi;
    uint64_t only_page; /* 0 for all */
} print_request;

print_request parse_print_request(int argc, char **argv);

#endif
