/* Tells the regions of a jigsaw from the boxes of a classic grid, however they are listed. */
#include "grid/grid.h"
#include "text/names/variant.h"

/* Nine labels, each on nine cells. */
static regions regions_of_labels(const uint16_t labels[CELLS]) {
    /* A region of nine cells has at least eight sides within it, and a solution has none. */
    enum { FEWEST_INNER_SIDES = 9 * 8 };
    bool are_boxes = true;
    int inner_sides = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int size = 0;
        for (int other = 0; other < CELLS; other++) {
            size += labels[other] == labels[cell];
        }
        if (size != 9) {
            return REGIONS_NONE;
        }
        are_boxes &= labels[cell] == labels[unit_cell(FIRST_BOX + box_of(cell), 0)];
        inner_sides += column_of(cell) > 0 && labels[cell] == labels[cell - 1];
        inner_sides += row_of(cell) > 0 && labels[cell] == labels[cell - 9];
    }
    if (are_boxes) {
        return REGIONS_BOXES;
    }
    return inner_sides * 2 >= FEWEST_INNER_SIDES ? REGIONS_IRREGULAR : REGIONS_NONE;
}

regions nonet_regions_in(const uint16_t *numbers, int count) {
    if (count != CELLS && count != 2 * CELLS) {
        return REGIONS_NONE;
    }
    regions labelled = count == CELLS ? regions_of_labels(numbers) : REGIONS_NONE;
    if (labelled != REGIONS_NONE) {
        return labelled;
    }
    int first = 1;
    for (int i = 0; i < count; i++) {
        first = numbers[i] == 0 ? 0 : first;
    }
    uint16_t labels[CELLS] = {0};
    for (int i = 0; i < CELLS; i++) {
        int cell =
            count == CELLS ? *numbers - first : (numbers[0] - first) * 9 + numbers[1] - first;
        numbers += count / CELLS;
        if (cell >= CELLS) {
            return REGIONS_NONE;
        }
        labels[cell] = 1 + i / 9;
    }
    return regions_of_labels(labels);
}

regions nonet_regions_in_text(span labels) {
    uint16_t numbers[CELLS];
    int count = 0;
    for (const char *at = labels.at; at < labels.end; at++) {
        if (is_digit(*at) || is_letter(*at)) {
            if (count == CELLS) {
                return REGIONS_NONE;
            }
            numbers[count++] = (uint8_t)*at;
        }
    }
    /* The first cell of a region has a neighbour in it. */
    bool may_be = count == CELLS && (numbers[0] == numbers[1] || numbers[0] == numbers[9]);
    return may_be ? regions_of_labels(numbers) : REGIONS_NONE;
}
