/* "geometry": a puzzle's cells, units and peers, so that nobody need read them out of names. Cells
 * are numbered from 0 along the rows. */
#include "answer/verbs/verbs.h"

#include "grid/geometry.h"

static void put_cell_numbers(json_writer *json, const char *key, cell_set cells) {
    nonet_put_open(json, key, '[');
    while (any_cell(cells)) {
        nonet_put_number(json, NULL, take_cell(&cells));
    }
    nonet_put_close(json, ']');
}

static void put_units(json_writer *json) {
    static const char *const kinds[] = {"row", "column", "box"};
    nonet_put_open(json, "units", '[');
    for (int unit = 0; unit < NONET_UNITS; unit++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_string(json, "name", nonet_unit_name(unit));
        nonet_put_string(json, "kind", kinds[unit / 9]);
        put_cell_numbers(json, "cells", nonet_cells_at(unit, NONET_ALL_DIGITS));
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

static void write_geometry(json_writer *json, const nonet_request *self) {
    const nonet_sudoku *sudoku = self->subject;
    nonet_put_number(json, "size", sudoku->size);
    nonet_put_open(json, "box", '[');
    nonet_put_number(json, NULL, sudoku->box_height);
    nonet_put_number(json, NULL, sudoku->box_width);
    nonet_put_close(json, ']');
    nonet_put_open(json, "cells", '[');
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        nonet_put_cell(json, NULL, cell);
    }
    nonet_put_close(json, ']');
    put_units(json);
    nonet_put_open(json, "peers", '[');
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        put_cell_numbers(json, NULL, peers_of(cell));
    }
    nonet_put_close(json, ']');
}

const verb nonet_geometry_verb = {
    .name = "geometry", .input = INPUT_POSITION, .write = write_geometry};
