#include "shared/records.h"

#include "shared/text.h"

#include <stdlib.h>

enum { OUT_OF_RANGE = 0xFF };

#define NONE SIZE_MAX

typedef enum { RECORD_DIGITS, RECORD_CANDIDATES, RECORD_FAULT } record_kind;

/* Whatever a record holds beside its puzzle. */
typedef struct {
    uint64_t line;
    size_t fault, fields, solution; /* where each starts in `strings`; the solution may be NONE */
    size_t position;                /* where it starts in `positions`, or NONE */
    size_t field_count;
    record_kind kind;
} record_details;

struct record_list {
    size_t count, capacity;
    bool has_candidates;
    record_details *details;
    nonet_grid *givens;
    nonet_candidates *candidates; /* allocated on first need */
    nonet_buffer strings;         /* terminated, end to end */
    nonet_buffer positions;
    nonet_field fields[NONET_MAX_FIELDS]; /* of the last record that was asked for */
};

record_list *records_create(size_t capacity) {
    record_list *list = allocated(calloc(1, sizeof *list));
    list->capacity = capacity;
    list->details = allocated(malloc(capacity * sizeof *list->details));
    list->givens = allocated(malloc(capacity * sizeof *list->givens));
    return list;
}

void records_free(record_list *list) {
    free(list->details);
    free(list->givens);
    free(list->candidates);
    nonet_buffer_free(&list->strings);
    nonet_buffer_free(&list->positions);
    free(list);
}

void records_clear(record_list *list) {
    list->count = list->strings.size = list->positions.size = 0;
    list->has_candidates = false;
}

static size_t keep_string(record_list *list, const char *string) {
    size_t start = list->strings.size;
    text_add_bytes(&list->strings, string, strlen(string) + 1);
    return start;
}

static void keep_extras(record_list *list, const nonet_record *record, record_details *details) {
    details->fields = list->strings.size;
    details->field_count = record->field_count;
    for (size_t i = 0; i < record->field_count; i++) {
        keep_string(list, record->fields[i].name);
        keep_string(list, record->fields[i].value);
    }
    details->solution = record->solution ? keep_string(list, record->solution) : NONE;
    details->position = record->position ? list->positions.size : NONE;
    if (record->position) {
        text_add_bytes(&list->positions, (const char *)record->position, sizeof *record->position);
    }
}

void records_add(record_list *list, const nonet_record *record) {
    size_t index = list->count++;
    record_details *details = &list->details[index];
    details->line = record->line;
    keep_extras(list, record, details);
    if (record->fault) {
        details->kind = RECORD_FAULT;
        details->fault = keep_string(list, record->fault);
        list->givens[index] = (nonet_grid){.cells = {OUT_OF_RANGE}};
        return;
    }
    details->kind = record->candidates ? RECORD_CANDIDATES : RECORD_DIGITS;
    list->givens[index] = record->givens;
    if (record->candidates) {
        if (!list->candidates) {
            list->candidates = allocated(malloc(list->capacity * sizeof *list->candidates));
        }
        list->candidates[index] = *record->candidates;
        list->has_candidates = true;
    }
}

void records_get(record_list *list, size_t index, nonet_record *record) {
    const record_details *details = &list->details[index];
    record->line = details->line;
    record->fault = details->kind == RECORD_FAULT ? list->strings.bytes + details->fault : NULL;
    record->givens = list->givens[index];
    record->candidates = details->kind == RECORD_CANDIDATES ? &list->candidates[index] : NULL;
    record->position = details->position == NONE
                           ? NULL
                           : (const void *)(list->positions.bytes + details->position);
    record->solution = details->solution == NONE ? NULL : list->strings.bytes + details->solution;
    record->fields = list->fields;
    record->field_count = details->field_count;
    for (size_t i = 0, next = details->fields; i < details->field_count; i++) {
        const char *name = list->strings.bytes + next;
        const char *value = name + strlen(name) + 1;
        list->fields[i] = (nonet_field){name, value};
        next += value + strlen(value) + 1 - name;
    }
}

puzzle_batch records_as_batch(record_list *list) {
    for (size_t i = 0; list->has_candidates && i < list->count; i++) {
        if (list->details[i].kind == RECORD_DIGITS) {
            nonet_legal_candidates(&list->givens[i], &list->candidates[i]);
        } else if (list->details[i].kind == RECORD_FAULT) {
            memset(&list->candidates[i], OUT_OF_RANGE, sizeof list->candidates[i]);
        }
    }
    return (puzzle_batch){.count = list->count,
                          .givens = list->givens,
                          .candidates = list->has_candidates ? list->candidates : NULL};
}

nonet_position position_of(const nonet_record *record) {
    nonet_position position;
    nonet_record_position(record, &position);
    return position;
}
