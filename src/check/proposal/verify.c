/* Holds a proposed solution to the rules, and says which it breaks. */
#include "grid/format.h"
#include "grid/grid.h"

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

static nonet_flaw read_proposal(const char *text, nonet_grid *grid, nonet_buffer *reason) {
    if (!text || !*text) {
        add_string(reason, "no solution is proposed");
        return NONET_FLAW_MISSING;
    }
    size_t length = 0;
    for (const char *at = text; *at; at++) {
        length += (*at & 0xC0) != 0x80;
    }
    if (length != CELLS) {
        add_string(reason, "it has ");
        nonet_format_count(reason, length, "character");
        add_string(reason, ", not 81");
        bool is_rounded = text[1] == '.' && (strstr(text, "E+") || strstr(text, "e+"));
        add_string(reason, is_rounded ? ": it was probably rounded as a number" : "");
        return NONET_FLAW_LENGTH;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (text[cell] != '.' && (text[cell] < '0' || text[cell] > '9')) {
            nonet_format(reason, "%c is not a digit", cell);
            return NONET_FLAW_CHARACTER;
        }
        grid->cells[cell] = text[cell] == '.' ? 0 : text[cell] - '0';
    }
    return NONET_FLAW_NONE;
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
                            const char *proposed, nonet_buffer *reason) {
    nonet_grid grid;
    nonet_flaw flaw = read_proposal(proposed, &grid, reason);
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

nonet_status nonet_verify(const nonet_grid *puzzle, const nonet_candidates *marks,
                          const char *proposed, nonet_verification *verification) {
    if (!grid_is_valid(puzzle) || (marks && !candidates_are_valid(marks)) || !verification) {
        return NONET_INVALID;
    }
    nonet_buffer reason = string_buffer(verification->reason, sizeof verification->reason);
    verification->flaw = find_flaw(puzzle, marks, proposed, &reason);
    return NONET_OK;
}
