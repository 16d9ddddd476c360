/* Tells which program a line, an object or a block of lines comes from. */
#include "text/formats/import.h"

/* A format is tried only on lines that have one of its characters, and are long enough. */
static const struct {
    line_format *read;
    const char *characters;
    int shortest;
} line_formats[] = {
    {nonet_read_jigsaw_pair, NULL, 33},
    {nonet_read_own_line, " =", 12},
    {nonet_read_packed_link, "N", 40},
    {nonet_read_link_3, "#", 16},
    {nonet_read_sudokuwiki_variant, "=", CELLS},
    {nonet_read_iss, "~%", 8},
    {nonet_read_jsudoku, "k", 8},
    {nonet_read_sumocue, "=", 10},
    {nonet_read_short_killer, "^<", CELLS},
    {nonet_read_hodoku, ":", CELLS},
    {nonet_read_link, "/=", 0},
    {nonet_read_sudokuwiki, "S", 75}, /* 6x6 */
    {nonet_read_sudokuwiki, NULL, 2 * CELLS},
    {nonet_read_solo, "xj:", 0},
    {nonet_read_opensudoku, "|", 3 * CELLS},
    {nonet_name_unread, NULL, 40},
    {nonet_read_plain_size, NULL, 16},
};

bool nonet_read_known_format(span line, draft *out) {
    for (size_t i = 0; i < sizeof line_formats / sizeof *line_formats; i++) {
        const char *characters = line_formats[i].characters;
        if (length_of(line) >= line_formats[i].shortest &&
            (!characters || contains_any(line, characters)) && line_formats[i].read(line, out)) {
            /* Any other link may just stand beside a puzzle. */
            out->is_strict |= line_formats[i].read != nonet_read_link;
            return true;
        }
    }
    return false;
}

bool nonet_read_object_format(const node *object, draft *out) {
    static object_format *const formats[] = {nonet_read_ipuz,         nonet_read_fpuzzles,
                                             nonet_read_sudokumaker,  nonet_read_sudokupad,
                                             nonet_read_ksudoku_game, nonet_read_opensudoku_game,
                                             nonet_read_saved_game};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (formats[i](object, out)) {
            return true;
        }
    }
    return false;
}

bool nonet_read_named(const node *object, nonet_buffer *drafts) {
    /* Most objects are flat records, and only OpenSudoku's game is as flat. */
    if (object->extent == object->count + 1 && !is_named(object, "game") &&
        !is_named(object, "puzzle")) {
        return false;
    }
    draft out = {.source = {object->source, object->source}};
    if (nonet_read_object_format(object, &out)) {
        nonet_push_draft(drafts, &out);
        return true;
    }
    return nonet_read_libresudoku(object, drafts);
}

static block_format *block_format_of(span line) {
    line = trimmed(line);
    if (equals(line, "[puzzle]")) {
        return nonet_read_sadman;
    }
    if (starts_with(line, "savefile:41:")) {
        return nonet_read_solo_save;
    }
    if (nonet_starts_own_grid(line)) {
        return nonet_read_own_grid;
    }
    if (nonet_starts_wrapped_jsudoku(line)) {
        return nonet_read_wrapped_jsudoku;
    }
    if (nonet_is_iss(line)) {
        return nonet_read_iss_lines;
    }
    return nonet_starts_simple_sudoku(line) ? nonet_read_simple_sudoku : NULL;
}

bool nonet_starts_block(span line) {
    return block_format_of(line) != NULL;
}

int nonet_read_block(span lines, bool is_final, draft *out) {
    block_format *read = block_format_of(up_to(lines, '\n'));
    draft trial = {.line = out->line};
    int used = read ? read(lines, is_final, &trial) : 0;
    if (used > 0) {
        *out = trial;
    }
    return used;
}
