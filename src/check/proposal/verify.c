/* Holds a proposed solution to the rules, and says which it breaks. */
#include "check/proposal/verify.h"

#include "check/position/position.h"
#include "grid/grid.h"
#include "text/drafts/word.h"

const char *nonet_flaw_name(nonet_flaw flaw) {
    static const char *const names[] = {"none",  "missing", "length", "character",
                                        "given", "empty",   "clash",  "excluded"};
    return (unsigned)flaw < sizeof names / sizeof *names ? names[flaw] : NULL;
}

static void say_others(nonet_buffer *reason, size_t count, const char *noun) {
    if (count > 1) {
        add_string(reason, " (and ");
        nonet_format_count(reason, count - 1, noun);
        add_string(reason, ")");
    }
}

static nonet_flaw say_no_grid(span reply, nonet_buffer *reason) {
    reply = trimmed_of(reply, " \t\r\n");
    if (length_of(reply) == 0 || !is_digit(*reply.at) || has_any(reply, " \n")) {
        add_string(reason,
                   length_of(reply) ? "the reply holds no grid" : "no solution is proposed");
        return NONET_FLAW_MISSING;
    }
    add_string(reason, "it has ");
    nonet_format_count(reason, length_of(reply), "character");
    add_string(reason, ", not 81");
    add_string(reason, nonet_is_rounded(reply) ? ": it was probably rounded as a number" : "");
    return NONET_FLAW_LENGTH;
}

static nonet_flaw check_shape(const proposal *found, nonet_buffer *reason) {
    if (found->uneven_row) {
        nonet_format(reason, "row %d has %d cells, not 9", found->uneven_row, found->uneven_length);
        return NONET_FLAW_LENGTH;
    }
    if (found->count != CELLS) {
        nonet_format(reason, "it has %d cells, not 81", found->count);
        return NONET_FLAW_LENGTH;
    }
    const uint8_t *stray = memchr(found->cells, STRAY, CELLS);
    if (stray) {
        nonet_format(reason, "%c is not a digit", (int)(stray - found->cells));
    }
    return stray ? NONET_FLAW_CHARACTER : NONET_FLAW_NONE;
}

static nonet_flaw check_cells(const nonet_grid *puzzle, const nonet_grid *grid,
                              nonet_buffer *reason) {
    size_t changed = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int given = puzzle->cells[cell];
        int digit = grid->cells[cell];
        if (given && digit && given != digit && changed++ == 0) {
            nonet_format(reason, "%c is %d, but the given is %d", cell, digit, given);
        }
    }
    if (changed) {
        say_others(reason, changed, "more changed given");
        return NONET_FLAW_GIVEN;
    }
    size_t empty = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid->cells[cell] && empty++ == 0) {
            nonet_format(reason, "%c is empty", cell);
        }
    }
    say_others(reason, empty, "more cell");
    return empty ? NONET_FLAW_EMPTY : NONET_FLAW_NONE;
}

static nonet_flaw find_flaw(const nonet_grid *puzzle, const nonet_candidates *marks,
                            const proposal *found, nonet_buffer *reason) {
    nonet_grid grid;
    memcpy(grid.cells, found->cells, CELLS);
    nonet_flaw flaw = check_shape(found, reason);
    flaw = flaw ? flaw : check_cells(puzzle, &grid, reason);
    if (flaw) {
        return flaw;
    }
    nonet_clash clash;
    size_t clashes = 0;
    nonet_find_clashes(&grid, &clash, 1, &clashes);
    if (clashes) {
        nonet_format(reason, "%c and %c clash: both hold %d in %u", clash.first, clash.second,
                     clash.digit, clash.unit);
        say_others(reason, clashes, "more pair");
        return NONET_FLAW_CLASH;
    }
    /* Marks that are only a player's work may be wrong, and do not bind a solution. */
    nonet_position position;
    if (!marks || nonet_position_from_marks(puzzle, marks, &position) != NONET_OK) {
        return NONET_FLAW_NONE;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (position.excluded.cells[cell] & digit_bit(grid.cells[cell])) {
            nonet_format(reason, "%c is %d, which its pencil marks rule out", cell,
                         grid.cells[cell]);
            return NONET_FLAW_EXCLUDED;
        }
    }
    return NONET_FLAW_NONE;
}

void nonet_mark_reply(const nonet_grid *puzzle, const nonet_candidates *marks, const char *reply,
                      marked_reply *out) {
    nonet_buffer reason = string_buffer(out->verdict.reason, sizeof out->verdict.reason);
    span text = span_of(reply ? reply : "");
    nonet_find_proposal(text, 9, &out->grid);
    out->verdict.flaw = out->grid.count ? find_flaw(puzzle, marks, &out->grid, &reason)
                                        : say_no_grid(text, &reason);
}

cell_score nonet_score_reply(const proposal *grid, const uint8_t *givens, const uint8_t *solution,
                             int cell_count) {
    bool has_cells = grid->count == cell_count && !grid->uneven_row;
    cell_score score = {0};
    for (int cell = 0; cell < cell_count; cell++) {
        score.open += !givens[cell];
        score.right += has_cells && !givens[cell] && grid->cells[cell] == solution[cell];
    }
    return score;
}

nonet_status nonet_verify(const nonet_grid *puzzle, const nonet_candidates *marks,
                          const char *proposed, nonet_verification *verification) {
    if (!grid_is_valid(puzzle) || (marks && !candidates_are_valid(marks)) || !verification) {
        return NONET_INVALID;
    }
    marked_reply marked;
    nonet_mark_reply(puzzle, marks, proposed, &marked);
    *verification = marked.verdict;
    return NONET_OK;
}
