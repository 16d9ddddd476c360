#include "check/proposal/rows.h"

static void settle_doubts(run *self, bool are_cells) {
    int kept = 0;
    for (int i = 0; i < self->count; i++) {
        int cell = self->cells[i];
        if (cell == STRAY || !(cell & DOUBTFUL)) {
            self->cells[kept++] = cell;
        } else if (are_cells) {
            self->cells[kept++] = cell == DOUBTFUL ? 0 : STRAY;
        }
    }
    self->count = kept;
}

/* Numbers may start from 0, and a header may have been taken for the first row. */
static bool has_row_number(const row_block *self, const run *cells) {
    int first = 0;
    while (first < cells->count - 1 && cells->cells[first] == DOUBTFUL) {
        first++;
    }
    int number = cells->cells[first];
    return cells->starts_alone && ((number >= self->rows - 1 && number <= self->rows + 1) ||
                                   (is_whole(self) && number <= 1));
}

bool nonet_trim_to_rows(row_block *self, run *cells, bool *is_numbered) {
    int size = self->size;
    if (cells->count > LONGEST_RUN) {
        return true;
    }
    int sure = cells->count - cells->doubtful;
    if (sure == 0) {
        return false;
    }
    bool may_be_numbered = has_row_number(self, cells);
    bool sure_fits = sure % size == 0 || (sure == size + 1 && may_be_numbered);
    bool all_fit = cells->count == size || cells->count == size * size ||
                   (cells->count == size + 1 && may_be_numbered && self->numbered_rows > 0);
    if (cells->doubtful) {
        settle_doubts(cells, all_fit && !sure_fits);
    }
    *is_numbered = cells->count == size + 1 && may_be_numbered;
    if (*is_numbered) {
        memmove(cells->cells, cells->cells + 1, --cells->count);
    }
    int slack = size / 4;
    bool is_near_row = cells->count >= size - slack && cells->count <= size + slack;
    return cells->count % size == 0 || is_near_row || cells->count * 2 > size * size;
}

/* 1 2 3 ... or 0 1 2 ..., as over the columns of a table. */
static bool is_counting(const uint8_t *cells, int size) {
    for (int i = 0; i < size; i++) {
        if (cells[i] != cells[0] + i) {
            return false;
        }
    }
    return true;
}

static void add_row(row_block *self, const uint8_t *cells, int count, bool is_numbered) {
    proposal *grid = &self->grid;
    int size = self->size;
    if (is_whole(self) && !self->has_lost_header && grid->count == size * size &&
        self->numbered_rows < size && is_counting(grid->cells, size)) {
        grid->count -= size;
        memmove(grid->cells, grid->cells + size, grid->count);
        self->rows--;
        self->has_lost_header = true;
    } else if (is_whole(self)) {
        nonet_end_block(self);
        self->is_surplus = true;
    }
    if (count != size && !grid->uneven_row) {
        grid->uneven_row = self->rows + 1;
        grid->uneven_length = count;
    }
    if (grid->count + count <= NONET_MAX_CELLS) {
        memcpy(grid->cells + grid->count, cells, count);
    }
    grid->count += count;
    self->rows++;
    self->numbered_rows += is_numbered;
}

void nonet_add_rows(row_block *self, const run *cells, bool is_numbered) {
    int size = self->size;
    if (cells->count * 2 > size * size && (cells->count >= size * size || cells->count % size)) {
        /* A whole grid, or nearly. Of several that run together, the last counts. */
        nonet_end_block(self);
        bool is_even = cells->count % (size * size) == 0 && cells->count <= LONGEST_RUN;
        self->last->count = is_even ? size * size : cells->count;
        self->last->uneven_row = 0;
        if (is_even) {
            memcpy(self->last->cells, cells->cells + cells->count - self->last->count,
                   self->last->count);
        }
    } else if (cells->count % size) {
        add_row(self, cells->cells, cells->count, false);
    } else {
        for (int first = 0; first < cells->count; first += size) {
            add_row(self, cells->cells + first, size, is_numbered);
        }
    }
}

void nonet_end_block(row_block *self) {
    proposal *grid = &self->grid;
    int size = self->size;
    if (self->numbered_rows > 0 && self->numbered_rows < self->rows && is_whole(self) &&
        !grid->uneven_row) {
        /* What looked like the number of a row was a cell too many. */
        grid->count += self->numbered_rows;
    }
    if (self->is_surplus && !is_whole(self)) {
        /* One that is short has no cells stored, so it must not add up to a whole grid. */
        self->last->count += self->last->count >= size * size ? grid->count : 0;
    } else if (self->rows * 2 > size && !(self->is_check && self->last->count)) {
        bool has_cells = grid->count == size * size;
        memcpy(self->last, grid, offsetof(proposal, cells) + (has_cells ? grid->count : 0));
    }
    grid->count = grid->uneven_row = self->rows = self->numbered_rows = 0;
    self->has_lost_header = self->is_surplus = self->is_check = false;
}
