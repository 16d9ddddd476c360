#include "rules/model.h"

static void add_cells(model *self, const uint16_t *cells, int count, int weight) {
    buffer_add(&self->cells, cells, count * sizeof *cells);
    int *weights = buffer_extend(&self->weights, count * sizeof *weights);
    for (int i = 0; weights && i < count; i++) {
        weights[i] = weight;
    }
}

static void add_constraint(model *self, constraint added, const uint16_t *cells) {
    added.rule = self->rule;
    added.first = (uint32_t)(self->cells.size / sizeof *cells);
    buffer_add(&self->constraints, &added, sizeof added);
    add_cells(self, cells, added.count, 1);
}

/* Tiles the grid with units of this shape. */
static void add_tiles(model *self, int height, int width) {
    int size = self->size;
    for (int top = 0; top < size; top += height) {
        for (int left = 0; left < size; left += width) {
            uint16_t cells[MAX_SIZE];
            int count = 0;
            for (int row = top; row < top + height; row++) {
                for (int column = left; column < left + width; column++) {
                    cells[count++] = (uint16_t)(row * size + column);
                }
            }
            nonet_model_distinct(self, cells, count);
        }
    }
}

void nonet_start_model(model *self, const nonet_sudoku *sudoku) {
    self->size = sudoku->size;
    self->cell_count = sudoku->cell_count;
    self->rule = NO_RULE;
    buffer_clear(&self->constraints);
    buffer_clear(&self->cells);
    buffer_clear(&self->weights);
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        self->allowed[cell] = all_digits_of(sudoku);
    }
    add_tiles(self, 1, sudoku->size);
    add_tiles(self, sudoku->size, 1);
    if (sudoku->box_height) {
        add_tiles(self, sudoku->box_height, sudoku->box_width);
    }
}

void nonet_release_model(model *self) {
    nonet_buffer_free(&self->constraints);
    nonet_buffer_free(&self->cells);
    nonet_buffer_free(&self->weights);
}

void nonet_model_distinct(model *self, const uint16_t *cells, int count) {
    add_constraint(self, (constraint){CONSTRAINT_DISTINCT, .count = count}, cells);
}

void nonet_model_cage(model *self, const uint16_t *cells, int count, int total) {
    add_constraint(self, (constraint){CONSTRAINT_CAGE, .count = count, .total = total}, cells);
}

void nonet_model_run(model *self, const uint16_t *cells, int count) {
    add_constraint(self, (constraint){CONSTRAINT_RUN, .count = count}, cells);
}

void nonet_model_pair(model *self, int first, int second, pair_test *test, int parameter) {
    constraint pair = {CONSTRAINT_PAIR, .count = 2, .parameter = parameter, .test = test};
    add_constraint(self, pair, (const uint16_t[]){first, second});
}

void nonet_model_machine(model *self, const uint16_t *cells, int count, machine_step *step,
                         int parameter) {
    constraint machine = {CONSTRAINT_MACHINE, .count = count, .parameter = parameter, .step = step};
    add_constraint(self, machine, cells);
}

void nonet_model_sum(model *self, int total) {
    add_constraint(self, (constraint){CONSTRAINT_SUM, .total = total}, NULL);
}

void nonet_model_terms(model *self, const uint16_t *cells, int count, int weight) {
    add_cells(self, cells, count, weight);
    if (!model_failed(self)) {
        ((constraint *)buffer_items(&self->constraints))[constraint_count(self) - 1].count += count;
    }
}
