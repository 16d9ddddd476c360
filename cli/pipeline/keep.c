#include "pipeline/keep.h"

#include "input/input.h"
#include "output/escape.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

enum { RECORDS_PREVIEWED = 10000 };

/* The names of a record's fields, and the names that they are written under. */
typedef struct {
    size_t count;
    bool has_shape; /* the answer is JSON about a puzzle that is not classic */
    char *given[NONET_MAX_FIELDS], *written[NONET_MAX_FIELDS];
} naming;

struct kept_columns {
    output_format format;
    const char *csv_header, *json_members;
    size_t count;
    char *names[NONET_MAX_FIELDS];
    naming latest;
};

struct field_keeper {
    const kept_columns *columns;
    naming latest;
    uint64_t warned_line;
    size_t places[NONET_MAX_FIELDS]; /* the column of each field, or the number of columns */
    nonet_field fields[NONET_MAX_FIELDS];
};

/* Databases and spreadsheets take names that differ only in case to be the same. */
static bool is_listed(const char *name, const char *list) {
    size_t length = strlen(name);
    for (const char *at = list; at && *at; at += *at == ',') {
        size_t size = strcspn(at, ",");
        if (size == length && strncasecmp(at, name, size) == 0) {
            return true;
        }
        at += size;
    }
    return false;
}

static size_t index_of(const char *name, char *const *names, size_t count) {
    size_t index = 0;
    while (index < count && strcmp(names[index], name) != 0) {
        index++;
    }
    return index;
}

static bool is_answer_name(const kept_columns *columns, const char *name) {
    return is_listed(name, columns->csv_header) ||
           (columns->format == FORMAT_JSON &&
            (is_listed(name, columns->json_members) || is_listed(name, "status,error")));
}

/* A field keeps its own name if it can, so one that is renamed must not take a later one's. */
static char *free_name(const kept_columns *columns, const naming *names, size_t index) {
    const char *given = names->given[index];
    const char *prefix =
        is_answer_name(columns, given) || (names->has_shape && is_listed(given, "size,box,rules"))
            ? "input_"
            : "";
    nonet_buffer name = {0};
    text_printf(&name, "%s%s%c", prefix, given, '\0');
    for (int copy = 2; index_of(name.bytes, names->written, index) < index ||
                       (strcmp(name.bytes, given) != 0 &&
                        index_of(name.bytes, names->given, names->count) < names->count);
         copy++) {
        name.size = 0;
        text_printf(&name, "%s%s_%d%c", prefix, given, copy, '\0');
    }
    return name.bytes;
}

static void forget_names(naming *names) {
    for (size_t i = 0; i < names->count; i++) {
        free(names->given[i]);
        free(names->written[i]);
    }
    names->count = 0;
}

/* Returns whether anything changed: most records have the fields of the one before. */
static bool update_names(const kept_columns *columns, naming *names, field_list own) {
    bool same = names->count == own.count;
    for (size_t i = 0; same && i < names->count; i++) {
        same = strcmp(names->given[i], own.items[i].name) == 0;
    }
    if (same) {
        return false;
    }
    forget_names(names);
    names->count = own.count;
    for (size_t i = 0; i < names->count; i++) {
        names->given[i] = allocated(strdup(own.items[i].name));
    }
    for (size_t i = 0; i < names->count; i++) {
        names->written[i] = free_name(columns, names, i);
    }
    return true;
}

void columns_add(kept_columns *columns, const nonet_record *record) {
    field_list own = {record->fields, record->field_count};
    if (columns->format != FORMAT_CSV || !update_names(columns, &columns->latest, own)) {
        return;
    }
    for (size_t i = 0; i < own.count && columns->count < NONET_MAX_FIELDS; i++) {
        const char *name = columns->latest.written[i];
        if (index_of(name, columns->names, columns->count) == columns->count) {
            columns->names[columns->count++] = allocated(strdup(name));
        }
    }
}

static void preview_file(kept_columns *columns, char *name) {
    struct stat file;
    if (strcmp(name, "-") == 0 || stat(name, &file) != 0 || !S_ISREG(file.st_mode)) {
        return;
    }
    input *in = input_open(&name, 1);
    input_keep(in, NONET_KEEP_FIELDS);
    const nonet_record *record = NULL;
    for (int i = 0; i < RECORDS_PREVIEWED && input_next(in, INPUT_WAIT, &record) == INPUT_RECORD;
         i++) {
        columns_add(columns, record);
    }
    input_close(in);
}

kept_columns *columns_create(const arguments *parsed, const char *csv_header,
                             const char *json_members) {
    kept_columns *columns = allocated(calloc(1, sizeof *columns));
    columns->format = parsed->format;
    columns->csv_header = csv_header;
    columns->json_members = json_members;
    for (int i = 0; parsed->format == FORMAT_CSV && i < parsed->input_count; i++) {
        preview_file(columns, parsed->inputs[i]);
    }
    return columns;
}

void columns_free(kept_columns *columns) {
    if (columns) {
        forget_names(&columns->latest);
        for (size_t i = 0; i < columns->count; i++) {
            free(columns->names[i]);
        }
        free(columns);
    }
}

void columns_write_names(const kept_columns *columns, nonet_buffer *out) {
    for (size_t i = 0; i < columns->count; i++) {
        add_csv_text(out, columns->names[i]);
        text_add(out, ",");
    }
}

field_keeper *keeper_create(const kept_columns *columns) {
    field_keeper *keeper = allocated(calloc(1, sizeof *keeper));
    keeper->columns = columns;
    return keeper;
}

void keeper_free(field_keeper *keeper) {
    if (keeper) {
        forget_names(&keeper->latest);
        free(keeper);
    }
}

const char *keeper_name_fields(field_keeper *keeper, const nonet_result *result, field_list *kept) {
    field_list own = {result->fields, result->field_count};
    const kept_columns *columns = keeper->columns;
    char *const *names = keeper->latest.written;
    nonet_view view = nonet_sudoku_view(result->sudoku);
    bool has_shape = columns->format == FORMAT_JSON && result->sudoku && !is_classic(&view);
    if (has_shape != keeper->latest.has_shape) {
        forget_names(&keeper->latest);
        keeper->latest.has_shape = has_shape;
    }
    bool is_new = update_names(columns, &keeper->latest, own);
    kept->items = keeper->fields;
    if (columns->format != FORMAT_CSV) {
        kept->count = own.count;
        for (size_t i = 0; i < own.count; i++) {
            keeper->fields[i] = (nonet_field){names[i], own.items[i].value};
        }
        return NULL;
    }
    kept->count = columns->count;
    for (size_t i = 0; i < columns->count; i++) {
        keeper->fields[i] = (nonet_field){columns->names[i], ""};
    }
    const char *lost = NULL;
    for (size_t i = 0; i < own.count; i++) {
        if (is_new) {
            keeper->places[i] = index_of(names[i], columns->names, columns->count);
        }
        if (keeper->places[i] < columns->count) {
            keeper->fields[keeper->places[i]].value = own.items[i].value;
        } else if (*own.items[i].value && keeper->warned_line != result->line) {
            keeper->warned_line = result->line;
            lost = own.items[i].name;
        }
    }
    return lost;
}

void keeper_write(const field_keeper *keeper, const field_list *kept, nonet_buffer *out) {
    output_format format = keeper->columns->format;
    for (size_t i = 0; format != FORMAT_JSON && i < kept->count; i++) {
        const nonet_field *field = &kept->items[i];
        if (format == FORMAT_CSV) {
            add_csv_text(out, field->value);
            text_add(out, ",");
        } else if (format == FORMAT_LINE) {
            add_escaped_text(out, field->value, "\\");
            text_add(out, "\t");
        } else {
            /* In a sheet a separator would start a cell, and that cell could be a formula. */
            const char *also = format == FORMAT_SHEET ? "\\,;\"" : "\\";
            text_add(out, "# ");
            add_escaped_text(out, field->name, also);
            text_add(out, ": ");
            add_escaped_text(out, field->value, also);
            text_add(out, "\n");
        }
    }
}
