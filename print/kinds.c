#include "kinds.h"

#include "paint.h"

#include <math.h>

/* In multiples of the size of the type. A sample is three cells by one. */
static const double SAMPLE_CELL = 1.9, SAMPLE_GAP = 0.7, LINE_GAP = 0.35;

const nonet_value *drawing_of(const book_plan *book, const nonet_sudoku *sudoku) {
    if (nonet_sudoku_view(sudoku).rule_count == 0) {
        return NULL;
    }
    return allocated((void *)nonet_result_data(nonet_ask(book->drawing, sudoku, NULL)));
}

double cells_across(const nonet_sudoku *sudoku, const nonet_value *drawing) {
    const nonet_value *margin = nonet_member(drawing, "margin")->items;
    double more =
        margin ? fmax(margin[0].number + margin[2].number, margin[1].number + margin[3].number) : 0;
    return nonet_sudoku_view(sudoku).size + more;
}

/* "Put each of 1–6 once in every row, column and box." The caller frees it. */
static char *first_sentence(const book_plan *book, nonet_view view) {
    GString *symbols = g_string_new("");
    if (book->symbols) {
        const char *joint =
            strchr(book->request->symbols, ',') && g_utf8_strlen(book->symbols[0], -1) > 1 ? ", "
                                                                                           : " ";
        for (int i = 0; i < view.size; i++) {
            g_string_append_printf(symbols, "%s%s", i ? joint : "", book->symbols[i]);
        }
    } else if (view.size <= 9) {
        g_string_printf(symbols, "1–%d", view.size);
    } else if (view.size == 10) {
        g_string_assign(symbols, "1–9, A (10)");
    } else {
        g_string_printf(symbols, "1–9, A–%c (10–%d)", 'A' + view.size - 10, view.size);
    }
    word_id id = view.box_height ? WORD_RULES_GRID : WORD_RULES_GRID_NO_BOXES;
    char *sentence = word_with_texts(&book->words, id, (const char *[]){symbols->str});
    g_string_free(symbols, TRUE);
    return sentence;
}

/* Marks that come in pairs name one kind, whether a puzzle has one of the two or both. */
static void add_kind_name(GString *kind, const wording *words, const char *type,
                          const char *stated) {
    const char *pair = g_str_has_suffix(type, "-dot")                     ? word(words, WORD_KROPKI)
                       : g_str_equal(type, "x") || g_str_equal(type, "v") ? word(words, WORD_XV)
                                                                          : NULL;
    const char *name = pair ? pair : stated;
    if (!pair || !g_str_has_suffix(kind->str, pair)) {
        g_string_append_printf(kind, "%s%.*s", kind->len ? ", " : "", (int)strcspn(name, ":"),
                               name);
    }
}

const char *describe_entry(const book_plan *book, book_entry *entry, const nonet_sudoku *sudoku) {
    nonet_view view = nonet_sudoku_view(sudoku);
    const nonet_value *drawing = drawing_of(book, sudoku);
    const nonet_value *key = nonet_member(drawing, "key");
    const nonet_value *shapes = nonet_member(drawing, "shapes");
    if (book->symbols && (int)g_strv_length(book->symbols) < view.size) {
        return "--symbols has fewer than the puzzle has digits";
    }
    for (size_t i = 0; book->symbols && i < key->count; i++) {
        if (nonet_member(&key->items[i], "uses_values")->number) {
            return "the puzzle's rules need numbers, so --symbols cannot stand for them";
        }
    }
    entry->cells_across = cells_across(sudoku, drawing);
    for (size_t i = 0; i < shapes->count; i++) {
        const nonet_value *shape = &shapes->items[i];
        entry->has_clues |= nonet_member(shape, "over")->number != 0 &&
                            (strcmp(nonet_member(shape, "type")->text, "region") != 0 ||
                             nonet_member(shape, "text")->kind == NONET_KIND_TEXT);
    }
    if (is_classic(&view) && !book->symbols) {
        return NULL;
    }
    GString *kind = g_string_new("");
    GString *rules = g_string_new("");
    g_string_printf(rules, "%d %d", view.size, view.box_height);
    for (size_t i = 0; i < key->count; i++) {
        char *stated = rule_words(&book->words, &key->items[i]);
        add_kind_name(kind, &book->words, nonet_member(&key->items[i], "type")->text, stated);
        g_string_append(rules, stated);
        g_free(stated);
    }
    if (view.size != 9 || !(is_classic(&view) || key->count)) {
        g_string_append_printf(kind, "%s%d×%d", kind->len ? " " : "", view.size, view.size);
    }
    entry->kind = is_classic(&view) ? NULL : g_intern_string(kind->str);
    entry->rules = g_intern_string(rules->str);
    g_string_free(kind, TRUE);
    g_string_free(rules, TRUE);
    return NULL;
}

/* One line of the key, with any name before a colon in bold. `text` is freed. Returns its height.
 */
static double draw_statement(const page_pen *pen, char *text, const nonet_value *sample,
                             rectangle room, double size) {
    double cell = sample->count ? fmax(size * SAMPLE_CELL, cell_for_clues(pen->book)) : 0;
    double indent = sample->count ? 3 * cell + size * SAMPLE_GAP : 0;
    PangoLayout *layout = lay_out_paragraph(
        pen->book->type, text, (text_style){.size = size, .widest = room.width - indent});
    PangoAttrList *attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_SEMIBOLD);
    bold->end_index = strchr(text, ':') ? (guint)strcspn(text, ":") + 1 : 0;
    pango_attr_list_insert(attributes, bold);
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    PangoRectangle extents;
    pango_layout_get_extents(layout, NULL, &extents);
    double text_height = pango_units_to_double(extents.height);
    double height = *text ? fmax(text_height, cell) : 0;
    if (pen->canvas && *text) {
        cell_frame frame = {room.x, room.y + (height - cell) / 2, cell};
        paint_shapes(pen, frame, sample, false);
        paint_shapes(pen, frame, sample, true);
        cairo_move_to(pen->canvas, room.x + indent, room.y + (height - text_height) / 2);
        pango_cairo_show_layout(pen->canvas, layout);
        cairo_new_path(pen->canvas);
    }
    g_object_unref(layout);
    g_free(text);
    return height > 0 ? height + size * LINE_GAP : 0;
}

double draw_key(const page_pen *pen, const book_entry *entry, rectangle room, double size) {
    if (!entry->rules) {
        return 0;
    }
    nonet_sudoku *sudoku = sudoku_of(entry);
    const nonet_value *key = nonet_member(drawing_of(pen->book, sudoku), "key");
    double top = room.y;
    room.y += draw_statement(pen, first_sentence(pen->book, nonet_sudoku_view(sudoku)),
                             nonet_member(NULL, ""), room, size);
    for (size_t i = 0; i < key->count; i++) {
        room.y += draw_statement(pen, rule_words(&pen->book->words, &key->items[i]),
                                 nonet_member(&key->items[i], "shapes"), room, size);
    }
    nonet_sudoku_free(sudoku);
    return room.y - top;
}
