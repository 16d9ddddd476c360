/* Puts a report into sentences. */
#include "check/slips/slips.h"

enum { CELLS_SHOWN = 12 };

static void say_clashes(nonet_buffer *out, const nonet_report *report) {
    size_t shown = report->clash_count < CLASHES_SHOWN ? report->clash_count : CLASHES_SHOWN;
    for (size_t i = 0; i < shown; i++) {
        const nonet_clash *clash = &report->clashes[i];
        nonet_format(out, "%s%c and %c clash (two %ds in %u)", i ? "; " : ": ", clash->first,
                     clash->second, clash->digit, clash->unit);
    }
    if (report->clash_count > shown) {
        add_string(out, "; and ");
        nonet_format_count(out, report->clash_count - shown, "more pair");
    }
}

/* Names a contradiction that can be seen at a glance, if there is one. */
static void say_dead_end(nonet_buffer *out, const checked_puzzle *puzzle) {
    nonet_candidates left;
    nonet_legal_candidates(&puzzle->givens, &left);
    for (int cell = 0; cell < CELLS; cell++) {
        left.cells[cell] &= puzzle->allowed.cells[cell];
        if (!left.cells[cell]) {
            nonet_format(out, ": no digit fits %c", cell);
            return;
        }
    }
    for (int unit = 0; unit < UNITS; unit++) {
        unsigned missing = ALL_DIGITS;
        for (int position = 0; position < 9; position++) {
            missing &= ~left.cells[unit_cell(unit, position)];
        }
        if (missing) {
            nonet_format(out, ": %u has no place for %d", unit, lowest_digit(missing));
            return;
        }
    }
    add_string(out, ", although no givens clash");
}

static size_t count_flags(int size, const bool *flags) {
    size_t count = 0;
    for (int cell = 0; cell < size * size; cell++) {
        count += flags[cell];
    }
    return count;
}

static void say_cells(nonet_buffer *out, int size, const bool *flags) {
    size_t count = count_flags(size, flags);
    size_t items = count > CELLS_SHOWN ? CELLS_SHOWN + 1 : count;
    size_t said = 0;
    for (int cell = 0; said < count && said < CELLS_SHOWN; cell++) {
        if (flags[cell]) {
            nonet_format(out, "%s%C", separator(said++, items, " and "), size, cell);
        }
    }
    if (count > said) {
        add_string(out, " and ");
        nonet_format_count(out, count - said, "other");
    }
}

void nonet_say_solutions(nonet_buffer *out, uint64_t count, bool at_least, int size,
                         const bool *differs) {
    if (count < 2) {
        add_string(out, count ? "The puzzle is proper: it has exactly one solution"
                              : "The puzzle has no solution");
        return;
    }
    nonet_format(out, "The puzzle has %s%L solutions, which differ in ",
                 at_least ? "at least " : "", count);
    nonet_format_count(out, count_flags(size, differs), "cell");
    add_string(out, ": ");
    say_cells(out, size, differs);
}

void nonet_say_summary(nonet_buffer *out, const checked_puzzle *puzzle,
                       const nonet_report *report) {
    bool differs[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        differs[cell] = digit_count(report->possible.cells[cell]) > 1;
    }
    nonet_say_solutions(out, report->solutions, report->more_solutions, 9, differs);
    if (report->clash_count) {
        say_clashes(out, report);
    } else if (report->verdict == NONET_UNSOLVABLE) {
        say_dead_end(out, puzzle);
    }
    add_string(out, ".");
}

void nonet_say_change(nonet_buffer *out, int size, int cell, int digit, int previous) {
    if (digit) {
        nonet_format(out, previous ? "put %D in %C instead of %D" : "put %D in %C", digit, size,
                     cell, previous);
    } else if (previous) {
        nonet_format(out, "remove the %D from %C", previous, size, cell);
    } else {
        nonet_format(out, "restore the candidates of %C", size, cell);
    }
}

void nonet_say_redundant(nonet_buffer *out, int size, const bool *redundant) {
    size_t count = count_flags(size, redundant);
    if (count == 0) {
        add_string(out, "It is minimal: no given can go.");
        return;
    }
    nonet_format(
        out, count == 1 ? "The given in " : "Any one of %d redundant givens can go: ", (int)count);
    say_cells(out, size, redundant);
    add_string(out, count == 1 ? " is redundant." : ".");
}

/* A spreadsheet keeps 15 digits of a number, counted from the first that is not 0. */
static bool looks_rounded(const checked_puzzle *puzzle) {
    enum { DIGITS_KEPT = 15, LATEST_START = 27 };
    if (puzzle->has_marks || puzzle->given_count < 2) {
        return false;
    }
    int first = 0;
    int last = CELLS - 1;
    while (!puzzle->givens.cells[first]) {
        first++;
    }
    while (!puzzle->givens.cells[last]) {
        last--;
    }
    return first < LATEST_START && last - first < DIGITS_KEPT;
}

void nonet_say_advice(nonet_buffer *out, const checked_puzzle *puzzle, const nonet_report *report) {
    if (report->verdict == NONET_UNIQUE) {
        if (report->redundant) {
            bool redundant[CELLS] = {0};
            for (size_t i = 0; i < report->redundant_count; i++) {
                redundant[report->redundant[i]] = true;
            }
            nonet_say_redundant(out, 9, redundant);
        }
        return;
    }
    if (report->repair_count == 0) {
        add_string(out, "No change to one cell makes it proper");
        if (!puzzle->has_marks && puzzle->given_count + 1 < FEWEST_GIVENS) {
            add_string(out, ": it has ");
            nonet_format_count(out, puzzle->given_count, "given");
            add_string(out, ", and a proper puzzle has at least 17");
        }
        add_string(out, ".");
        if (looks_rounded(puzzle)) {
            add_string(out, " It has only zeros after 15 digits, so a spreadsheet probably rounded "
                            "it as a number: import the original column as text.");
        }
        return;
    }
    size_t shown = repairs_shown(report->repair_count);
    add_string(out, "To mend it, ");
    for (size_t i = 0; i < shown; i++) {
        add_string(out, separator(i, shown, ", or "));
        const nonet_repair *repair = &report->repairs[i];
        nonet_say_change(out, 9, repair->cell, repair->digit, repair->previous);
        add_string(out, repair->symmetric ? " (which restores the symmetry)" : "");
    }
    add_string(out, ".");
    if (report->repair_count > shown) {
        add_string(out, " These are the likeliest of ");
        nonet_format_count(out, report->repair_count, "repair");
        add_string(out, ".");
    }
}
