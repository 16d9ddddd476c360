/* "geometry": a puzzle's cells, units, peers and rules, so that nobody need read them out of names.
 * Cells are numbered from 0 along the rows. */
#include "answer/verbs/verbs.h"
#include "rules/units.h"

static void release(void *map) {
    release_unit_map(map);
}

static nonet_status map_units(nonet_request *self, const nonet_sudoku *sudoku) {
    self->has_subject = false;
    return nonet_map_units(self->state, sudoku) ? NONET_OK : NONET_NO_MEMORY;
}

static void put_units(json_writer *json, const unit_map *map) {
    nonet_put_open(json, "units", '[');
    for (const unit_facts *unit = map->units; unit < map->units + map->unit_count; unit++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_string(json, "name", unit->name);
        nonet_put_string(json, "kind", nonet_unit_kind_name(unit->kind));
        nonet_put_numbers(json, "cells", unit->cells, map->size);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
    nonet_put_open(json, "peers", '[');
    for (int cell = 0; cell < map->cell_count; cell++) {
        uint16_t peers[MAX_CELLS];
        nonet_put_numbers(json, NULL, peers, nonet_peers_in(map, cell, peers));
    }
    nonet_put_close(json, ']');
}

static void put_rules(json_writer *json, const nonet_sudoku *sudoku) {
    nonet_buffer text = {0};
    nonet_put_open(json, "rules", '[');
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *which = rule_at(sudoku, i);
        nonet_put_open(json, NULL, '{');
        nonet_put_string(json, "type", nonet_rule_facts(which->type)->name);
        nonet_put_numbers(json, "cells", cells_of_rule(sudoku, which), which->cell_count);
        if (which->number != NO_NUMBER) {
            nonet_put_number(json, "number", which->number);
        }
        nonet_label_rule(&text, sudoku, which);
        nonet_put_words(json, "text", &text);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
    nonet_put_open(json, "about", '[');
    nonet_state_rules(&text, sudoku);
    json->invalid |= buffer_failed(&text);
    for (size_t start = 0, end = 0; end < text.size; end++) {
        if (text.bytes[end] == '\n') {
            text.bytes[end] = '\0';
            nonet_put_string(json, NULL, text.bytes + start);
            start = end + 1;
        }
    }
    nonet_put_close(json, ']');
    nonet_buffer_free(&text);
}

/* Its `rules` name cells by number, so it writes the puzzle by itself. */
static void write_geometry(json_writer *json, const nonet_request *self) {
    const nonet_sudoku *sudoku = self->subject;
    nonet_put_digits(json, "puzzle", sudoku, sudoku->givens);
    nonet_put_size(json, sudoku);
    nonet_put_open(json, "cells", '[');
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        nonet_put_cell(json, NULL, sudoku->size, cell);
    }
    nonet_put_close(json, ']');
    put_units(json, self->state);
    put_rules(json, sudoku);
}

const verb nonet_geometry_verb = {.name = "geometry",
                                  .input = INPUT_POSITION,
                                  .state_size = sizeof(unit_map),
                                  .release = release,
                                  .run = map_units,
                                  .write = write_geometry};
