/* Puts a report into sentences. */
#include "check/slips/slips.h"

enum { CLASHES_SHOWN = 3, CELLS_SHOWN = 12, REPAIRS_SHOWN = 4 };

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

static void say_cells(nonet_buffer *out, const uint8_t *cells, size_t count) {
    size_t items = count > CELLS_SHOWN ? CELLS_SHOWN + 1 : count;
    for (size_t i = 0; i < items; i++) {
        add_string(out, separator(i, items, " and "));
        if (i < CELLS_SHOWN) {
            add_string(out, nonet_cell_name(cells[i]));
        } else {
            nonet_format_count(out, count - CELLS_SHOWN, "other");
        }
    }
}

static void say_differences(nonet_buffer *out, const nonet_report *report) {
    uint8_t cells[CELLS];
    size_t count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (digit_count(report->possible.cells[cell]) > 1) {
            cells[count++] = cell;
        }
    }
    add_string(out, ", which differ in ");
    nonet_format_count(out, count, "cell");
    add_string(out, ": ");
    say_cells(out, cells, count);
}

void nonet_say_summary(nonet_buffer *out, const checked_puzzle *puzzle,
                       const nonet_report *report) {
    if (report->verdict == NONET_UNIQUE) {
        add_string(out, "The puzzle is proper: it has exactly one solution");
    } else if (report->verdict == NONET_MULTIPLE) {
        add_string(out, report->more_solutions ? "The puzzle has at least " : "The puzzle has ");
        nonet_format_count(out, report->solutions, "solution");
        say_differences(out, report);
    } else {
        add_string(out, "The puzzle has no solution");
        if (report->clash_count) {
            say_clashes(out, report);
        } else {
            say_dead_end(out, puzzle);
        }
    }
    add_string(out, ".");
}

static void say_repair(nonet_buffer *out, const nonet_repair *repair) {
    if (repair->digit) {
        nonet_format(out, "put %d in %c", repair->digit, repair->cell);
    } else if (repair->previous) {
        nonet_format(out, "remove the %d from %c", repair->previous, repair->cell);
    } else {
        nonet_format(out, "restore the candidates of %c", repair->cell);
    }
    if (repair->digit && repair->previous) {
        nonet_format(out, " instead of %d", repair->previous);
    }
    add_string(out, repair->symmetric ? " (which restores the symmetry)" : "");
}

static void say_redundant(nonet_buffer *out, const nonet_report *report) {
    if (report->redundant_count == 0) {
        add_string(out, "It is minimal: no given can go.");
    } else if (report->redundant_count == 1) {
        nonet_format(out, "The given in %c is redundant.", report->redundant[0]);
    } else {
        nonet_format(out, "Any one of %d redundant givens can go: ", (int)report->redundant_count);
        say_cells(out, report->redundant, report->redundant_count);
        add_string(out, ".");
    }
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
            say_redundant(out, report);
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
    /* Naming one more takes no longer than saying that there is one more. */
    size_t shown = report->repair_count <= REPAIRS_SHOWN + 1 ? report->repair_count : REPAIRS_SHOWN;
    add_string(out, "To mend it, ");
    for (size_t i = 0; i < shown; i++) {
        add_string(out, separator(i, shown, ", or "));
        say_repair(out, &report->repairs[i]);
    }
    add_string(out, ".");
    if (report->repair_count > shown) {
        add_string(out, " These are the likeliest of ");
        nonet_format_count(out, report->repair_count, "repair");
        add_string(out, ".");
    }
}
