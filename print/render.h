/* Turns pages of a book into the bytes of a file, and writes them to the open output. */
#ifndef NONET_PRINT_RENDER_H
#define NONET_PRINT_RENDER_H

#include "book.h"

void render_pdf(const book_plan *book, size_t first_page, size_t last_page);

/* These two formats hold a single page. */
void render_svg(const book_plan *book, size_t page_number);
void render_png(const book_plan *book, size_t page_number);

#endif
