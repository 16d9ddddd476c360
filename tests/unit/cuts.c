/* Lines that the short path may take, among others that only look like them. They give the same
 * records wherever the buffers end, and the same puzzles and faults as the long way round. */
#include "base/buffer.h"
#include "support/support.h"

#include <stdio.h>

#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define PLAYED "534.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define OPEN "500100000040000058896070000000000200000000000007000000000030942430000070000004005"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define REGIONS "111222233111423333151423363155422266555446666555444476889999976889999777888887777"

#define PICK(seed, list) ((list)[random_below(seed, sizeof(list) / sizeof *(list))])

static const char *const ids[] = {"17",        "a7",      "0a1b2c3d4e5f", "set_2", "puzzles2",
                                  "\"7\"",     "sol1",    "killer",       "4x4",   "Solution",
                                  "Puzzle 12", "Current", "#3",           "(3)"};
static const char *const remarks[] = {"7.2",
                                      "ED=9.1/1.2/1.2",
                                      "clues=17",
                                      "level=easy",
                                      "1",
                                      "box=none",
                                      "negative=x",
                                      "regions=ab",
                                      "3x3:5_3b",
                                      "# by Ann",
                                      "easy",
                                      "598",
                                      SOLVED,
                                      PLAYED,
                                      REGIONS,
                                      "<table>",
                                      "<tr><td>1",
                                      "<!--",
                                      "[",
                                      "{\"a\":",
                                      "(",
                                      "\"",
                                      "\"a,b\"",
                                      "\"a\"\"b\"",
                                      "\\\\",
                                      "&&&&&&&&",
                                      "diagonal",
                                      "anti-king",
                                      "disjoint-groups",
                                      "Sudoku X",
                                      "box=3x3",
                                      "odd=r1c3",
                                      "type=xv",
                                      "cage=3:r1c3",
                                      "arrow=true",
                                      "3x3#42",
                                      "www.a.org/7",
                                      "caf\xC3\xA9",
                                      "\x01",
                                      "",
                                      "-",
                                      "|",
                                      "%"};
static const char *const others[] = {"",
                                     "Solution:",
                                     "id,puzzle",
                                     "Killer",
                                     "Classic Sudoku",
                                     "53..7....",
                                     "1,2,3",
                                     "</table>",
                                     "]",
                                     ("Current: " PLAYED),
                                     ("Puzzle 3: " PUZZLE),
                                     SOLVED};

/* The ? stand for remarks, the # for an id, the _ for any separator, and the @ for a puzzle. */
static const char *const layouts[][2] = {
    {"", "@_?"},
    {"", "#_@"},
    {"", "#_@_?_?"},
    {"", "Puzzle 1: @"},
    {"", "{\"id\":\"#\",\"puzzle\":\"@\",\"more\":\"?\"}"},
    {"id,puzzle,more\n", "#,@,?"},
    {"name;current;puzzle\n", "?;?;\"@\""},
    {"puzzle\ttitle\tsolution\n", "@\t?\t?"},
    {"|a|b|puzzle|\n", "|#|?|@|"},
};

static void write_file(nonet_buffer *out, uint64_t *seed) {
    static const char *const separators[] = {" ", " ", ",", "\t", ";", ":", "  ", "|"};
    static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r"};
    const char *const *layout = PICK(seed, layouts);
    const char *line_end = PICK(seed, line_ends);
    add_string(out, layout[0]);
    for (int left = 2 + random_below(seed, 14); left > 0; left--) {
        bool is_other = random_below(seed, 12) == 0;
        add_string(out, is_other ? PICK(seed, others) : "");
        for (const char *at = is_other ? "" : layout[1]; *at; at++) {
            add_string(out, *at == '@'   ? (random_below(seed, 3) ? PUZZLE : OPEN)
                            : *at == '#' ? PICK(seed, ids)
                            : *at == '?' ? PICK(seed, remarks)
                            : *at == '_' ? PICK(seed, separators)
                                         : (char[]){*at, '\0'});
        }
        add_string(out, line_end);
    }
}

static void add_record(nonet_buffer *out, const nonet_record *record) {
    nonet_buffer_add_number(out, record->line);
    add_string(out, record->fault ? record->fault : "");
    if (!record->fault) {
        assert_int_equal(nonet_sudoku_write(record->sudoku, NULL, NONET_FORM_LINK, out), NONET_OK);
    }
    add_char(out, '\n');
}

static nonet_buffer records_of(const nonet_buffer *file, size_t piece, unsigned keeps) {
    nonet_buffer out = {0};
    nonet_reader *reader = nonet_reader_create();
    assert_int_equal(nonet_reader_keep(reader, keeps | NONET_KEEP_VARIANTS), NONET_OK);
    for (size_t start = 0; nonet_reader_state(reader) < NONET_READING_DONE; start += piece) {
        if (start < file->size) {
            size_t rest = file->size - start;
            nonet_reader_feed(reader, file->bytes + start, piece < rest ? piece : rest);
        } else {
            nonet_reader_finish(reader);
        }
        for (const nonet_record *record; (record = nonet_reader_next(reader));) {
            add_record(&out, record);
        }
    }
    nonet_reader_free(reader);
    add_char(&out, '\0');
    return out;
}

static void assert_read_alike(const nonet_buffer *file, size_t piece, unsigned keeps) {
    nonet_buffer whole = records_of(file, file->size, keeps & NONET_KEEP_STATE);
    nonet_buffer other = records_of(file, piece, keeps);
    if (strcmp(whole.bytes, other.bytes) != 0) {
        printf("%.*s\n%s\n%s\n", (int)file->size, file->bytes, whole.bytes, other.bytes);
        fail_msg("the records differ in pieces of %zu, keeping %u", piece, keeps);
    }
    nonet_buffer_free(&whole);
    nonet_buffer_free(&other);
}

/* Keeping titles turns the short path off. */
static void cuts_and_the_short_path_change_no_record(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 1500; round++) {
        nonet_buffer file = {0};
        write_file(&file, &seed);
        unsigned keeps = round % 2 ? NONET_KEEP_STATE : 0;
        assert_read_alike(&file, 1 + random_below(&seed, 300), keeps);
        assert_read_alike(&file, file.size, keeps | NONET_KEEP_TITLE);
        nonet_buffer_free(&file);
    }
}

static void a_table_may_open_in_a_remark(void **state) {
    (void)state;
    nonet_buffer file = {0};
    add_string(&file, PUZZLE "\n" PUZZLE " <table>\n<tr><td>\n" OPEN " 7.2 # easy\n" PUZZLE "\n");
    add_string(&file, "{\"puzzle\":\"" PUZZLE "\",\"current\":\"" PLAYED "\"}\n");
    for (size_t piece = 1; piece < file.size; piece++) {
        assert_read_alike(&file, piece, piece % 2 ? NONET_KEEP_TITLE : 0);
    }
    nonet_buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cuts_and_the_short_path_change_no_record),
        cmocka_unit_test(a_table_may_open_in_a_remark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
