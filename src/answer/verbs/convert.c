/* "convert": the puzzle as it was read. Its JSON reads back whole. */
#include "answer/verbs/verbs.h"

#include "check/position/position.h"
#include "rules/breach.h"

enum { HOLDS, SETTLE, KEEP };

/* How much the caller's format can hold. A warning tells of what is lost. */
enum { HOLDS_POSITION, HOLDS_MARKS, HOLDS_GIVENS };

static const char *holding_name(int index) {
    static const char *const names[] = {"position", "marks", "givens", NULL};
    return names[index];
}

static const option options[] = {
    [HOLDS] = {"holds", OPTION_CHOICE, .choice = holding_name},
    /* Tell the puzzle's eliminations from the player's, as a game needs. This can take a search. */
    [SETTLE] = {"settle", .kind = OPTION_FLAG},
    /* Give a queued record's fields names that can stand beside the members of its JSON. */
    [KEEP] = {"keep", .kind = OPTION_FLAG},
    {0},
};

typedef struct convert_state {
    nonet_buffer fields, names;
} convert_state;

static void release(void *state) {
    nonet_buffer_free(&((convert_state *)state)->fields);
    nonet_buffer_free(&((convert_state *)state)->names);
}

static bool has_name(const nonet_field *fields, size_t count, const char *name) {
    while (count > 0 && strcmp(fields[count - 1].name, name) != 0) {
        count--;
    }
    return count > 0;
}

/* As the command does: a name that the JSON has too gains "input_", and a repeated one "_2". */
static bool name_fields(nonet_request *self) {
    static const nonet_field members[] = {
        {.name = "puzzle"},   {.name = "candidates"}, {.name = "position"},
        {.name = "excluded"}, {.name = "eliminated"}, {.name = "notes"},
        {.name = "size"},     {.name = "box"},        {.name = "rules"}};
    convert_state *state = self->state;
    const nonet_field *own = self->result.fields;
    size_t count = self->result.field_count;
    size_t room = 0;
    for (size_t i = 0; i < count; i++) {
        room += strlen(own[i].name) + sizeof "input__000";
    }
    nonet_field *fields = buffer_refill(&state->fields, count * sizeof *fields);
    char *name = buffer_refill(&state->names, room);
    for (size_t i = 0; fields && name && i < count; i++) {
        bool is_member = has_name(members, sizeof members / sizeof *members, own[i].name);
        bool is_taken = true;
        for (int copy = 1; is_taken; copy++) {
            nonet_buffer out = string_buffer(name, strlen(own[i].name) + sizeof "input__000");
            nonet_format(&out, copy > 1 ? "%s%s_%d" : "%s%s", is_member ? "input_" : "",
                         own[i].name, copy);
            is_taken = has_name(fields, i, name) ||
                       ((is_member || copy > 1) && has_name(own, count, name));
        }
        fields[i] = (nonet_field){name, own[i].value};
        name += strlen(name) + 1;
    }
    self->result.fields = fields;
    return fields && name;
}

static void warn_of_lost_marks(nonet_request *self, const nonet_sudoku *sudoku) {
    /* A candidate that the givens rule out is not lost. */
    uint8_t grid[MAX_CELLS];
    memcpy(grid, sudoku->givens, sudoku->cell_count);
    nonet_candidates legal = {0};
    if (is_classic(sudoku)) {
        nonet_legal_candidates(classic_grid(sudoku->givens), &legal);
    }
    int lost = 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        if (is_classic(sudoku)) {
            lost += digit_count(legal.cells[cell] & ~sudoku->marks[cell]);
        } else if (!grid[cell]) {
            for (digit_set gone = all_digits_of(sudoku) & ~sudoku->marks[cell]; gone;
                 gone &= gone - 1) {
                grid[cell] = lowest_digit(gone);
                lost += !nonet_find_breach(sudoku, grid, cell, NULL);
            }
            grid[cell] = 0;
        }
    }
    if (lost) {
        nonet_warn(self,
                   "warning: this format cannot hold the grid's %d elimination%s; the formats grid "
                   "and json can",
                   lost, lost == 1 ? "" : "s");
    }
}

static nonet_status convert(nonet_request *self, const nonet_sudoku *sudoku) {
    if (number_of(self, HOLDS) != HOLDS_POSITION && sudoku->has_position) {
        nonet_warn_of_ignored_work(self, sudoku);
    }
    if (number_of(self, HOLDS) == HOLDS_GIVENS && sudoku->has_marks) {
        warn_of_lost_marks(self, sudoku);
    }
    if (number_of(self, KEEP) && self->result.field_count && !name_fields(self)) {
        return NONET_NO_MEMORY;
    }
    if (!number_of(self, SETTLE)) {
        return NONET_OK;
    }
    self->result.sudoku = &self->made;
    return nonet_settle_sudoku(&self->made, sudoku);
}

static bool has_any(const digit_set *sets, int count) {
    digit_set seen = 0;
    for (int cell = 0; cell < count; cell++) {
        seen |= sets[cell];
    }
    return seen != 0;
}

static void put_position(json_writer *json, const nonet_sudoku *sudoku) {
    uint8_t filled[MAX_CELLS];
    digit_set excluded[MAX_CELLS];
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        int given = sudoku->givens[cell];
        filled[cell] = given || !sudoku->has_position ? given : sudoku->entries[cell];
        excluded[cell] =
            given || !sudoku->has_marks ? 0 : all_digits_of(sudoku) & ~sudoku->marks[cell];
    }
    nonet_put_digits(json, "position", sudoku, filled);
    if (sudoku->is_settled && has_any(excluded, sudoku->cell_count)) {
        nonet_put_sets(json, "excluded", excluded, sudoku->cell_count);
    }
    /* With `notes` but no `eliminated`, a cell noted "25" would read back as having lost the rest.
     */
    if (sudoku->has_position &&
        (sudoku->has_notes || has_any(sudoku->eliminated, sudoku->cell_count))) {
        nonet_put_sets(json, "eliminated", sudoku->eliminated, sudoku->cell_count);
    }
    if (sudoku->has_notes) {
        nonet_put_sets(json, "notes", sudoku->notes, sudoku->cell_count);
    }
}

static void write_puzzle(json_writer *json, const nonet_request *self) {
    const nonet_sudoku *sudoku = self->subject;
    nonet_put_marks(json, sudoku);
    if (number_of(self, SETTLE) && (sudoku->has_position || sudoku->has_marks)) {
        put_position(json, &self->made);
    } else if (sudoku->has_position) {
        put_position(json, sudoku);
    }
}

const verb nonet_convert_verb = {.name = "convert",
                                 .options = options,
                                 .input = INPUT_POSITION,
                                 .state_size = sizeof(convert_state),
                                 .release = release,
                                 .run = convert,
                                 .write = write_puzzle};
