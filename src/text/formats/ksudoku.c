/* KSudoku's saved games. The cells run down the columns, with letters from b for the digits and _
 * for an empty cell. Every shape but the plain one is "custom", and lists its groups and cages. The
 * player's work is a history of events, each of which replaces one cell. */
#include "text/formats/import.h"

static int cell_at(const importer *self, int index) {
    return index % self->size * self->size + index / self->size;
}

static bool read_values(const importer *self, span values, uint8_t *digits) {
    bool is_read = length_of(values) == self->sudoku.cell_count;
    for (int index = 0; is_read && index < length_of(values); index++) {
        char c = values.at[index];
        is_read = c == '_' || (c > 'a' && c <= 'a' + self->size);
        digits[cell_at(self, index)] = is_read && c != '_' ? c - 'a' : 0;
    }
    return is_read;
}

/* The indices in an element's text. */
static void add_cells(importer *self, const node *element) {
    span text = nonet_text_of(element->kind == NODE_STRING ? element : nonet_child(element, ""));
    for (span word; length_of(word = take_word(&text, " \t\r\n")) > 0;) {
        int index = small_number(word);
        nonet_import_cell(self, index % self->size, index / self->size);
    }
}

/* A Mathdoku has cages too, but their digits may repeat. */
static void read_structure(importer *self, const node *graph, span shape) {
    enum { ADD = 4 };
    int grids = 0;
    FOR_CHILDREN(part, graph) {
        if (is_named(part, "sudokugroups")) {
            grids += nonet_is_unset(nonet_child(part, "at")) ? 1 : 2;
            if (nonet_number_of(nonet_child(part, "withblocks")) == 0) {
                self->sudoku.box_height = self->sudoku.box_width = 0;
            }
        } else if (is_named(part, "clique")) {
            add_cells(self, part);
            nonet_import_group(self);
        } else if (is_named(part, "cage")) {
            add_cells(self, part);
            if (!equals(shape, "killersudoku") ||
                (self->count > 1 && nonet_number_of(nonet_child(part, "operator")) != ADD)) {
                nonet_refuse_rule(self->out, shape);
            }
            nonet_import_valued(self, RULE_CAGE, nonet_child(part, "value"));
        }
    }
    if (grids != 1 || nonet_number_of(nonet_child(graph, "sizez")) > 1) {
        self->out->fault[0] = '\0';
        nonet_refuse_rule(self->out, shape);
    }
    nonet_import_tiling(self);
}

static void read_graph(importer *self, const node *graph) {
    span type = nonet_text_of(nonet_child(graph, "type"));
    span shape = nonet_text_of(nonet_child(graph, "specific-type"));
    bool is_plain = length_of(shape) == 0 || equals(shape, "plain");
    if (equals(type, "custom")) {
        read_structure(self, graph, is_plain ? type : shape);
        nonet_refuse_other_keys(
            graph, "order type specific-type sizex sizey sizez sudokugroups clique cage ",
            self->out);
    } else if (equals(type, "sudoku") && is_plain) {
        nonet_refuse_other_keys(graph, "order type specific-type ", self->out);
    } else {
        nonet_refuse_rule(self->out, is_plain ? type : shape);
    }
    if (!is_plain && is_classic(&self->sudoku)) {
        nonet_refuse_rule(self->out, shape);
    }
}

static bool play_event(importer *self, const node *event) {
    nonet_sudoku *game = &self->sudoku;
    int index = nonet_number_of(nonet_child(event, "index"));
    const node *markers = nonet_child(event, "markers");
    int digit = markers ? 0 : nonet_number_of(nonet_child(event, "value"));
    span bits = nonet_text_of(markers);
    if (!is_named(event, "simple-event") || index < 0 || index >= game->cell_count || digit < 0 ||
        digit > self->size || length_of(bits) > self->size) {
        return false;
    }
    int cell = cell_at(self, index);
    bool is_given = equals(nonet_text_of(nonet_child(event, "given")), "true");
    game->givens[cell] = is_given ? digit : 0;
    game->entries[cell] = is_given ? 0 : digit;
    game->notes[cell] = 0;
    for (int i = 0; i < length_of(bits); i++) {
        game->notes[cell] |= (bits.at[i] != '0') << i;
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
    const node *order = nonet_child(graph, "order");
    importer self;
    if (!values || !order || !nonet_start_import(&self, out, "KSudoku", nonet_number_of(order))) {
        return values && order;
    }
    read_graph(&self, graph);
    nonet_refuse_other_keys(puzzle, "graph values solution ", out);
    if (!read_values(&self, nonet_text_of(values), self.sudoku.givens)) {
        nonet_import_damaged(&self, "values");
    }
    const node *history = nonet_child(object, "history");
    FOR_CHILDREN(event, history) {
        /* KSudoku itself passes over a change of many cells when it loads a game. */
        if (!is_named(event, "complex-event") && !play_event(&self, event)) {
            nonet_import_damaged(&self, "history");
        }
    }
    span solution = nonet_text_of(nonet_child(puzzle, "solution"));
    self.has_solution = read_values(&self, solution, self.solution) && !has_any(solution, "_");
    return nonet_end_import(&self);
}
