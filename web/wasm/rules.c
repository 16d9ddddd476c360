/* What the rules say of a position, with no search. */
#include "bridge.h"

/* For each cell, the digits that no peer holds, whatever the cell itself holds. */
static nonet_candidates fitting_digits(nonet_grid position) {
    nonet_candidates fits;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        nonet_grid without = position;
        without.cells[cell] = 0;
        nonet_candidates legal;
        nonet_legal_candidates(&without, &legal);
        fits.cells[cell] = legal.cells[cell] & input.allowed.cells[cell];
    }
    return fits;
}

EXPORT(const char *, survey, (void)) {
    const nonet_grid position = input_position();
    const nonet_candidates fits = fitting_digits(position);
    int filled = 0;
    int clashing = 0;

    json_begin();
    json_candidates("fits", &fits);
    json_open("clashing", '[');
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        const int digit = position.cells[cell];
        filled += digit != 0;
        if (digit && !(fits.cells[cell] & digit_set(digit))) {
            json_cell(NULL, cell);
            clashing++;
        }
    }
    json_close(']');
    json_bool("finished", filled == NONET_CELLS && clashing == 0);

    nonet_clash first;
    size_t count = 0;
    nonet_find_clashes(&position, &first, 1, &count);
    if (count) {
        json_open("firstClash", '{');
        json_cell("first", first.first);
        json_cell("second", first.second);
        json_number("digit", first.digit);
        json_string("unit", nonet_unit_name(first.unit));
        json_close('}');
    }
    return json_end();
}

/* A cell's peers are the cells that lose a candidate when it is filled. */
EXPORT(const char *, peers, (void)) {
    json_begin();
    json_open("peers", '[');
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        nonet_grid alone = {0};
        alone.cells[cell] = 1;
        nonet_candidates legal;
        nonet_legal_candidates(&alone, &legal);
        json_open(NULL, '[');
        for (int other = 0; other < NONET_CELLS; other++) {
            if (!(legal.cells[other] & digit_set(1))) {
                json_cell(NULL, other);
            }
        }
        json_close(']');
    }
    json_close(']');
    return json_end();
}
