/* "shuffle": random equivalent puzzles. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"
#include "collection/collection.h"
#include "rules/symbols.h"

enum { SEED, NUMBER, START };

static const option options[] = {
    [SEED] = {"seed", .kind = OPTION_NUMBER},
    [NUMBER] = {"number", OPTION_NUMBER, .fallback = 1, .least = 1},
    /* The place in its collection of the puzzle asked about, or of the next one in the queue. */
    [START] = {"start", .kind = OPTION_NUMBER},
    {0},
};

typedef struct moved_field {
    char line[CELLS + 1];
} moved_field;

typedef struct shuffle_state {
    uint64_t answered_before; /* when the options were last set */
    nonet_buffer fields, lines;
} shuffle_state;

static void release(void *state) {
    nonet_buffer_free(&((shuffle_state *)state)->fields);
    nonet_buffer_free(&((shuffle_state *)state)->lines);
}

static nonet_status restart_count(nonet_request *self) {
    ((shuffle_state *)self->state)->answered_before = self->answered;
    return NONET_OK;
}

/* A kept solution that stayed as it was would no longer be the puzzle's. */
static bool shuffle_fields(nonet_request *self, const nonet_shuffle_options *chosen) {
    shuffle_state *state = self->state;
    size_t count = self->result.field_count;
    nonet_field *fields = buffer_refill(&state->fields, count * sizeof *fields);
    moved_field *moved = buffer_refill(&state->lines, count * sizeof *moved);
    for (size_t i = 0; fields && moved && i < count; i++) {
        fields[i] = self->record->fields[i];
        const char *value = fields[i].value;
        if (strspn(value, ".0123456789") == CELLS && !value[CELLS]) {
            nonet_grid grid;
            for (int cell = 0; cell < CELLS; cell++) {
                grid.cells[cell] = value[cell] == '.' ? 0 : value[cell] - '0';
            }
            nonet_shuffle(&grid, chosen, &grid);
            nonet_write_digits(&self->made, grid.cells, moved[i].line);
            moved[i].line[CELLS] = '\0';
            fields[i].value = moved[i].line;
        }
    }
    self->result.fields = fields;
    return fields && moved;
}

static nonet_status shuffle(nonet_request *self, const nonet_sudoku *sudoku) {
    uint64_t place =
        self->record ? self->answered - ((shuffle_state *)self->state)->answered_before : 0;
    nonet_shuffle_options chosen = {.size = sizeof chosen,
                                    .seed = number_of(self, SEED),
                                    .number = number_of(self, START) + place};
    bool has_marks = nonet_needs_marks(sudoku);
    nonet_clear_sudoku(&self->made, 9, 3, 3);
    answer_with_made(self);
    do {
        nonet_shuffle(classic_grid(sudoku->givens), &chosen, (nonet_grid *)self->made.givens);
        if (has_marks) {
            nonet_candidates marks = classic_sets(sudoku->marks);
            nonet_shuffle_candidates(&marks, &chosen, &marks);
            widen_sets(nonet_use_marks(&self->made), &marks);
        }
        if (self->result.field_count && !shuffle_fields(self, &chosen)) {
            return NONET_NO_MEMORY;
        }
        self->result.number = chosen.copy;
        self->result.count = ++chosen.copy;
    } while (nonet_report_result(self, NONET_OK) && chosen.copy < number_of(self, NUMBER) &&
             !stop_requested(self->stop));
    bool is_cut = chosen.copy < number_of(self, NUMBER) && stop_requested(self->stop);
    return is_cut ? NONET_STOPPED : NONET_OK;
}

static void write_copy(json_writer *json, const nonet_request *self) {
    nonet_put_marks(json, self->subject);
    nonet_put_digits(json, "original", self->subject, self->result.original->givens);
}

const verb nonet_shuffle_verb = {.name = "shuffle",
                                 .options = options,
                                 .classic_only = true,
                                 .state_size = sizeof(shuffle_state),
                                 .release = release,
                                 .check = restart_count,
                                 .run = shuffle,
                                 .write = write_copy};
