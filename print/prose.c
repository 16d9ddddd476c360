#include "prose.h"

#include "system/report.h"
#include "text.h"

/* In multiples of the size of the type. */
static const double LEADING = 1.4, PARAGRAPH_GAP = 0.7, HEADING_SIZE = 1.6;

typedef struct {
    PangoLayoutLine *glyphs;
    size_t page;
    double x, baseline;
} placed_line;

struct prose {
    typesetter *type;
    double size, width, height;
    GPtrArray *paragraphs; /* the layouts that own the lines */
    GArray *lines;
    size_t page;
    double used; /* of the page's height */
    bool is_whole, has_figure;
};

prose *prose_create(typesetter *type, double size, double width, double height) {
    prose *text = g_new(prose, 1);
    *text = (prose){.type = type,
                    .size = size,
                    .width = width,
                    .height = height,
                    .paragraphs = g_ptr_array_new_with_free_func(g_object_unref),
                    .lines = g_array_new(FALSE, FALSE, sizeof(placed_line)),
                    .is_whole = true};
    return text;
}

void prose_free(prose *text) {
    if (text) {
        g_ptr_array_unref(text->paragraphs);
        g_array_unref(text->lines);
        g_free(text);
    }
}

static void turn_page(prose *text) {
    text->page += text->used > 0;
    text->used = 0;
}

static void make_room(prose *text, double height) {
    if (text->used + height > text->height) {
        turn_page(text);
    }
}

static void add_lines(prose *text, const char *words, text_style style) {
    if (!*words) {
        return;
    }
    style.widest = text->width;
    PangoLayout *layout = lay_out_paragraph(text->type, words, style);
    g_ptr_array_add(text->paragraphs, layout);
    text->is_whole &= pango_layout_get_unknown_glyphs_count(layout) == 0;
    double pitch = style.size * LEADING;
    int left = pango_layout_get_line_count(layout);
    PangoLayoutIter *line = pango_layout_get_iter(layout);
    for (bool first = true; left > 0; left--, first = false, pango_layout_iter_next_line(line)) {
        /* Neither the first line of a paragraph nor its last stands alone on a page. */
        int together = first && left <= 3 ? left : first || left == 2 ? 2 : 1;
        make_room(text, pitch * together);
        PangoRectangle extents;
        pango_layout_iter_get_line_extents(line, NULL, &extents);
        placed_line placed = {.glyphs = pango_layout_iter_get_line_readonly(line),
                              .page = text->page,
                              .x = pango_units_to_double(extents.x),
                              .baseline = text->used + style.size};
        g_array_append_val(text->lines, placed);
        text->used += pitch;
    }
    pango_layout_iter_free(line);
    text->used += text->size * PARAGRAPH_GAP;
}

void prose_add_heading(prose *text, const char *heading) {
    text->used += text->used > 0 ? text->size : 0;
    make_room(text, text->size * (PARAGRAPH_GAP + LEADING * (HEADING_SIZE + 3)));
    add_lines(text, heading,
              (text_style){.size = text->size * HEADING_SIZE, .weight = WEIGHT_BOLD});
}

void prose_add_paragraph(prose *text, const char *paragraph) {
    add_lines(text, paragraph, (text_style){.size = text->size});
}

/* Whether an editor broke a sentence here only because the line was full. The short lines of an
 * address or a copyright notice stay as they are, and so do the items of a list. */
static bool was_wrapped(const char *line, const char *next, bool follows_wrapped) {
    enum { SHORTEST_FULL_LINE = 50 };
    gunichar start = g_utf8_get_char(next);
    if (g_utf8_strlen(line, -1) < SHORTEST_FULL_LINE ||
        g_regex_match_simple("^([-*•–]|\\d+[.)]) ", next, 0, 0)) {
        return false;
    }
    return g_unichar_islower(start) || follows_wrapped || !strchr(".!?:", line[strlen(line) - 1]);
}

typedef struct {
    GString *paragraph;
    size_t last_line; /* where it starts in the paragraph */
    bool wrapped;     /* it was joined to the line before */
} open_paragraph;

static void end_paragraph(prose *text, open_paragraph *pending) {
    prose_add_paragraph(text, pending->paragraph->str);
    *pending = (open_paragraph){.paragraph = g_string_truncate(pending->paragraph, 0)};
}

static void add_file_line(prose *text, open_paragraph *pending, const char *line) {
    GString *paragraph = pending->paragraph;
    if (!*line) {
        end_paragraph(text, pending);
    } else if (strcmp(line, "---") == 0) {
        end_paragraph(text, pending);
        turn_page(text);
    } else if (g_str_has_prefix(line, "# ")) {
        end_paragraph(text, pending);
        prose_add_heading(text, line + strspn(line + 1, " ") + 1);
    } else {
        if (paragraph->len > 0) {
            pending->wrapped =
                was_wrapped(paragraph->str + pending->last_line, line, pending->wrapped);
            g_string_append_c(paragraph, pending->wrapped ? ' ' : '\n');
        }
        pending->last_line = paragraph->len;
        g_string_append(paragraph, line);
    }
}

void prose_add_file(prose *text, const char *path) {
    char **lines = read_lines(path);
    open_paragraph pending = {.paragraph = g_string_new("")};
    for (char **line = lines; *line; line++) {
        for (char *rest = *line; rest;) {
            char *form_feed = strchr(rest, '\f');
            if (form_feed) {
                *form_feed = '\0';
            }
            char *tidy = tidy_line(rest);
            add_file_line(text, &pending, tidy);
            g_free(tidy);
            if (form_feed) {
                add_file_line(text, &pending, "---");
            }
            rest = form_feed ? form_feed + 1 : NULL;
        }
    }
    end_paragraph(text, &pending);
    g_string_free(pending.paragraph, TRUE);
    g_strfreev(lines);
    if (text->lines->len == 0) {
        fail("%s: the file has no text", path);
    }
}

void prose_end_with_figure(prose *text, double least) {
    make_room(text, least);
    text->has_figure = true;
}

double prose_figure_top(const prose *text) {
    return text->used;
}

size_t prose_pages(const prose *text) {
    return text->page + (text->used > 0 || text->has_figure);
}

bool prose_is_whole(const prose *text) {
    return text->is_whole;
}

void prose_draw(const prose *text, cairo_t *canvas, size_t page, double x, double y) {
    for (guint i = 0; i < text->lines->len; i++) {
        const placed_line *line = &g_array_index(text->lines, placed_line, i);
        if (line->page == page) {
            cairo_move_to(canvas, x + line->x, y + line->baseline);
            pango_cairo_show_layout_line(canvas, line->glyphs);
        }
    }
    cairo_new_path(canvas);
}
