/* Jigsaw regions, from an even start by swapping cells across their borders. */
#include "generate/kinds/sketch.h"

enum { SWAPS_TRIED_FOR_CELL = 3, SWAPS_TRIED_WITH_DIGITS = 30 };

typedef struct jigsaw {
    int size;
    uint8_t *region_of;
    uint32_t rows[MAX_SIZE][MAX_SIZE + 2]; /* [region][row + 1]: a bit for each column */
    uint16_t cells[MAX_SIZE][MAX_SIZE];    /* with a solution, by digit */
} jigsaw;

static void toggle(jigsaw *self, int region, int cell) {
    self->rows[region][cell / self->size + 1] ^= 1u << cell % self->size;
}

static bool touches(const jigsaw *self, int region, int cell) {
    const uint32_t *row = &self->rows[region][cell / self->size + 1];
    return (row[-1] | row[1] | *row << 1 | *row >> 1) >> cell % self->size & 1;
}

static bool is_connected(const jigsaw *self, int region, int from) {
    const uint32_t *rows = self->rows[region];
    uint32_t reached[MAX_SIZE + 2] = {0};
    reached[from / self->size + 1] = 1u << from % self->size;
    for (uint32_t grown = 1; grown;) {
        grown = 0;
        for (int row = 1; row <= self->size; row++) {
            uint32_t beside =
                reached[row - 1] | reached[row + 1] | reached[row] << 1 | reached[row] >> 1;
            grown |= beside & rows[row] & ~reached[row];
            reached[row] |= beside & rows[row];
        }
    }
    return memcmp(reached, rows, (self->size + 1) * sizeof *rows) == 0;
}

/* The rows and the columns that a region spans. */
static void measure(const jigsaw *self, int region, int *height, int *width) {
    uint32_t columns = 0;
    *height = 0;
    for (int row = 1; row <= self->size; row++) {
        columns |= self->rows[region][row];
        *height += self->rows[region][row] != 0;
    }
    *width = digit_count(columns);
}

/* A region may sprawl over a rectangle of two and a half times its area, so that it stays easy to
 * take in. */
static bool is_shapely(const jigsaw *self, int region, int from) {
    int height;
    int width;
    measure(self, region, &height, &width);
    return 2 * height * width <= 5 * self->size && is_connected(self, region, from);
}

static void swap_cells(jigsaw *self, uint16_t *one, uint16_t *other) {
    int cells[] = {*one, *other};
    uint8_t regions[] = {self->region_of[*one], self->region_of[*other]};
    for (int i = 0; i < 2; i++) {
        toggle(self, regions[i], cells[0]);
        toggle(self, regions[i], cells[1]);
        self->region_of[cells[i]] = regions[!i];
    }
    *one = cells[1];
    *other = cells[0];
}

/* Gives the cell to the region across an edge, in return for one of that region's that borders its
 * own. */
static void try_swap(jigsaw *self, int cell, int across, const uint8_t *solution,
                     random_stream *stream) {
    int from = self->region_of[cell];
    int to = self->region_of[across];
    int place = 0;
    while (self->cells[from][place] != cell) {
        place++;
    }
    int first = solution ? place : random_below(stream, self->size);
    for (int i = 0; i < (solution ? 1 : self->size); i++) {
        uint16_t *returned = &self->cells[to][(first + i) % self->size];
        if (*returned != across && touches(self, from, *returned)) {
            swap_cells(self, &self->cells[from][place], returned);
            if (!is_shapely(self, from, self->cells[from][place]) || !is_shapely(self, to, cell)) {
                swap_cells(self, &self->cells[from][place], returned);
            }
            return;
        }
    }
}

static bool has_rectangle(const jigsaw *self) {
    bool has_one = false;
    for (int region = 0; region < self->size; region++) {
        int height;
        int width;
        measure(self, region, &height, &width);
        has_one |= height * width == self->size;
    }
    return has_one;
}

bool nonet_bend_regions(int size, uint8_t *region_of, const uint8_t *solution,
                        random_stream *stream) {
    jigsaw self = {size, .region_of = region_of};
    int counts[MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        toggle(&self, region_of[cell], cell);
        self.cells[region_of[cell]][solution ? solution[cell] - 1 : counts[region_of[cell]]++] =
            cell;
    }
    int tries = size * size * (solution ? SWAPS_TRIED_WITH_DIGITS : SWAPS_TRIED_FOR_CELL);
    for (int tried = 0; tried < tries || (tried < 20 * tries && has_rectangle(&self)); tried++) {
        int edge = random_below(stream, 2 * size * size);
        int ends[] = {edge / 2, across_edge(size, edge)};
        if (ends[1] >= 0 && region_of[ends[0]] != region_of[ends[1]]) {
            try_swap(&self, ends[tried % 2], ends[1 - tried % 2], solution, stream);
        }
    }
    return !has_rectangle(&self);
}
