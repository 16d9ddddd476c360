#include "fonts.h"

#include "chance.h"

#include <ft2build.h>
#include <math.h>
#include FT_FREETYPE_H

/* A glyph is kept at two sizes, in the middle of a square that is 4/3 of its height. */
enum { GLYPH_HEIGHT = CANVAS_SIDE * 3 / 4, SMALL_SIDE = 24, MAX_FONTS = 400 };

struct font {
    canvas large[9];
    float small[9][SMALL_SIDE * SMALL_SIDE];
};

static font *fonts[FONT_KINDS][MAX_FONTS];
static int counts[FONT_KINDS];

static bool render(FT_Face face, int digit, long size) {
    FT_UInt index = FT_Get_Char_Index(face, '0' + digit);
    return index && !FT_Set_Char_Size(face, 0, size, 72, 72) &&
           !FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) &&
           face->glyph->bitmap.rows > 0;
}

static bool load_glyph(FT_Face face, int digit, canvas *glyph) {
    long trial_size = 100L * 64;
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    if (!render(face, digit, trial_size) ||
        !render(face, digit, trial_size * GLYPH_HEIGHT / bitmap->rows)) {
        return false;
    }
    int left = (CANVAS_SIDE - (int)bitmap->width) / 2;
    int top = (CANVAS_SIDE - (int)bitmap->rows) / 2;
    for (int y = 0; y < CANVAS_SIDE; y++) {
        for (int x = 0; x < CANVAS_SIDE; x++) {
            bool inside =
                (unsigned)(x - left) < bitmap->width && (unsigned)(y - top) < bitmap->rows;
            int cover = inside ? bitmap->buffer[(y - top) * bitmap->pitch + x - left] : 0;
            glyph->grey[y * CANVAS_SIDE + x] = (float)cover / 255;
        }
    }
    /* Soft edges are what lets a threshold thicken or thin the strokes. */
    blur(glyph, 0.016f, 0.016f);
    return true;
}

bool load_font(const char *path, bool is_handwriting) {
    static FT_Library library;
    FT_Face face;
    if ((!library && FT_Init_FreeType(&library)) || FT_New_Face(library, path, 0, &face)) {
        return false;
    }
    font_kind kind = face->style_flags & FT_STYLE_FLAG_ITALIC ? FONT_ITALIC : FONT_UPRIGHT;
    kind = is_handwriting ? FONT_HAND : kind;
    font *loaded = malloc(sizeof *loaded);
    bool is_whole = loaded && counts[kind] < MAX_FONTS;
    for (int i = 0; i < 9 && is_whole; i++) {
        is_whole = load_glyph(face, i + 1, &loaded->large[i]);
        if (is_whole) {
            resize(loaded->large[i].grey, CANVAS_SIDE, loaded->small[i], SMALL_SIDE);
        }
    }
    FT_Done_Face(face);
    if (!is_whole) {
        free(loaded);
        return false;
    }
    fonts[kind][counts[kind]++] = loaded;
    return true;
}

int font_count(font_kind kind) {
    return counts[kind];
}

const font *random_font(font_kind kind) {
    return fonts[kind][below(counts[kind])];
}

static float cover_of(const float *glyph, int side, point at) {
    float x = (at.x * 0.75f + 0.5f) * (float)side - 0.5f;
    float y = (at.y * 0.75f + 0.5f) * (float)side - 0.5f;
    if (x < 0 || y < 0 || x >= (float)side - 1 || y >= (float)side - 1) {
        return 0;
    }
    const float *near = glyph + (int)y * side + (int)x;
    x -= floorf(x);
    y -= floorf(y);
    return (near[0] * (1 - x) + near[1] * x) * (1 - y) +
           (near[side] * (1 - x) + near[side + 1] * x) * y;
}

void draw_glyph(canvas *page, const font *face, int digit, placement at, float boldness,
                float grey) {
    bool is_small = length(at.down) < 0.33f;
    const float *glyph = is_small ? face->small[digit - 1] : face->large[digit - 1].grey;
    int side = is_small ? SMALL_SIDE : CANVAS_SIDE;
    float gain = is_small ? 1.2f + 0.3f * boldness : 1.6f + 1.8f * greater(boldness, 0);
    float threshold = is_small ? 0 : 0.12f - 0.12f * boldness;
    point reach = {fabsf(at.across.x) + fabsf(at.down.x), fabsf(at.across.y) + fabsf(at.down.y)};
    area pixels = area_around(at.middle, times(reach, 0.58f));
    float inverse = 1 / cross(at.across, at.down);
    for (int y = pixels.top; y < pixels.bottom; y++) {
        for (int x = pixels.left; x < pixels.right; x++) {
            point off = minus(place_of(x, y), at.middle);
            point inside = {cross(off, at.down) * inverse, cross(at.across, off) * inverse};
            paint(page, x, y, grey,
                  clamp((cover_of(glyph, side, inside) - threshold) * gain, 0, 1));
        }
    }
}
