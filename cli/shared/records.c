#include "shared/records.h"

#include "shared/text.h"

#include <stdlib.h>

enum { OUT_OF_RANGE = 0xFF };

typedef enum { RECORD_DIGITS, RECORD_CANDIDATES, RECORD_FAULT } record_kind;

/* Whatever a record holds beside its puzzle. */
typedef struct {
    uint64_t line;
    size_t fault; /* where it starts in `strings` */
    record_kind kind;
} record_details;

struct record_list {
    size_t count, capacity;
    bool has_candidates;
    record_details *details;
    nonet_grid *givens;
    nonet_candidates *candidates; /* allocated on first need */
    nonet_buffer strings;         /* terminated, end to end */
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
    free(list);
}

void records_clear(record_list *list) {
    list->count = list->strings.size = 0;
    list->has_candidates = false;
}

static size_t keep_string(record_list *list, const char *string) {
    size_t start = list->strings.size;
    text_add_bytes(&list->strings, string, strlen(string) + 1);
    return start;
}

void records_add(record_list *list, const nonet_record *record) {
    size_t index = list->count++;
    record_details *details = &list->details[index];
    details->line = record->line;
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

void records_get(const record_list *list, size_t index, nonet_record *record) {
    const record_details *details = &list->details[index];
    record->line = details->line;
    record->fault = details->kind == RECORD_FAULT ? list->strings.bytes + details->fault : NULL;
    record->givens = list->givens[index];
    record->candidates = details->kind == RECORD_CANDIDATES ? &list->candidates[index] : NULL;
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
    nonet_position_from_marks(&record->givens, record->candidates, &position);
    return position;
}
