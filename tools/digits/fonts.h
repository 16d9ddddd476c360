/* Digits from font files. */
#ifndef NONET_TOOLS_FONTS_H
#define NONET_TOOLS_FONTS_H

#include "canvas.h"

typedef enum font_kind { FONT_UPRIGHT, FONT_ITALIC, FONT_HAND, FONT_KINDS } font_kind;

typedef struct font font;

/* False when the file cannot be read or lacks a digit. */
bool load_font(const char *path, bool is_handwriting);

int font_count(font_kind kind);
const font *random_font(font_kind kind);

/* `boldness` runs from -1 to 1, and 0 leaves the strokes as they were designed. */
void draw_glyph(canvas *page, const font *face, int digit, placement at, float boldness,
                float grey);

#endif
