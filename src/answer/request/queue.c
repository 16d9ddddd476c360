#include "answer/request/queue.h"

#include "rules/classic.h"

#define NO_EXTRAS SIZE_MAX

typedef struct place {
    uint64_t line;
    size_t extras; /* where they start, or NO_EXTRAS */
} place;

/* A record's extras are this, each of its texts that is not NULL, and then the packed puzzle. */
typedef struct extras_head {
    unsigned texts; /* a bit for each of record_texts that follows */
    bool is_packed;
    size_t field_count;
} extras_head;

static const size_t record_texts[] = {offsetof(nonet_record, fault),
                                      offsetof(nonet_record, solution),
                                      offsetof(nonet_record, solution_field)};
enum { RECORD_TEXTS = sizeof record_texts / sizeof *record_texts };

static const char *text_in(const nonet_record *record, int index) {
    return *(const char *const *)((const char *)record + record_texts[index]);
}

void nonet_clear_queue(queue *self) {
    buffer_clear(&self->grids);
    buffer_clear(&self->places);
    buffer_clear(&self->extras);
    self->count = self->next = self->prepared = 0;
    self->has_classic = self->has_marks = false;
}

void nonet_release_queue(queue *self) {
    nonet_buffer_free(&self->grids);
    nonet_buffer_free(&self->places);
    nonet_buffer_free(&self->extras);
    nonet_buffer_free(&self->marks);
    nonet_buffer_free(&self->verdicts);
    nonet_buffer_free(&self->solutions);
    nonet_buffer_free(&self->fields);
}

static void add_text(nonet_buffer *out, const char *text) {
    buffer_add(out, text, strlen(text) + 1);
}

static const char *take_text(const char **at) {
    const char *text = *at;
    *at += strlen(text) + 1;
    return text;
}

/* Returns where they start. */
static size_t add_extras(nonet_buffer *out, const nonet_record *record,
                         const nonet_sudoku *sudoku) {
    extras_head head = {.field_count = record->field_count,
                        .is_packed = sudoku && (!is_classic(sudoku) || sudoku->has_marks ||
                                                sudoku->has_position || sudoku->has_notes)};
    for (int i = 0; i < RECORD_TEXTS; i++) {
        head.texts |= (text_in(record, i) != NULL) << i;
    }
    if (!head.texts && !head.field_count && !head.is_packed) {
        return NO_EXTRAS;
    }
    size_t start = out->size;
    buffer_add(out, &head, sizeof head);
    for (int i = 0; i < RECORD_TEXTS; i++) {
        if (text_in(record, i)) {
            add_text(out, text_in(record, i));
        }
    }
    for (size_t i = 0; i < record->field_count; i++) {
        add_text(out, record->fields[i].name);
        add_text(out, record->fields[i].value);
    }
    if (head.is_packed) {
        nonet_pack_sudoku(out, sudoku);
    }
    return start;
}

/* Counts in what was added, or takes it out again if any of it found no room. */
static bool commit(queue *self, size_t added) {
    bool failed =
        buffer_failed(&self->grids) || buffer_failed(&self->places) || buffer_failed(&self->extras);
    if (failed) {
        self->grids.size = self->count * sizeof(nonet_grid);
        self->places.size = self->count * sizeof(place);
        self->grids.dropped = self->places.dropped = self->extras.dropped = 0;
    }
    self->count += failed ? 0 : added;
    return !failed;
}

bool nonet_queue_add(queue *self, const nonet_record *record) {
    static const nonet_grid out_of_range = {{UINT8_MAX}};
    const nonet_sudoku *sudoku = record->fault ? NULL : record->sudoku;
    bool has_grid = sudoku && is_classic(sudoku);
    buffer_add(&self->grids, has_grid ? sudoku->givens : out_of_range.cells, sizeof(nonet_grid));
    place added = {record->line, add_extras(&self->extras, record, sudoku)};
    buffer_add(&self->places, &added, sizeof added);
    self->has_classic |= has_grid;
    self->has_marks |= has_grid && sudoku->has_marks;
    return commit(self, 1);
}

bool nonet_queue_add_grids(queue *self, const nonet_grid *grids, size_t count,
                           uint64_t first_line) {
    buffer_add(&self->grids, grids, count * sizeof *grids);
    place *places = buffer_extend(&self->places, count * sizeof *places);
    for (size_t i = 0; places && i < count; i++) {
        places[i] = (place){first_line + i, NO_EXTRAS};
    }
    self->has_classic |= count > 0;
    return commit(self, count);
}

/* Returns the packed puzzle, or NULL if there is none. */
static const char *read_extras(queue *self, const char *at) {
    extras_head head;
    memcpy(&head, at, sizeof head);
    at += sizeof head;
    for (int i = 0; i < RECORD_TEXTS; i++) {
        if (head.texts >> i & 1) {
            *(const char **)((char *)&self->record + record_texts[i]) = take_text(&at);
        }
    }
    for (size_t i = 0; i < head.field_count; i++) {
        nonet_field field = {.name = take_text(&at)};
        field.value = take_text(&at);
        buffer_add(&self->fields, &field, sizeof field);
    }
    self->record.fields = buffer_items(&self->fields);
    self->record.field_count = head.field_count;
    return head.is_packed ? at : NULL;
}

const nonet_record *nonet_queue_get(queue *self, size_t index, nonet_sudoku *sudoku) {
    const place *found = (const place *)buffer_items(&self->places) + index;
    const nonet_grid *grid = (const nonet_grid *)buffer_items(&self->grids) + index;
    nonet_record *record = &self->record;
    record->line = found->line;
    record->fault = record->solution = record->solution_field = NULL;
    record->fields = NULL;
    record->field_count = 0;
    buffer_clear(&self->fields);
    const char *packed =
        found->extras == NO_EXTRAS ? NULL : read_extras(self, self->extras.bytes + found->extras);
    if (buffer_failed(&self->fields) || (packed && !nonet_unpack_sudoku(sudoku, packed))) {
        return NULL;
    }
    if (!packed && grid_is_valid(grid)) {
        nonet_clear_sudoku(sudoku, 9, 3, 3);
        memcpy(sudoku->givens, grid, CELLS);
    } else if (!packed && !record->fault) {
        record->fault = "a cell holds a value above 9";
    }
    record->sudoku = record->fault ? NULL : sudoku;
    return record;
}

const nonet_candidates *nonet_queue_marks(queue *self, nonet_sudoku *sudoku) {
    nonet_candidates *all = buffer_refill(&self->marks, self->count * sizeof *all);
    for (size_t i = 0; all && i < self->count; i++) {
        const nonet_record *record = nonet_queue_get(self, i, sudoku);
        bool is_usable = record && record->sudoku && is_classic(sudoku);
        all[i] =
            is_usable ? classic_sets(nonet_use_marks(sudoku)) : (nonet_candidates){{UINT16_MAX}};
    }
    return all;
}
