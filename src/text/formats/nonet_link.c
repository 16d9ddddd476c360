/* Nonet's share links. Version 1 is #p= and the puzzle, as 81 cells or 729 candidates. Version 2
 * adds &v=2&s= and, for each cell that is not a given: the player's digit; two small letters, which
 * are the eliminated digits as a set, in base 26; or 0. */
#include "grid/position.h"
#include "text/line.h"

enum { LETTERS = 26 };

nonet_status nonet_write_link(const nonet_position *position, char link[NONET_LINK_SIZE]) {
    if (!position_is_valid(position) || !link) {
        return NONET_INVALID;
    }
    nonet_buffer out = string_buffer(link, NONET_LINK_SIZE);
    nonet_candidates puzzle;
    nonet_position_puzzle(position, &puzzle);
    add_string(&out, "#p=");
    if (has_exclusions(position)) {
        nonet_candidates legal;
        nonet_legal_candidates(&position->givens, &legal);
        for (int cell = 0; cell < CELLS; cell++) {
            /* One candidate would read back as a given. */
            unsigned both = puzzle.cells[cell] & legal.cells[cell];
            puzzle.cells[cell] = digit_count(both) > 1 ? both : puzzle.cells[cell];
        }
        nonet_write_candidate_line(&puzzle, buffer_extend(&out, NONET_CANDIDATE_LINE));
    } else {
        nonet_write_line(&position->givens, buffer_extend(&out, CELLS));
    }
    size_t puzzle_end = out.size;
    bool has_progress = false;
    add_string(&out, "&v=2&s=");
    for (int cell = 0; cell < CELLS; cell++) {
        int entry = position->entries.cells[cell];
        unsigned gone = position->eliminated.cells[cell];
        if (digit_count(puzzle.cells[cell]) == 1) {
            continue;
        }
        has_progress |= entry || gone;
        if (entry || !gone) {
            add_char(&out, (char)('0' + entry));
        } else {
            add_char(&out, (char)('a' + gone / LETTERS));
            add_char(&out, (char)('a' + gone % LETTERS));
        }
    }
    link[has_progress ? out.size : puzzle_end] = '\0';
    return NONET_OK;
}

static bool is_small_letter(char c) {
    return c >= 'a' && c <= 'z';
}

static bool take_cell_state(span *code, int cell, finding *out) {
    if (code->at < code->end && is_digit(*code->at)) {
        out->entries.cells[cell] = digit_in(*code->at++);
        return true;
    }
    if (length_of(*code) < 2 || !is_small_letter(code->at[0]) || !is_small_letter(code->at[1])) {
        return false;
    }
    out->eliminated.cells[cell] = (code->at[0] - 'a') * LETTERS + code->at[1] - 'a';
    code->at += 2;
    return out->eliminated.cells[cell] <= ALL_DIGITS;
}

void nonet_read_link_progress(span version, span code, finding *out) {
    if (!equals(version, "2")) {
        nonet_fault(out, "this share link is of version %q, which needs a later Nonet", version);
        return;
    }
    bool is_whole = true;
    for (int cell = 0; cell < CELLS && is_whole; cell++) {
        is_whole = out->givens.cells[cell] || take_cell_state(&code, cell, out);
    }
    if (!is_whole || code.at < code.end) {
        nonet_fault(out, "the player's part of this share link is cut short or damaged");
    }
}
