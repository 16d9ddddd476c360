/* Tells the regions of a jigsaw from the boxes of a classic grid, however they are listed. */
#include "grid/grid.h"
#include "text/names/variant.h"
#include "text/writing/rules.h"

/* As many labels as a row has cells, each on that many cells. */
static regions regions_of_labels(const uint16_t *labels, int size) {
    int height = usual_box_height(size);
    bool are_boxes = height > 0;
    int inner_sides = 0;
    for (int cell = 0; cell < size * size; cell++) {
        int alike = 0;
        for (int other = 0; other < size * size; other++) {
            alike += labels[other] == labels[cell];
        }
        if (alike != size) {
            return REGIONS_NONE;
        }
        int row = cell / size;
        int column = cell % size;
        are_boxes = are_boxes &&
                    labels[cell] == labels[cell - row % height * size - column % (size / height)];
        inner_sides += column > 0 && labels[cell] == labels[cell - 1];
        inner_sides += row > 0 && labels[cell] == labels[cell - size];
    }
    if (are_boxes) {
        return REGIONS_BOXES;
    }
    /* A region of nine cells has at least eight sides within it, and a solution has none. */
    return inner_sides * 2 >= size * (size - 1) ? REGIONS_IRREGULAR : REGIONS_NONE;
}

regions nonet_regions_in(const uint16_t *numbers, int count) {
    if (count != CELLS && count != 2 * CELLS) {
        return REGIONS_NONE;
    }
    regions labelled = count == CELLS ? regions_of_labels(numbers, 9) : REGIONS_NONE;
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
    return regions_of_labels(labels, 9);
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
    int size = MIN_SIZE;
    while (size * size < count) {
        size++;
    }
    /* The first cell of a region has a neighbour in it. */
    bool may_be = count == size * size && (numbers[0] == numbers[1] || numbers[0] == numbers[size]);
    return may_be ? regions_of_labels(numbers, size) : REGIONS_NONE;
}
