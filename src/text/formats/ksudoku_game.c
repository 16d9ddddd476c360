/* KSudoku's saved games. The cells run down the columns, with b to j for the digits and _ for an
 * empty cell. The player's work is a history of events, each of which replaces one cell. */
#include "text/formats/saved.h"

static int cell_at(int index) {
    return index % 9 * 9 + index / 9;
}

static bool read_values(span values, nonet_grid *grid) {
    for (int index = 0; index < CELLS && length_of(values) == CELLS; index++) {
        char c = values.at[index];
        if (c != '_' && (c < 'b' || c > 'j')) {
            return false;
        }
        grid->cells[cell_at(index)] = c == '_' ? 0 : c - 'a';
    }
    return length_of(values) == CELLS;
}

/* Every shape but the plain one is "custom", and lists its groups and cages. */
static bool refuse_other_graph(const node *graph, draft *out) {
    span type = nonet_text_of(nonet_child(graph, "type"));
    span shape = nonet_text_of(nonet_child(graph, "specific-type"));
    int order = nonet_number_of(nonet_child(graph, "order"));
    if (length_of(type) > 0 && !equals(type, "sudoku")) {
        span evidence = length_of(shape) > 0 && !equals(shape, "plain") ? shape : type;
        return nonet_refuse_variant(out, nonet_variant_in_name(evidence).name, evidence);
    }
    if (length_of(type) == 0 || order < 0) {
        return nonet_refuse_damaged(out, "KSudoku", "graph");
    }
    if (length_of(shape) > 0 && !equals(shape, "plain")) {
        return nonet_refuse_variant(out, nonet_variant_in_name(shape).name, shape);
    }
    return order != 9 ? nonet_fault_in_size(out, order)
                      : nonet_refuse_other_keys(graph, "order type specific-type ", out);
}

static bool play_event(const node *event, draft *out) {
    int index = nonet_number_of(nonet_child(event, "index"));
    const node *markers = nonet_child(event, "markers");
    int digit = markers ? 0 : nonet_number_of(nonet_child(event, "value"));
    span bits = nonet_text_of(markers);
    if (!is_named(event, "simple-event") || index < 0 || index >= CELLS || digit < 0 || digit > 9 ||
        length_of(bits) > 9) {
        return false;
    }
    int cell = cell_at(index);
    bool is_given = equals(nonet_text_of(nonet_child(event, "given")), "true");
    out->givens.cells[cell] = is_given ? digit : 0;
    out->entries.cells[cell] = is_given ? 0 : digit;
    out->notes.cells[cell] = 0;
    for (int i = 0; i < length_of(bits); i++) {
        out->notes.cells[cell] |= (bits.at[i] != '0') << i;
    }
    return true;
}

static bool play_history(const node *history, draft *out) {
    FOR_CHILDREN(event, history) {
        /* KSudoku itself passes over a change of many cells when it loads a game. */
        if (!is_named(event, "complex-event") && !play_event(event, out)) {
            return false;
        }
    }
    return true;
}

bool nonet_read_ksudoku_game(const node *object, draft *out) {
    const node *puzzle = is_named(object, "game") ? nonet_child(object, "puzzle") : object;
    if (!puzzle || !is_named(puzzle, "puzzle")) {
        return false;
    }
    const node *graph = nonet_child(puzzle, "graph");
    const node *values = nonet_child(puzzle, "values");
    nonet_grid grid;
    bool is_read = read_values(nonet_text_of(values), &grid);
    if (!is_read && !(values && nonet_child(graph, "order"))) {
        return false;
    }
    if (refuse_other_graph(graph, out) ||
        nonet_refuse_other_keys(puzzle, "graph values solution ", out)) {
        return true;
    }
    if (!is_read) {
        return nonet_refuse_damaged(out, "KSudoku", "values");
    }
    out->givens = grid;
    if (!play_history(nonet_child(object, "history"), out)) {
        return nonet_refuse_damaged(out, "KSudoku", "history");
    }
    if (read_values(nonet_text_of(nonet_child(puzzle, "solution")), &grid)) {
        nonet_offer_key(out, &grid);
    }
    return true;
}
