/* Lettering: words through Pango, and the digits of grids as ready-made glyphs. */
#ifndef NONET_PRINT_TYPE_H
#define NONET_PRINT_TYPE_H

#include "book.h"

#include <cairo.h>

typedef struct typesetter typesetter;

typedef enum font_weight { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHTS } font_weight;

/* The share of a line's width that lies to the left of its anchor, in halves. */
typedef enum text_alignment { ALIGN_LEFT = 0, ALIGN_CENTRE = 1, ALIGN_RIGHT = 2 } text_alignment;

typedef struct lettering {
    double size;
    font_weight weight;
    text_alignment alignment;
    double widest; /* longer text is cut short with an ellipsis; 0 for no limit */
    int lines;     /* how many it may take before that; 0 means one */
} lettering;

/* NULL when the system has no font with digits. */
typesetter *typesetter_create(void);
void typesetter_free(typesetter *type);

/* Whether the installed fonts, between them, have every character. */
bool can_set(typesetter *type, const char *words);

/* Sets plain text, never markup, with its last line on `baseline`. */
void set_text(typesetter *type, cairo_t *canvas, const char *words, lettering style, double x,
              double baseline);

/* Centres each digit in its cell, in reading order, and in bold where `bold` has a digit too. */
void set_digits(typesetter *type, cairo_t *canvas, const nonet_grid *digits, const nonet_grid *bold,
                slot place);

#endif
