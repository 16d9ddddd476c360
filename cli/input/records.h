/* Copies of records, which outlast the reader's own. The puzzles lie side by side, as the library's
 * batch functions take them. */
#ifndef NONET_CLI_RECORDS_H
#define NONET_CLI_RECORDS_H

#include <nonet.h>

typedef struct record_list record_list;

record_list *records_create(size_t capacity);
void records_free(record_list *list);
void records_clear(record_list *list);

void records_add(record_list *list, const nonet_record *record);

/* Plain lines are read straight into the list: to records_end, and then counted in. */
nonet_grid *records_end(record_list *list);
void records_add_lines(record_list *list, size_t count, uint64_t first_line);

/* Whether every record is a puzzle of digits, and holds nothing else. */
bool records_are_plain(const record_list *list);

/* Whether the records hold so much text that no more should be added. */
bool records_are_large(const record_list *list);

/* What it points to lasts until the next call on the list. */
void records_get(record_list *list, size_t index, nonet_record *record);

/* An unreadable record has values out of range, which the batch functions pass over. */
typedef struct {
    size_t count;
    const nonet_grid *givens;
    const nonet_candidates *candidates; /* for every record, if any has pencil marks; or NULL */
} puzzle_batch;

puzzle_batch records_as_batch(record_list *list);

#endif
