/* Draws text: words through Pango, and the digits of grids as ready-made glyphs. */
#ifndef NONET_PRINT_TYPE_H
#define NONET_PRINT_TYPE_H

#include <pango/pangocairo.h>
#include <stdbool.h>

typedef struct typesetter typesetter;

typedef enum font_weight { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHTS } font_weight;

/* The share of a line's width that lies to the left of its anchor, in halves. */
typedef enum text_alignment { ALIGN_LEFT = 0, ALIGN_CENTRE = 1, ALIGN_RIGHT = 2 } text_alignment;

typedef struct text_style {
    double size;
    font_weight weight;
    text_alignment alignment;
    double widest; /* longer text is cut short with an ellipsis; 0 for no limit */
    int lines;     /* how many it may take before that; 0 means one */
} text_style;

/* `family` may be NULL for the usual one. Fails if it is not installed, or has no digits. */
typesetter *typesetter_create(const char *family);
void typesetter_free(typesetter *type);

/* Whether the installed fonts, between them, have every character. */
bool has_glyphs(typesetter *type, const char *words);

typedef struct text_extent {
    double width, last_baseline;
} text_extent;

/* Draws plain text, never markup, with its first line on `baseline`. */
text_extent draw_text(typesetter *type, cairo_t *canvas, const char *words, text_style style,
                      double x, double baseline);

double text_width(typesetter *type, const char *words, text_style style);

/* Whether draw_text would cut the text short; and the first that it has, or NULL. */
bool would_be_cut(typesetter *type, const char *words, text_style style);
const char *first_text_cut(const typesetter *type);

/* Breaks plain text into as many lines as it needs. The caller owns the result. */
PangoLayout *lay_out_paragraph(typesetter *type, const char *words, text_style style);

/* Centres a digit on a point. */
void draw_digit(typesetter *type, cairo_t *canvas, int digit, text_style style, double x, double y);

/* The same for any short text. */
void draw_symbol(typesetter *type, cairo_t *canvas, const char *symbol, text_style style, double x,
                 double y);

#endif
