#include "input/records.h"

#include "system/text.h"

#include <stdlib.h>

enum { OUT_OF_RANGE = 0xFF, LARGE_BYTES = 1 << 21 };

#define NONE SIZE_MAX

/* What a record holds beside a puzzle of digits. Most hold nothing, and have none of these. */
typedef struct {
    size_t fault, solution, fields; /* where each starts in `strings`, or NONE */
    size_t position, notes;         /* where each starts in `positions`, or NONE */
    size_t field_count;
    bool has_candidates;
} record_extras;

typedef struct {
    uint64_t line;
    const record_extras *extras; /* or NULL */
} record_entry;

struct record_list {
    size_t count, capacity;
    bool has_extras, has_candidates;
    record_entry *entries;
    nonet_grid *givens;
    record_extras *extras;        /* allocated on first need */
    nonet_candidates *candidates; /* likewise */
    nonet_buffer strings;         /* terminated, end to end */
    nonet_buffer positions;
    nonet_field fields[NONET_MAX_FIELDS]; /* of the last record that was asked for */
};

record_list *records_create(size_t capacity) {
    record_list *list = allocated(calloc(1, sizeof *list));
    list->capacity = capacity;
    list->entries = allocated(malloc(capacity * sizeof *list->entries));
    list->givens = allocated(malloc(capacity * sizeof *list->givens));
    return list;
}

void records_free(record_list *list) {
    free(list->entries);
    free(list->extras);
    free(list->givens);
    free(list->candidates);
    nonet_buffer_free(&list->strings);
    nonet_buffer_free(&list->positions);
    free(list);
}

void records_clear(record_list *list) {
    list->count = list->strings.size = list->positions.size = 0;
    list->has_extras = list->has_candidates = false;
}

static size_t keep_string(record_list *list, const char *string) {
    if (!string) {
        return NONE;
    }
    size_t start = list->strings.size;
    text_add_bytes(&list->strings, string, strlen(string) + 1);
    return start;
}

static const char *string_at(const record_list *list, size_t start) {
    return start == NONE ? NULL : list->strings.bytes + start;
}

__attribute__((noinline)) static void add_extras(record_list *list, const nonet_record *record,
                                                 size_t index) {
    if (!list->extras) {
        list->extras = allocated(malloc(list->capacity * sizeof *list->extras));
    }
    record_extras *extras = &list->extras[index];
    list->entries[index].extras = extras;
    extras->fault = keep_string(list, record->fault);
    extras->solution = keep_string(list, record->solution);
    extras->fields = list->strings.size;
    extras->field_count = record->field_count;
    for (size_t i = 0; i < record->field_count; i++) {
        keep_string(list, record->fields[i].name);
        keep_string(list, record->fields[i].value);
    }
    extras->position = record->position ? list->positions.size : NONE;
    if (record->position) {
        text_add_bytes(&list->positions, record->position, sizeof *record->position);
    }
    extras->notes = record->notes ? list->positions.size : NONE;
    if (record->notes) {
        text_add_bytes(&list->positions, record->notes, sizeof *record->notes);
    }
    extras->has_candidates = record->candidates && !record->fault;
    if (record->fault) {
        list->givens[index] = (nonet_grid){.cells = {OUT_OF_RANGE}};
    } else if (record->candidates) {
        if (!list->candidates) {
            list->candidates = allocated(malloc(list->capacity * sizeof *list->candidates));
        }
        list->candidates[index] = *record->candidates;
        list->has_candidates = true;
    }
}

void records_add(record_list *list, const nonet_record *record) {
    size_t index = list->count++;
    list->entries[index] = (record_entry){.line = record->line};
    list->givens[index] = record->givens;
    if (record->fault || record->candidates || record->position || record->field_count ||
        record->solution) {
        add_extras(list, record, index);
        list->has_extras = true;
    }
}

nonet_grid *records_end(record_list *list) {
    return list->givens + list->count;
}

void records_add_lines(record_list *list, size_t count, uint64_t first_line) {
    record_entry *entries = list->entries + list->count;
    for (size_t i = 0; i < count; i++) {
        entries[i] = (record_entry){.line = first_line + i};
    }
    list->count += count;
}

bool records_are_plain(const record_list *list) {
    return !list->has_extras;
}

bool records_are_large(const record_list *list) {
    return list->strings.size > LARGE_BYTES;
}

__attribute__((noinline)) static void get_extras(record_list *list, size_t index,
                                                 nonet_record *record) {
    const record_extras *extras = list->entries[index].extras;
    record->fault = string_at(list, extras->fault);
    record->solution = string_at(list, extras->solution);
    record->candidates = extras->has_candidates ? &list->candidates[index] : NULL;
    if (extras->position != NONE) {
        record->position = (const void *)(list->positions.bytes + extras->position);
    }
    if (extras->notes != NONE) {
        record->notes = (const void *)(list->positions.bytes + extras->notes);
    }
    record->fields = list->fields;
    record->field_count = extras->field_count;
    for (size_t i = 0, next = extras->fields; i < extras->field_count; i++) {
        const char *name = list->strings.bytes + next;
        const char *value = name + strlen(name) + 1;
        list->fields[i] = (nonet_field){name, value};
        next += value + strlen(value) + 1 - name;
    }
}

void records_get(record_list *list, size_t index, nonet_record *record) {
    record->line = list->entries[index].line;
    record->givens = list->givens[index];
    record->fault = record->solution = NULL;
    record->candidates = record->notes = NULL;
    record->position = NULL;
    record->field_count = 0;
    if (list->entries[index].extras) {
        get_extras(list, index, record);
    }
}

puzzle_batch records_as_batch(record_list *list) {
    for (size_t i = 0; list->has_candidates && i < list->count; i++) {
        const record_extras *extras = list->entries[i].extras;
        if (extras && extras->fault != NONE) {
            memset(&list->candidates[i], OUT_OF_RANGE, sizeof list->candidates[i]);
        } else if (!extras || !extras->has_candidates) {
            nonet_legal_candidates(&list->givens[i], &list->candidates[i]);
        }
    }
    return (puzzle_batch){.count = list->count,
                          .givens = list->givens,
                          .candidates = list->has_candidates ? list->candidates : NULL};
}
