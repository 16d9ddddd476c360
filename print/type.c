#include "type.h"

#include "system/report.h"

/* Pango falls back on any other installed font for characters that these lack. */
static const char usual_families[] = "Inter, DejaVu Sans, sans-serif";

/* Digits are measured once at this size, and scaled. */
static const double measured_size = 100;

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOP";
enum { DIGIT_COUNT = sizeof DIGITS - 1 };

typedef struct digit_font {
    cairo_scaled_font_t *font;
    /* x and y lead from the middle of a cell to the glyph's origin. */
    cairo_glyph_t glyphs[DIGIT_COUNT];
} digit_font;

struct typesetter {
    char *families;
    char *first_cut;
    PangoFontMap *fonts;
    PangoContext *context;
    PangoLayout *layout;
    digit_font digits[WEIGHTS];
};

static PangoFontDescription *describe_font(const typesetter *type, double size,
                                           font_weight weight) {
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, type->families);
    pango_font_description_set_weight(font, weight == WEIGHT_BOLD ? PANGO_WEIGHT_SEMIBOLD
                                                                  : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    return font;
}

static bool measure_digits(digit_font *digits) {
    cairo_glyph_t *glyphs = digits->glyphs;
    int count = DIGIT_COUNT;
    if (cairo_scaled_font_text_to_glyphs(digits->font, 0, 0, DIGITS, DIGIT_COUNT, &glyphs, &count,
                                         NULL, NULL, NULL) != CAIRO_STATUS_SUCCESS) {
        return false;
    }
    /* One baseline for all, on which the 8 is centred. */
    cairo_text_extents_t eight;
    cairo_scaled_font_glyph_extents(digits->font, &glyphs[8], 1, &eight);
    for (int digit = 1; digit < DIGIT_COUNT; digit++) {
        cairo_text_extents_t extents;
        cairo_scaled_font_glyph_extents(digits->font, &glyphs[digit], 1, &extents);
        glyphs[digit].x = -extents.x_advance / 2 / measured_size;
        glyphs[digit].y = -(eight.y_bearing + eight.height / 2) / measured_size;
    }
    return glyphs[8].index != 0;
}

static bool load_digits(typesetter *type, font_weight weight) {
    PangoFontDescription *description = describe_font(type, measured_size, weight);
    PangoFont *font = pango_context_load_font(type->context, description);
    pango_font_description_free(description);
    if (!font) {
        return false;
    }
    digit_font *digits = &type->digits[weight];
    digits->font =
        cairo_scaled_font_reference(pango_cairo_font_get_scaled_font((PangoCairoFont *)font));
    g_object_unref(font);
    return digits->font && measure_digits(digits);
}

/* Pango would quietly take another font for one that is missing. */
static bool has_family(PangoFontMap *fonts, const char *name) {
    PangoFontFamily **families = NULL;
    int count = 0;
    pango_font_map_list_families(fonts, &families, &count);
    bool found = g_ascii_strcasecmp(name, "sans-serif") == 0;
    for (int i = 0; i < count && !found; i++) {
        found = g_ascii_strcasecmp(name, pango_font_family_get_name(families[i])) == 0;
    }
    g_free((void *)families);
    return found;
}

typesetter *typesetter_create(const char *family) {
    typesetter *type = g_new0(typesetter, 1);
    type->fonts = pango_cairo_font_map_new();
    if (family && !has_family(type->fonts, family)) {
        fail("no typeface called '%s' is installed; 'fc-list : family' lists those that are",
             family);
    }
    type->families = g_strjoin(", ", family ? family : usual_families, usual_families, NULL);
    type->context = pango_font_map_create_context(type->fonts);

    /* Paper has no pixels to fit, and the desktop's font settings must not reach the page. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(type->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(type->context, FALSE);

    type->layout = pango_layout_new(type->context);
    pango_layout_set_ellipsize(type->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_wrap(type->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(type->layout, PANGO_ALIGN_CENTER);

    if (!load_digits(type, WEIGHT_REGULAR) || !load_digits(type, WEIGHT_BOLD)) {
        if (family) {
            fail("the typeface '%s' has no digits", family);
        }
        fail("this system has no font to print with: install fonts-inter");
    }
    return type;
}

void typesetter_free(typesetter *type) {
    for (int i = 0; i < WEIGHTS; i++) {
        cairo_scaled_font_destroy(type->digits[i].font);
    }
    g_object_unref(type->layout);
    g_object_unref(type->context);
    g_object_unref(type->fonts);
    g_free(type->families);
    g_free(type->first_cut);
    g_free(type);
}

static void fill_layout(const typesetter *type, PangoLayout *layout, const char *words,
                        text_style style) {
    PangoFontDescription *font = describe_font(type, style.size, style.weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(layout, style.widest ? pango_units_from_double(style.widest) : -1);
    pango_layout_set_text(layout, words, -1);
}

static void compose(typesetter *type, const char *words, text_style style) {
    fill_layout(type, type->layout, words, style);
    /* A negative height is a number of lines. */
    pango_layout_set_height(type->layout, style.lines ? -style.lines : -1);
}

PangoLayout *lay_out_paragraph(typesetter *type, const char *words, text_style style) {
    PangoLayout *layout = pango_layout_new(type->context);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    fill_layout(type, layout, words, style);
    return layout;
}

bool has_glyphs(typesetter *type, const char *words) {
    compose(type, words, (text_style){.size = 10, .weight = WEIGHT_BOLD});
    return pango_layout_get_unknown_glyphs_count(type->layout) == 0;
}

static double last_baseline(PangoLayout *layout) {
    PangoLayoutIter *line = pango_layout_get_iter(layout);
    while (!pango_layout_iter_at_last_line(line)) {
        pango_layout_iter_next_line(line);
    }
    double baseline = pango_units_to_double(pango_layout_iter_get_baseline(line));
    pango_layout_iter_free(line);
    return baseline;
}

double text_width(typesetter *type, const char *words, text_style style) {
    compose(type, words, style);
    PangoRectangle extents;
    pango_layout_get_extents(type->layout, NULL, &extents);
    return pango_units_to_double(extents.width);
}

bool would_be_cut(typesetter *type, const char *words, text_style style) {
    compose(type, words, style);
    return pango_layout_is_ellipsized(type->layout);
}

const char *first_text_cut(const typesetter *type) {
    return type->first_cut;
}

text_extent draw_text(typesetter *type, cairo_t *canvas, const char *words, text_style style,
                      double x, double baseline) {
    if (would_be_cut(type, words, style) && !type->first_cut) {
        type->first_cut = g_strdup(words);
    }
    /* Placing by extents, not by Pango's alignment, works alike for right-to-left scripts. */
    PangoRectangle extents;
    pango_layout_get_extents(type->layout, NULL, &extents);
    double width = pango_units_to_double(extents.width);
    double top = baseline - pango_units_to_double(pango_layout_get_baseline(type->layout));
    cairo_move_to(canvas, x - pango_units_to_double(extents.x) - width * style.alignment / 2, top);
    pango_cairo_show_layout(canvas, type->layout);
    cairo_new_path(canvas);
    return (text_extent){.width = width, .last_baseline = top + last_baseline(type->layout)};
}

/* Shaping each digit with Pango would take most of the time of a long book. */
void draw_digit(typesetter *type, cairo_t *canvas, int digit, text_style style, double x,
                double y) {
    const digit_font *font = &type->digits[style.weight];
    cairo_matrix_t scale;
    cairo_get_font_matrix(canvas, &scale);
    if (cairo_get_font_face(canvas) != cairo_scaled_font_get_font_face(font->font) ||
        scale.xx != style.size) {
        cairo_set_scaled_font(canvas, font->font);
        cairo_set_font_size(canvas, style.size);
    }
    cairo_glyph_t glyph = font->glyphs[digit];
    glyph.x = x + glyph.x * style.size;
    glyph.y = y + glyph.y * style.size;
    cairo_show_glyphs(canvas, &glyph, 1);
}

void draw_symbol(typesetter *type, cairo_t *canvas, const char *symbol, text_style style, double x,
                 double y) {
    compose(type, symbol, style);
    PangoRectangle ink;
    pango_layout_get_extents(type->layout, &ink, NULL);
    /* Letters share a baseline, and pictures are centred as they are. */
    gunichar first = g_utf8_get_char(symbol);
    double middle =
        g_unichar_isalnum(first) && !g_unichar_iswide(first)
            ? pango_units_to_double(pango_layout_get_baseline(type->layout)) - style.size * 0.36
            : pango_units_to_double(ink.y + ink.height / 2);
    cairo_move_to(canvas, x - pango_units_to_double(ink.x + ink.width / 2), y - middle);
    pango_cairo_show_layout(canvas, type->layout);
    cairo_new_path(canvas);
}
