/* --keep: a record's own fields, written before its answer. They stay text in every format. */
#ifndef NONET_CLI_KEEP_H
#define NONET_CLI_KEEP_H

#include "options/options.h"

/* The names that the answer has taken, and for CSV the columns that kept fields go in. */
typedef struct kept_columns kept_columns;

/* The answer's names are lists with commas between, or NULL. For CSV this looks through the start
 * of each input that is a file, since later records may have fields that the first lacks. */
kept_columns *columns_create(const arguments *parsed, const char *csv_header,
                             const char *json_members);
void columns_free(kept_columns *columns);

/* Adds columns for the record's fields. Not once the header is written. */
void columns_add(kept_columns *columns, const nonet_record *record);

/* The start of the CSV header. */
void columns_write_names(const kept_columns *columns, nonet_buffer *out);

/* One thread's state. */
typedef struct field_keeper field_keeper;

field_keeper *keeper_create(const kept_columns *columns);
void keeper_free(field_keeper *keeper);

typedef struct {
    const nonet_field *items;
    size_t count;
} field_list;

/* Sets `kept` to the result's fields under names that are not taken; in CSV, one for each column.
 * Returns the name of a field that has a value and no column, once for a record; or NULL. */
const char *keeper_name_fields(field_keeper *keeper, const nonet_result *result, field_list *kept);

/* Starts a row with them, in any format but JSON. */
void keeper_write(const field_keeper *keeper, const field_list *kept, nonet_buffer *out);

#endif
