#include "text/findings.h"

enum { FEWEST_GIVENS_TO_MATCH = 17 };

finding *nonet_draft(findings *found, uint64_t line) {
    finding *draft = &found->queue[(found->first + found->count) % MOST_FINDINGS];
    draft->line = line;
    clear_finding(draft);
    return draft;
}

static bool completes(const nonet_grid *full, const nonet_grid *puzzle) {
    int givens = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (puzzle->cells[cell] && puzzle->cells[cell] != full->cells[cell]) {
            return false;
        }
        givens += puzzle->cells[cell] != 0;
    }
    return givens >= FEWEST_GIVENS_TO_MATCH;
}

static bool is_solution(const findings *found, const finding *draft, standing part) {
    if (part == STANDING_UNKNOWN) {
        return found->awaits_solution && found->knows_previous &&
               completes(&draft->givens, &found->previous);
    }
    return part == STANDING_KEYED || (part == STANDING_TITLED && found->awaits_solution);
}

void nonet_keep(findings *found, standing own) {
    const finding *draft = &found->queue[(found->first + found->count) % MOST_FINDINGS];
    standing part = found->context == STANDING_PUZZLE ? own : found->context;
    bool readable = !draft->fault[0];
    bool full = readable && !memchr(draft->givens.cells, 0, CELLS);
    if (part == STANDING_ASIDE || (part == STANDING_KEYED && !readable)) {
        return;
    }
    if (full && is_solution(found, draft, part)) {
        found->any_solution = true;
        found->awaits_solution = false;
        return;
    }
    found->count++;
    found->any_kept = true;
    found->awaits_solution = !full;
    found->knows_previous = readable;
    if (readable) {
        found->previous = draft->givens;
    }
}

const finding *nonet_take_finding(findings *found) {
    if (found->count <= found->holds_last) {
        return NULL;
    }
    const finding *oldest = &found->queue[found->first];
    found->count--;
    found->first = found->count ? (found->first + 1) % MOST_FINDINGS : 0;
    return oldest;
}

bool nonet_fault(finding *out, const char *format, ...) {
    nonet_buffer message = string_buffer(out->fault, FAULT_SIZE);
    va_list values;
    va_start(values, format);
    nonet_format_list(&message, format, values);
    va_end(values);
    return true;
}

bool nonet_fault_in_size(finding *out, int side) {
    return nonet_fault(out, "this is a %dx%d puzzle; Nonet solves only 9x9", side, side);
}

bool nonet_fault_in_count(finding *out, int cells) {
    static const uint8_t sides[] = {4, 6, 12, 16, 25};
    for (size_t i = 0; i < sizeof sides; i++) {
        if (cells == sides[i] * sides[i]) {
            return nonet_fault(out, "%d cells, as in a %dx%d puzzle; Nonet solves only 9x9", cells,
                               sides[i], sides[i]);
        }
    }
    if (cells > CELLS && cells % CELLS == 0) {
        return nonet_fault(out, "%d cells, not 81; put each puzzle on a line of its own", cells);
    }
    return nonet_fault(out, "%d cells, not 81", cells);
}

bool nonet_fault_in_cell(finding *out, int cell, span text) {
    const char *name = nonet_cell_name(cell);
    if (equals(text, "o")) {
        return nonet_fault(out, "%s holds the letter %q; write 0 or . for an empty cell", name,
                           text);
    }
    if (occurrences(text, FOREIGN) > 0) {
        return nonet_fault(out, "%s holds a character that is neither a digit nor a blank", name);
    }
    return nonet_fault(out, "%s holds %q, which is neither a digit nor a blank", name, text);
}

bool nonet_fault_passed_on(finding *out) {
    return nonet_fault(out, "an earlier run marked this record invalid");
}

void nonet_use_marks(finding *out) {
    out->has_marks = true;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digits = out->marks.cells[cell];
        out->givens.cells[cell] = digit_count(digits) == 1 ? lowest_digit(digits) : 0;
    }
}

bool nonet_names_solution(span name) {
    static const char *const names[] = {"solution", "answer", "solved", NULL};
    return mentions_any(name, names) && !find(name, "unsolved");
}
