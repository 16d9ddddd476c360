/* Whatever else a record's fields hold or are called, it gives one answer, and the same one. */
#include "support/support.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS = 600, RECORDS = 4, MOST_FIELDS = 9, VALUE_SIZE = 1024 };

typedef enum {
    CSV,
    TSV,
    SEMICOLONS,
    MARKDOWN,
    JSON_LINES,
    JSON_LIST,
    JSON_WRAPPED,
    XML,
    SYNTAXES
} syntax;

typedef struct column {
    const char *name;
    char values[RECORDS][VALUE_SIZE];
} column;

typedef struct sheet {
    int count;
    column columns[MOST_FIELDS];
    nonet_grid puzzles[RECORDS], solutions[RECORDS];
    bool is_damaged[RECORDS];
} sheet;

typedef struct file {
    char bytes[1 << 18];
    size_t size;
} file;

#define PICK(seed, list) ((list)[random_below(seed, sizeof(list) / sizeof *(list))])

static void add(file *out, const char *text) {
    memcpy(out->bytes + out->size, text, strlen(text));
    out->size += strlen(text);
}

static void write_cells(const nonet_grid *grid, bool has_rows, char *text) {
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        *text++ = grid->cells[cell] ? (char)('0' + grid->cells[cell]) : '.';
        if (has_rows && cell < NONET_CELLS - 1) {
            *text++ = cell % 9 == 8 ? '\n' : ' ';
        }
    }
    *text = '\0';
}

/* Words, punctuation, other puzzles, and things that look like them. */
static void write_noise(uint64_t *seed, char *text) {
    static const char *const pieces[] = {"#N/A",
                                         "// x",
                                         "% y",
                                         ",",
                                         "，",
                                         "、",
                                         ";",
                                         "\t",
                                         "|",
                                         "\"",
                                         "'",
                                         "\n",
                                         "\r\n",
                                         "\\",
                                         "{",
                                         "}",
                                         "[",
                                         "]",
                                         "<b>",
                                         "&",
                                         " ",
                                         "killer",
                                         "Sudoku X",
                                         "puzzle",
                                         "-",
                                         "null",
                                         "５３",
                                         "\x1b[1m",
                                         "😀",
                                         "271828182845904523536028747135266249775",
                                         "5.3007E+80",
                                         "3x3#42",
                                         "{\"puzzle\":\"\"}",
                                         "https://sudokupad.app/abc",
                                         "1 2 3 4 5 6 7 8 9",
                                         ",,,,,,,,",
                                         "id,puzzle"};
    *text = '\0';
    for (int left = random_below(seed, 5); left > 0; left--) {
        text += strlen(text);
        int kind = random_below(seed, 8);
        if (kind > 1) {
            snprintf(text, VALUE_SIZE / 4, "%s", PICK(seed, pieces));
            continue;
        }
        nonet_grid grid = random_givens(seed, kind == 0 ? NONET_CELLS : 25);
        write_cells(&grid, random_below(seed, 2), text);
    }
}

static void add_unrelated(sheet *data, uint64_t *seed) {
    static const char *const names[] = {"id",
                                        "source",
                                        "remark",
                                        "author",
                                        "seed",
                                        "denmark",
                                        "response_time",
                                        "puzzle_id",
                                        "completion_tokens",
                                        "level",
                                        "x2y",
                                        "extra",
                                        "hash",
                                        "model"};
    enum { NAMES = sizeof names / sizeof *names };
    int name = random_below(seed, NAMES);
    for (int left = random_below(seed, 5); left > 0; left--) {
        column *added = &data->columns[data->count++];
        added->name = names[name++ % NAMES];
        for (int i = 0; i < RECORDS; i++) {
            write_noise(seed, added->values[i]);
        }
    }
}

static void start_sheet(sheet *data, uint64_t *seed) {
    static const char *const names[] = {"puzzle",   "Puzzle",        "quizzes",
                                        "question", "initial_board", "grid"};
    data->count = 1;
    data->columns[0].name = PICK(seed, names);
    for (int i = 0; i < RECORDS; i++) {
        data->solutions[i] = data->puzzles[i] = random_givens(seed, NONET_CELLS);
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            data->puzzles[i].cells[cell] *= cell % 3 == i % 3;
        }
        write_cells(&data->puzzles[i], false, data->columns[0].values[i]);
        data->is_damaged[i] = random_below(seed, 8) == 0;
        data->columns[0].values[i][NONET_CELLS - data->is_damaged[i]] = '\0';
    }
}

/* Markdown has no way to hold these, and XML trims an element's text. */
static void add_value(file *out, const char *text, syntax form) {
    static const char *const delimiters[] = {",\"\r\n", "\t\"\r\n", ";\"\r\n"};
    bool is_quoted = form >= JSON_LINES || (form < MARKDOWN && strpbrk(text, delimiters[form]));
    add(out, is_quoted ? "\"" : "");
    for (; *text; text++) {
        char written[8] = {*text};
        if (form == MARKDOWN && strchr("|\r\n", *text)) {
            written[0] = ' ';
        } else if (form < MARKDOWN && *text == '"') {
            written[1] = '"';
        } else if (form >= JSON_LINES && (strchr("\"\\<&", *text) || (unsigned char)*text < ' ')) {
            snprintf(written, sizeof written, form == XML ? "&#%d;" : "\\u%04x",
                     (unsigned char)*text);
        }
        add(out, written);
    }
    add(out, is_quoted ? "\"" : "");
}

/* Record -1 is the header. */
static void add_record(file *out, const sheet *data, const int *order, int record, syntax form) {
    static const char *const marks[SYNTAXES][4] = {{"", NULL, ",", "\n"},
                                                   {"", NULL, "\t", "\r\n"},
                                                   {"", NULL, ";", "\n"},
                                                   {"| ", NULL, " | ", " |\n"},
                                                   {"{\"", "\":", ",\"", "}\n"},
                                                   {"{\"", "\": ", ", \"", "}"},
                                                   {" {\n  \"", "\": ", ",\n  \"", "\n }"},
                                                   {"<item ", "=", " ", "/>\n"}};
    for (int i = 0; i < data->count; i++) {
        const column *field = &data->columns[order[i]];
        add(out, marks[form][i ? 2 : 0]);
        if (marks[form][1]) {
            add(out, field->name);
            add(out, marks[form][1]);
        }
        add_value(out, record < 0 ? field->name : field->values[record], form);
    }
    add(out, marks[form][3]);
}

static void write_file(file *out, const sheet *data, syntax form, uint64_t *seed) {
    int order[MOST_FIELDS] = {0};
    for (int i = 0; i < data->count; i++) {
        int place = random_below(seed, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    out->size = 0;
    if (form <= MARKDOWN) {
        add_record(out, data, order, -1, form);
    }
    static const char *const starts[SYNTAXES] = {
        "", "", "", "|---|---|\n", "", "[", "{\"run\": 3, \"results\": [\n", "<all>\n"};
    static const char *const ends[SYNTAXES] = {"", "", "", "", "", "]", "\n]}\n", "</all>"};
    add(out, starts[form]);
    for (int i = 0; i < RECORDS; i++) {
        add(out, i > 0 && (form == JSON_LIST || form == JSON_WRAPPED) ? "," : "");
        add_record(out, data, order, i, form);
    }
    add(out, ends[form]);
}

typedef bool record_check(const nonet_record *record, const sheet *data, int index, syntax form);

static void check_file(const sheet *data, syntax form, unsigned keeps, uint64_t *seed,
                       record_check *is_right) {
    static file text;
    write_file(&text, data, form, seed);
    nonet_reader *reader = nonet_reader_create();
    nonet_reader_keep(reader, keeps);
    size_t piece = 1 + random_below(seed, 1 << random_below(seed, 16));
    int count = 0;
    bool are_right = true;
    for (size_t start = 0; nonet_reader_state(reader) < NONET_READING_DONE; start += piece) {
        if (start < text.size) {
            nonet_reader_feed(reader, text.bytes + start,
                              piece < text.size - start ? piece : text.size - start);
        } else {
            nonet_reader_finish(reader);
        }
        for (const nonet_record *record; are_right && (record = nonet_reader_next(reader));
             count++) {
            are_right =
                count < RECORDS && (record->fault != NULL) == data->is_damaged[count] &&
                (record->fault || (!memcmp(&record->givens, &data->puzzles[count], NONET_CELLS) &&
                                   is_right(record, data, count, form)));
            if (!are_right) {
                printf("record %d: %s\n", count, record->fault ? record->fault : "misread");
            }
        }
        if (!are_right) {
            break;
        }
    }
    nonet_reader_free(reader);
    if (!are_right || count != RECORDS) {
        printf("%.*s\n", (int)text.size, text.bytes);
        fail_msg("syntax %d, keeping %u, gave %d records", form, keeps, count);
    }
}

static bool has_own_fields(const nonet_record *record, const sheet *data, int index, syntax form) {
    int same = 0;
    for (size_t i = 0; i < record->field_count; i++) {
        for (const column *field = data->columns + 1; field < data->columns + data->count;
             field++) {
            same += !strcmp(record->fields[i].name, field->name) &&
                    (form == MARKDOWN || !strcmp(record->fields[i].value, field->values[index]));
        }
    }
    return !record->position && (record->field_count == 0 || same == data->count - 1);
}

static void unrelated_fields_change_no_record(void **state) {
    (void)state;
    static sheet data;
    uint64_t seed = 1;
    for (int round = 0; round < ROUNDS * SYNTAXES; round++) {
        start_sheet(&data, &seed);
        add_unrelated(&data, &seed);
        syntax form = data.count > 1 ? round % SYNTAXES : JSON_LINES;
        check_file(&data, form, random_below(&seed, 2) ? NONET_KEEP_FIELDS : NONET_KEEP_STATE,
                   &seed, has_own_fields);
    }
}

static bool has_its_reply(const nonet_record *record, const sheet *data, int index, syntax form) {
    const column *reply = &data->columns[1];
    return record->solution_field && !strcmp(record->solution_field, reply->name) &&
           record->solution &&
           (form == MARKDOWN || !strcmp(record->solution, reply->values[index]));
}

static void a_key_beside_a_reply_is_never_marked(void **state) {
    (void)state;
    static const char *const replies[] = {"prediction",       "response",       "completion",
                                          "model_answer",     "llm_answer",     "final_answer",
                                          "extracted_answer", "model_solution", "modelOutput",
                                          "gpt4_response",    "Predicted"};
    static const char *const keys[][2] = {{"solution", "target"},
                                          {"answer", "ground_truth"},
                                          {"expected_answer", "label"},
                                          {"reference_solution", "gold"},
                                          {"correct_answer", "output"}};
    static sheet data;
    uint64_t seed = 2;
    for (int round = 0; round < ROUNDS * SYNTAXES; round++) {
        start_sheet(&data, &seed);
        const char *const *key = PICK(&seed, keys);
        data.count = 2 + random_below(&seed, 3);
        data.columns[1].name = PICK(&seed, replies);
        for (int i = 0; i < RECORDS; i++) {
            write_noise(&seed, data.columns[1].values[i]);
            for (int k = 0; k < 2; k++) {
                data.columns[2 + k].name = key[k];
                write_cells(&data.solutions[i], random_below(&seed, 2),
                            data.columns[2 + k].values[i]);
            }
        }
        add_unrelated(&data, &seed);
        check_file(&data, round % SYNTAXES, NONET_KEEP_SOLUTION, &seed, has_its_reply);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unrelated_fields_change_no_record),
        cmocka_unit_test(a_key_beside_a_reply_is_never_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
