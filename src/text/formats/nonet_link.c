/* Nonet's share links. Version 1 is #p= and the puzzle, as 81 cells or 729 candidates. Version 2
 * adds &v=2&s= and, for each cell that is not a given: its notes, if it has any, as a set in two
 * capitals; then the player's digit, or the eliminated digits as a set in two small letters, or 0.
 * A set is a number in base 26, with bit d - 1 for digit d. */
#include "grid/position.h"
#include "text/formats/formats.h"
#include "text/writing/write.h"

enum { LETTERS = 26 };

static void add_set(nonet_buffer *out, unsigned set, char first_letter) {
    add_char(out, (char)(first_letter + set / LETTERS));
    add_char(out, (char)(first_letter + set % LETTERS));
}

static void add_puzzle(nonet_buffer *out, const nonet_position *position,
                       nonet_candidates *puzzle) {
    nonet_position_puzzle(position, puzzle);
    if (!nonet_position_has_exclusions(position)) {
        nonet_write_line(&position->givens, buffer_extend(out, CELLS));
        return;
    }
    nonet_candidates legal;
    nonet_legal_candidates(&position->givens, &legal);
    for (int cell = 0; cell < CELLS; cell++) {
        /* One candidate would read back as a given. */
        unsigned both = puzzle->cells[cell] & legal.cells[cell];
        puzzle->cells[cell] = digit_count(both) > 1 ? both : puzzle->cells[cell];
    }
    nonet_write_candidate_line(puzzle, buffer_extend(out, NONET_CANDIDATE_LINE));
}

nonet_status nonet_write_link(const nonet_position *position, const nonet_candidates *notes,
                              char link[NONET_LINK_SIZE]) {
    if (!position_is_valid(position) || (notes && !candidates_are_valid(notes)) || !link) {
        return NONET_INVALID;
    }
    nonet_buffer out = string_buffer(link, NONET_LINK_SIZE);
    nonet_candidates puzzle;
    add_string(&out, "#p=");
    add_puzzle(&out, position, &puzzle);
    size_t puzzle_end = out.size;
    bool has_progress = false;
    add_string(&out, "&v=2&s=");
    for (int cell = 0; cell < CELLS; cell++) {
        int entry = position->entries.cells[cell];
        unsigned gone = position->eliminated.cells[cell];
        unsigned noted = notes ? notes->cells[cell] : 0;
        if (digit_count(puzzle.cells[cell]) == 1) {
            continue;
        }
        has_progress |= entry || gone || noted;
        if (noted) {
            add_set(&out, noted, 'A');
        }
        if (entry || !gone) {
            add_char(&out, (char)('0' + entry));
        } else {
            add_set(&out, gone, 'a');
        }
    }
    link[has_progress ? out.size : puzzle_end] = '\0';
    return NONET_OK;
}

static bool take_set(span *code, char first_letter, uint16_t *set) {
    if (length_of(*code) < 2) {
        return false;
    }
    unsigned high = (unsigned)(code->at[0] - first_letter);
    unsigned low = (unsigned)(code->at[1] - first_letter);
    if (high >= LETTERS || low >= LETTERS || high * LETTERS + low > ALL_DIGITS) {
        return false;
    }
    *set = high * LETTERS + low;
    code->at += 2;
    return true;
}

static bool take_cell(span *code, int cell, draft *out) {
    take_set(code, 'A', &out->notes.cells[cell]);
    if (code->at < code->end && is_digit(*code->at)) {
        out->entries.cells[cell] = digit_in(*code->at++);
        return true;
    }
    return take_set(code, 'a', &out->eliminated.cells[cell]);
}

static span parameter(span rest, const char *name) {
    const char *start = find(rest, name);
    rest.at = start ? start + strlen(name) : rest.end;
    return (span){rest.at, find_any(rest, "&.?")};
}

bool nonet_read_nonet_value(span value, span rest, draft *out) {
    nonet_read_link_word(value, rest, out);
    span version = parameter(rest, "&v=");
    if (!is_readable(out) || small_number(version) < 2) {
        return true;
    }
    out->is_strict = true;
    if (small_number(version) != 2) {
        return nonet_fault(out, "this share link is of version %d, which needs a later Nonet",
                           small_number(version));
    }
    span code = parameter(rest, "&s=");
    bool is_whole = true;
    for (int cell = 0; cell < CELLS && is_whole; cell++) {
        is_whole = out->givens.cells[cell] || take_cell(&code, cell, out);
    }
    out->lists_eliminations = true;
    if (!is_whole || code.at < code.end) {
        nonet_fault(out, "the player's part of this share link is cut short or damaged");
    }
    return true;
}
