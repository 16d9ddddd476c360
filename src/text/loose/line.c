#include "text/loose/line.h"

#include "text/chars/plain.h"
#include "text/formats/formats.h"

enum {
    SHORTEST_NEAR_PUZZLE = 26,
    SHORTEST_CLOSE_PUZZLE = 70,
    CELLS_PER_STRAY = 16,      /* a word with more slips than one in so many is something else */
    SHORTEST_SPACED_LINE = 46, /* these three are of a line whose blanks are spaces */
    LONGEST_SPACED_LINE = 89,
    FEWEST_SPACED_DIGITS = 12,
    FEWEST_DIGITS = 4, /* fewer among dashes or stars are a banner */
};

static const char between_words[] = " \t\n,;:|\"'`=()[]{}<>/\\&";

/* ---- One word ------------------------------------------------------------------------------ */

bool nonet_is_short_word(span text) {
    int dots = 0;
    bool has_letters = false;
    for (const char *at = text.at; at < text.end && length_of(text) < SHORTEST_NEAR_PUZZLE; at++) {
        if (is_letter(*at)) {
            has_letters = true;
        } else if (*at == '.') {
            dots++;
        } else if (!is_digit(*at) && *at != '_' && *at != '-' && *at != ' ') {
            return false;
        }
    }
    return length_of(text) < SHORTEST_NEAR_PUZZLE && dots + has_letters <= 1;
}

/* How good a claim a word has to be the puzzle of its line. */
typedef enum { CLAIM_NONE, CLAIM_FAINT, CLAIM_FULL_GRID, CLAIM_DAMAGED, CLAIM_PUZZLE } claim;

static claim claim_of(span word) {
    int length = length_of(word);
    if (length < SHORTEST_NEAR_PUZZLE) {
        return length > 4 && is_digit(*word.at) && nonet_is_rounded(word) ? CLAIM_DAMAGED
                                                                          : CLAIM_NONE;
    }
    nonet_grid plain;
    if (length == CELLS && read_plain(word.at, &plain)) {
        return has_empty_cell(&plain) ? CLAIM_PUZZLE : CLAIM_FULL_GRID;
    }
    int digits = count_where(word, is_digit);
    int cells = count_where(word, is_cell);
    int strays = length - cells - occurrences(word, 'O') - occurrences(word, 'o');
    bool is_dotted = occurrences(word, '.') >= SHORTEST_CLOSE_PUZZLE;
    bool is_whole = (length == CELLS || length == NONET_CANDIDATE_LINE) && cells == length;
    if (digits < (is_whole ? 1 : FEWEST_DIGITS) && !is_dotted) {
        return CLAIM_NONE;
    }
    bool has_blanks = count_where(word, is_filled) < length;
    if (is_whole) {
        return has_blanks ? CLAIM_PUZZLE : CLAIM_FULL_GRID;
    }
    bool is_near = strays <= 1 + length / CELLS_PER_STRAY || nonet_is_rounded(word);
    if (is_near && cells - count_where(word, is_filled) + length - cells - strays > 1) {
        /* A long one is the puzzle even if another, such as a position, follows. */
        return length >= SHORTEST_CLOSE_PUZZLE ? CLAIM_PUZZLE : CLAIM_DAMAGED;
    }
    bool has_its_size =
        (length >= CELLS - 1 && length <= CELLS + 1 && digits >= FEWEST_GIVENS) ||
        (cells == CELLS && occurrences(word, '+') == strays) ||
        ((length == 12 * 12 || length == 16 * 16 || length == 25 * 25) && cells * 2 > length);
    if (has_its_size && strays > 1) {
        return CLAIM_DAMAGED;
    }
    return is_near ? CLAIM_FAINT : CLAIM_NONE;
}

/* ---- Choosing among the words of a line ---------------------------------------------------- */

/* Returns whether a later word is a puzzle in its own right. If one of the two only adds digits to
 * the other, it is the state of play, whichever comes first. */
static bool take_later_word(span word, draft *first) {
    draft later = {.line = first->line, .source = word};
    nonet_read_word(word, &later);
    if (!is_readable(&later) || !is_readable(first) || later.has_marks ||
        nonet_has_clash(&later.givens)) {
        return false;
    }
    bool adds = false;
    bool lacks = false;
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = later.givens.cells[cell];
        adds |= digit && digit != first->givens.cells[cell];
        lacks |= first->givens.cells[cell] && digit != first->givens.cells[cell];
    }
    if (adds && nonet_extends(&later.givens, &first->givens)) {
        nonet_add_entries(first, &later.givens);
    } else if (lacks && !adds && nonet_solve(&later.givens, NULL) == NONET_UNIQUE) {
        nonet_add_state(&later, first);
        *first = later;
    }
    return adds && lacks;
}

line_result nonet_read_words(span line, draft *out) {
    if (length_of(line) == CELLS && read_plain(line.at, &out->givens)) {
        out->source = line;
        return FOUND_ONE;
    }
    if (nonet_read_known_format(line, out)) {
        return FOUND_ONE;
    }
    claim best = CLAIM_NONE;
    span regions_word = {0};
    for (span word; length_of(word = take_word(&line, between_words)) > 0;) {
        if (*word.at == '#' && best != CLAIM_NONE) {
            break;
        }
        if (length_of(word) > CELLS && word.at[CELLS] == '#') {
            line.at = word.end = word.at + CELLS;
        }
        if (length_of(word) == CELLS && !regions_word.at && occurrences(word, *word.at) == 9 &&
            nonet_regions_in_text(word) == REGIONS_IRREGULAR) {
            regions_word = word;
            continue;
        }
        claim strength = claim_of(word);
        if (strength == CLAIM_PUZZLE && best == CLAIM_PUZZLE && take_later_word(word, out)) {
            return FOUND_SEVERAL;
        }
        if (strength > best) {
            best = strength;
            clear_draft(out);
            nonet_read_word(word, out);
            out->source = word;
        }
    }
    if (regions_word.at && best != CLAIM_NONE) {
        out->variant = nonet_variant("jigsaw", regions_word);
    } else if (regions_word.at && claim_of(regions_word) != CLAIM_NONE) {
        nonet_read_word(regions_word, out);
        return FOUND_ONE;
    }
    return best == CLAIM_NONE ? FOUND_NOTHING : FOUND_ONE;
}

/* A field in quotes may hold a puzzle with separators of its own. */
static bool read_spaced_field(span line, draft *out) {
    int delimiters;
    char delimiter = nonet_find_delimiter(line, &delimiters);
    while (delimiters > 0 && line.at) {
        span field = trimmed_of(take_field(&line, delimiter), "\"");
        row cells;
        if (length_of(field) >= CELLS && nonet_split_row(field, &cells) == LINE_CELLS &&
            nonet_read_long_row(&cells, out)) {
            out->source = field;
            return true;
        }
    }
    return false;
}

/* A damaged line whose blanks are spaces. A row of pencil marks has nine groups. */
static bool read_spaced_line(span line, const row *cells, draft *out) {
    int length = length_of(line);
    int digits = count_where(line, is_filled);
    bool is_labelled = cells->width == 10 && cells->words == 1 && cells->cells[0] == CELL_WORD;
    bool is_row = cells->width == CELLS || is_labelled ||
                  (cells->width == 9 && cells->numbers + cells->words == 0);
    if (is_row || length < SHORTEST_SPACED_LINE || length > LONGEST_SPACED_LINE ||
        digits < FEWEST_SPACED_DIGITS || has_any(line, "0|") ||
        digits + occurrences(line, ' ') < length - 1) {
        return false;
    }
    for (int cell = 0; length == CELLS && cell < CELLS; cell++) {
        if (line.at[cell] != ' ' && !is_cell(line.at[cell])) {
            return nonet_fault_in_cell(out, cell, (span){line.at + cell, line.at + cell + 1});
        }
    }
    return nonet_fault(
        out, "%d digits and spaces, not 81; write . for an empty cell, as spaces get trimmed",
        length);
}

static line_result read_bare_line(span line, draft *out, row *cells, line_kind *kind) {
    line_result result = nonet_read_words(line, out);
    if (result != FOUND_NOTHING && !out->fault[0]) {
        return result;
    }
    *kind = nonet_split_row(line, cells);
    bool has_cells = *kind == LINE_CELLS;
    /* Groups of 27 look like damaged puzzles, but 80 cells and a rating of 1 are no puzzle. */
    if (result == FOUND_ONE && (out->is_strict || !(has_cells && cells->is_grouped))) {
        return result;
    }
    clear_draft(out);
    if (read_spaced_line(line, cells, out)) {
        return FOUND_ONE;
    }
    if (has_cells && cells->width == CELLS) {
        return nonet_read_long_row(cells, out);
    }
    return read_spaced_field(line, out) ||
           (has_cells && cells->digits > 0 && nonet_read_long_row(cells, out));
}

line_result nonet_read_line(span line, draft *out, row *cells, line_kind *kind) {
    line_result result = read_bare_line(line, out, cells, kind);
    bool is_settled =
        result == FOUND_SEVERAL ||
        (result == FOUND_ONE && (is_readable(out) || out->is_strict || out->variant.name));
    return !is_settled && nonet_read_among_words(line, out) ? FOUND_ONE : result;
}
