/* Holds a proposed solution to the rules, and says which it breaks. */
#include "check/proposal/verify.h"

#include "check/position/position.h"
#include "rules/breach.h"
#include "rules/classic.h"
#include "text/drafts/word.h"

const char *nonet_flaw_name(nonet_flaw flaw) {
    static const char *const names[] = {"none",  "missing", "length",   "character", "given",
                                        "empty", "clash",   "excluded", "rule"};
    return (unsigned)flaw < sizeof names / sizeof *names ? names[flaw] : NULL;
}

static void say_others(nonet_buffer *reason, size_t count, const char *noun) {
    if (count > 1) {
        add_string(reason, " (and ");
        nonet_format_count(reason, count - 1, noun);
        add_string(reason, ")");
    }
}

static nonet_flaw say_no_grid(span reply, int cell_count, nonet_buffer *reason) {
    reply = trimmed_of(reply, " \t\r\n");
    if (length_of(reply) == 0 || !is_digit(*reply.at) || has_any(reply, " \n")) {
        add_string(reason,
                   length_of(reply) ? "the reply holds no grid" : "no solution is proposed");
        return NONET_FLAW_MISSING;
    }
    add_string(reason, "it has ");
    nonet_format_count(reason, length_of(reply), "character");
    nonet_format(reason, ", not %d", cell_count);
    add_string(reason, nonet_is_rounded(reply) ? ": it was probably rounded as a number" : "");
    return NONET_FLAW_LENGTH;
}

static nonet_flaw check_shape(const proposal *found, int size, nonet_buffer *reason) {
    if (found->uneven_row) {
        nonet_format(reason, "row %d has %d cells, not %d", found->uneven_row, found->uneven_length,
                     size);
        return NONET_FLAW_LENGTH;
    }
    if (found->count != size * size) {
        nonet_format(reason, "it has %d cells, not %d", found->count, size * size);
        return NONET_FLAW_LENGTH;
    }
    const uint8_t *stray = memchr(found->cells, STRAY, found->count);
    if (stray) {
        nonet_format(reason, "%C is not a digit", size, (int)(stray - found->cells));
        add_string(reason, size == 9 ? "" : " of this puzzle");
    }
    return stray ? NONET_FLAW_CHARACTER : NONET_FLAW_NONE;
}

static nonet_flaw check_cells(const nonet_sudoku *puzzle, const uint8_t *digits,
                              nonet_buffer *reason) {
    size_t changed = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int given = puzzle->givens[cell];
        int digit = digits[cell];
        if ((given != 0) & (digit != 0) & (given != digit) && changed++ == 0) {
            nonet_format(reason, "%C is %D, but the given is %D", puzzle->size, cell, digit, given);
        }
    }
    if (changed) {
        say_others(reason, changed, "more changed given");
        return NONET_FLAW_GIVEN;
    }
    size_t empty = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (!digits[cell] && empty++ == 0) {
            nonet_format(reason, "%C is empty", puzzle->size, cell);
        }
    }
    say_others(reason, empty, "more cell");
    return empty ? NONET_FLAW_EMPTY : NONET_FLAW_NONE;
}

static nonet_flaw check_rules(const nonet_sudoku *puzzle, const uint8_t *digits,
                              nonet_buffer *reason) {
    if (!is_classic(puzzle)) {
        breach found;
        if (!nonet_find_breach(puzzle, digits, NO_CELL, &found)) {
            return NONET_FLAW_NONE;
        }
        nonet_say_breach(reason, puzzle, digits, &found);
        return found.is_repeat ? NONET_FLAW_CLASH : NONET_FLAW_RULE;
    }
    nonet_clash clash;
    size_t clashes = 0;
    nonet_find_clashes(classic_grid(digits), &clash, 1, &clashes);
    if (clashes) {
        nonet_format(reason, "%c and %c clash: both hold %d in %u", clash.first, clash.second,
                     clash.digit, clash.unit);
        say_others(reason, clashes, "more pair");
    }
    return clashes ? NONET_FLAW_CLASH : NONET_FLAW_NONE;
}

static nonet_flaw check_marks(const nonet_sudoku *puzzle, const uint8_t *digits,
                              nonet_buffer *reason) {
    for (int cell = 0; puzzle->has_marks && cell < puzzle->cell_count; cell++) {
        if (puzzle->givens[cell] || (puzzle->marks[cell] & digit_bit(digits[cell]))) {
            continue;
        }
        /* Marks that are only a player's work may be wrong, and do not bind a solution. */
        if (is_classic(puzzle) && !nonet_current_position(puzzle).excluded.cells[cell]) {
            break;
        }
        nonet_format(reason, "%C is %D, which its pencil marks rule out", puzzle->size, cell,
                     digits[cell]);
        return NONET_FLAW_EXCLUDED;
    }
    return NONET_FLAW_NONE;
}

void nonet_mark_reply(const nonet_sudoku *puzzle, const char *reply, marked_reply *out) {
    nonet_buffer reason = string_buffer(out->verdict.reason, sizeof out->verdict.reason);
    span text = span_of(reply ? reply : "");
    const uint8_t *digits = out->grid.cells;
    nonet_find_proposal(text, puzzle->size, &out->grid);
    nonet_flaw flaw = out->grid.count ? check_shape(&out->grid, puzzle->size, &reason)
                                      : say_no_grid(text, puzzle->cell_count, &reason);
    flaw = flaw ? flaw : check_cells(puzzle, digits, &reason);
    flaw = flaw ? flaw : check_rules(puzzle, digits, &reason);
    out->verdict.flaw = flaw ? flaw : check_marks(puzzle, digits, &reason);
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
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    set_classic(&sudoku, puzzle);
    if (marks) {
        widen_sets(nonet_use_marks(&sudoku), marks);
    }
    nonet_mark_reply(&sudoku, proposed, &marked);
    *verification = marked.verdict;
    return NONET_OK;
}
