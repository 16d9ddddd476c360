#include "generate/dig.h"

#include "grid/symmetry.h"
#include "solve/verify.h"

void nonet_group_cells(nonet_symmetry symmetry, cell_groups *groups) {
    *groups = (cell_groups){0};
    bool grouped[CELLS] = {0};
    for (int first = 0; first < CELLS; first++) {
        int size = 0;
        for (int cell = first; !grouped[cell]; cell = map_cell(map_of(symmetry), cell)) {
            assert(size < LARGEST_GROUP);
            grouped[cell] = true;
            groups->cells[groups->count][size++] = cell;
        }
        if (size > 0) {
            groups->sizes[groups->count++] = size;
        }
    }
}

void nonet_add_dig(dig_wave *wave, const nonet_grid *solution, random_stream *stream,
                   int fewest_givens) {
    assert(wave->count < MOST_DIGS);
    dig *added = &wave->digs[wave->count++];
    *added = (dig){.solution = *solution, .givens = CELLS, .fewest_givens = fewest_givens};
    for (int group = 0; group < wave->groups.count; group++) {
        added->order[group] = group;
    }
    shuffle(stream, added->order, wave->groups.count);
}

/* Empties the group being visited, or puts it back. Does the same to the trial. */
static void toggle_group(const cell_groups *groups, dig *self, nonet_grid *trial) {
    int group = self->order[self->visited];
    for (int i = 0; i < groups->sizes[group]; i++) {
        int cell = groups->cells[group][i];
        int digit = self->solution.cells[cell];
        toggle_cell(&self->given, cell, digit);
        bool given = is_given(&self->given, cell);
        self->givens += given ? 1 : -1;
        trial->cells[cell] = given * digit;
    }
}

static bool group_is_singles(const cell_groups *groups, const dig *self) {
    int group = self->order[self->visited];
    for (int i = 0; i < groups->sizes[group]; i++) {
        int cell = groups->cells[group][i];
        if (!is_single(&self->given, cell, self->solution.cells[cell])) {
            return false;
        }
    }
    return true;
}

/* Empties groups up to one that needs a search. Returns false when the dig has ended instead. */
static bool dig_to_next_test(const cell_groups *groups, dig *self, nonet_grid *trial) {
    for (; self->visited < groups->count && self->givens > self->fewest_givens; self->visited++) {
        if (self->protected_cells &&
            self->protected_cells->cells[groups->cells[self->order[self->visited]][0]]) {
            continue;
        }
        toggle_group(groups, self, trial);
        if (!group_is_singles(groups, self)) {
            return true;
        }
    }
    return false;
}

nonet_status nonet_dig_all(dig_wave *wave, const nonet_stop *stop) {
    const cell_groups *groups = &wave->groups;
    for (int i = 0; i < wave->count; i++) {
        wave->testing[i] = i;
        wave->trials[i] = wave->digs[i].solution;
    }
    for (int active = wave->count; active > 0;) {
        for (int i = 0; i < active;) {
            dig *self = &wave->digs[wave->testing[i]];
            if (dig_to_next_test(groups, self, &wave->trials[i])) {
                i++;
            } else {
                active--;
                wave->testing[i] = wave->testing[active];
                wave->trials[i] = wave->trials[active];
            }
        }
        if (stop_requested(stop) || nonet_batch_count(wave->batch, wave->trials, active, 2, stop,
                                                      wave->solutions) != NONET_OK) {
            return NONET_STOPPED;
        }
        for (int i = 0; i < active; i++) {
            dig *self = &wave->digs[wave->testing[i]];
            if (wave->solutions[i] == 2) {
                toggle_group(groups, self, &wave->trials[i]);
            }
            self->visited++;
        }
    }
    return NONET_OK;
}

nonet_grid nonet_dug_puzzle(const dig *finished) {
    nonet_grid puzzle;
    for (int cell = 0; cell < CELLS; cell++) {
        puzzle.cells[cell] = finished->solution.cells[cell] * is_given(&finished->given, cell);
    }
    assert(count_filled(&puzzle) == finished->givens);
    assert(is_solution_of((puzzle_list){.grids = &puzzle}, &finished->solution));
    assert(nonet_solve(&puzzle, NULL) == NONET_UNIQUE);
    return puzzle;
}
