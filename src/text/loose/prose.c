/* Finds a row or a whole puzzle between the words of a label, a sentence or a remark. */
#include "text/loose/line.h"

#define WORD_ENDS " \t:=,;|\"'`()[]{}<>"

/* Two letters together that are no way of writing a blank. */
static bool is_prose(span word) {
    row cells;
    bool has_letters = false;
    for (const char *at = word.at; at + 1 < word.end; at++) {
        has_letters |= is_letter(at[0]) && is_letter(at[1]) && !is_one_of(lower(at[0]), "xo");
    }
    if (!has_letters && !equals(word, "ok") && !equals(word, "of") && !equals(word, "or")) {
        return false;
    }
    cells = (row){0};
    nonet_add_cell(&cells, word);
    return cells.words > 0;
}

/* Takes the text up to the next word of prose, and that word. `rest->at` is NULL after the last. */
static span take_stretch(span *rest) {
    span stretch = *rest;
    for (span word; length_of(word = take_word(rest, WORD_ENDS)) > 0;) {
        if (is_prose(word)) {
            stretch.end = word.at;
            return stretch;
        }
    }
    rest->at = NULL;
    return stretch;
}

/* Without the end of a label such as "Grid 1:", or the arrow or dash that leads to a remark. */
static span core_of(span stretch, span line) {
    const char *colon = find_any(stretch, ":=");
    if (stretch.at > line.at && colon < stretch.end &&
        count_where((span){stretch.at, colon}, is_cell) < 9) {
        stretch.at = colon + 1;
    }
    const char *arrow = find(stretch, "<-");
    stretch.end = arrow ? arrow : stretch.end;
    stretch = trimmed_of(stretch, " \t\"'`([{<");
    const char *end = stretch.end;
    while (end > stretch.at && is_one_of(end[-1], "-/")) {
        end--;
    }
    bool has_dash = stretch.end < line.end && end > stretch.at && is_one_of(end[-1], " [<") &&
                    !memchr(stretch.at, '-', end - stretch.at) &&
                    has_any((span){stretch.at, end}, ".0_");
    return has_dash ? trimmed_of((span){stretch.at, end}, " [<") : stretch;
}

bool nonet_find_row_among_words(span line, row *out, span *label) {
    span first = line;
    span first_word = nonet_take_name_word(&first);
    if (count_where(line, is_cell) + occurrences(line, ',') < 9 ||
        (equals(first_word, "row") && first_word.at == trimmed(line).at)) {
        return false;
    }
    for (span rest = line; rest.at;) {
        span stretch = take_stretch(&rest);
        span core = core_of(stretch, line);
        if (length_of(core) < 9 || length_of(stretch) == length_of(line) ||
            nonet_split_row(core, out) != LINE_CELLS) {
            continue;
        }
        *label = (span){line.at, stretch.at > line.at ? core.at : line.at};
        /* Where an empty field is a cell, a word at either end may be a slip in one. */
        bool is_set_off = (label->at == label->end || has_any(*label, ":=")) &&
                          (!rest.at || has_any((span){core.end, stretch.end}, "([<"));
        if (out->width == 9 && out->words + out->numbers == 0 && !(out->blanks & BY_SPACE) &&
            (out->digits > 0 || out->blanks == BY_SYMBOL ||
             (is_set_off && out->blanks != BY_NOTHING)) &&
            (is_set_off || !(out->blanks & BY_NOTHING))) {
            out->may_be_title = true;
            out->is_labelled_number =
                label->at < label->end && count_where(core, is_digit) == length_of(core);
            return true;
        }
    }
    return false;
}

static bool read_core(span core, draft *out) {
    row cells;
    draft trial = {.line = out->line, .source = core};
    if (nonet_split_row(core, &cells) != LINE_CELLS) {
        return false;
    }
    if (length_of(core) == CELLS) {
        nonet_read_word(core, &trial);
    } else if (cells.width != CELLS || !nonet_read_long_row(&cells, &trial)) {
        return false;
    }
    /* A cell too many or too few, made good by a number or a full stop, would clash. */
    if (!is_readable(&trial) || nonet_has_clash(&trial.givens) ||
        count_filled(&trial.givens) < FEWEST_GIVENS) {
        return false;
    }
    *out = trial;
    return true;
}

bool nonet_read_among_words(span line, draft *out) {
    for (span rest = line; length_of(line) > CELLS && rest.at;) {
        span stretch = take_stretch(&rest);
        span core = trimmed_of(core_of(stretch, line), " ,;)]}>");
        if (length_of(core) < CELLS || length_of(stretch) == length_of(line)) {
            continue;
        }
        bool ends_sentence = stretch.at > line.at && is_one_of(core.end[-1], ".?!") &&
                             (rest.at || occurrences((span){line.at, core.at}, ' ') > 1 ||
                              occurrences(core, '.') == 1);
        bool has_stop = core.end[-1] == '.' && occurrences(core, '.') == 1;
        if ((!has_stop && read_core(core, out)) ||
            (ends_sentence && (length_of(core) != CELLS + 1 || nonet_ends_with_stop(core)) &&
             read_core((span){core.at, core.end - 1}, out))) {
            return true;
        }
    }
    return false;
}
