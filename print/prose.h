/* Running text, broken into lines and pages. */
#ifndef NONET_PRINT_PROSE_H
#define NONET_PRINT_PROSE_H

#include "type.h"

typedef struct prose prose;

/* Each page is a column of this width and height. `size` is that of the body text. */
prose *prose_create(typesetter *type, double size, double width, double height);
void prose_free(prose *text);

void prose_add_heading(prose *text, const char *heading);
void prose_add_paragraph(prose *text, const char *paragraph);

/* Adds a file of plain text, as docs/print.md describes it. */
void prose_add_file(prose *text, const char *path);

/* Keeps the rest of the last page for a figure, or a new page if less than `least` is left. */
void prose_end_with_figure(prose *text, double least);
double prose_figure_top(const prose *text);

size_t prose_pages(const prose *text);

/* Whether the installed fonts have every character. */
bool prose_is_whole(const prose *text);

/* Draws page `page`, from 0, with its top left corner at (x, y). */
void prose_draw(const prose *text, cairo_t *canvas, size_t page, double x, double y);

#endif
