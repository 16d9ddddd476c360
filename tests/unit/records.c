/* What a record holds beside its puzzle, and that keys decide it whatever their order. */
#include "check/position/position.h"
#include "support/support.h"
#include "text/writing/write.h"

#include <stdio.h>
#include <string.h>

#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define PLAYED "534.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define OTHER "97..8....5..914....82....6.6...2...71..3.8..43...6...8.6....89....591..6....7..35"

enum { TEXT_SIZE = 4096 };

static void append(char *text, const char *more) {
    size_t length = strlen(text);
    snprintf(text + length, TEXT_SIZE - length, "%s", more);
}

/* Each record as its link or "fault", then its fields and solution. It lasts until the next call.
 */
static const char *summary(const char *input, unsigned keeps) {
    static char text[TEXT_SIZE];
    text[0] = '\0';
    nonet_reader *reader = nonet_reader_create();
    assert_int_equal(nonet_reader_keep(reader, keeps), NONET_OK);
    nonet_reader_feed(reader, input, strlen(input));
    nonet_reader_finish(reader);
    for (const nonet_record *record; (record = nonet_reader_next(reader));) {
        char link[NONET_LINK_SIZE] = "#p=fault";
        if (!record->fault) {
            nonet_position position = nonet_current_position(record->sudoku);
            nonet_write_link(&position, record->notes, link);
        }
        append(text, link + strlen("#p="));
        for (size_t i = 0; i < record->field_count; i++) {
            append(text, " ");
            append(text, record->fields[i].name);
            append(text, "=");
            append(text, record->fields[i].value);
        }
        append(text, record->solution ? " -> " : "");
        append(text, record->solution ? record->solution : "");
        append(text, "\n");
    }
    nonet_reader_free(reader);
    return text;
}

static void fields_stay_as_they_were_written(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"név,puzzle,note\n\"Zoë \"\"Z\"\", 😀\"," PUZZLE ",\"two\nlines — ok\"\n8,123,\n",
         PUZZLE " név=Zoë \"Z\", 😀 note=two\nlines — ok\nfault név=8 note=\n"},
        {"café " PUZZLE " 7.2 # a remark\n", PUZZLE " field1=café field2=7.2 remark=a remark\n"},
        {"{\"id\":7,\"puzzle\":\"" PUZZLE "\",\"by\":{\"name\":\"\\ud83d\\ude00\\t\"}}",
         PUZZLE " id=7 by.name=😀\t\n"},
        {"caf\xE9 " PUZZLE " 7.2\n", "fault field1= field2=7.2\n"},
        {"id,puzzle,note\n 7 ," PUZZLE ",很难，需要\n", PUZZLE " id= 7  note=很难，需要\n"},
        {"{\"first\":\"" PUZZLE "\"}", PUZZLE " key=first\n"},
        {"<game id=\"é\" data=\"" PUZZLE "\"/>", PUZZLE " id=é\n"},
        {"id,puzzle\n1,\"" PUZZLE "\n2," OTHER "\n", PUZZLE " id=1\n" OTHER " id=2\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(summary(cases[i][0], NONET_KEEP_FIELDS), cases[i][1]);
    }
}

static void a_proposed_solution_comes_unchecked(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {OTHER "," SOLVED, OTHER " -> " SOLVED "\n"},
        {"puzzle,solution,prediction\n" PUZZLE "," SOLVED ",12\n", PUZZLE " -> 12\n"},
        {"{\"prediction\":\"12\",\"puzzle\":\"" PUZZLE "\",\"solution\":\"" SOLVED "\"}",
         PUZZLE " -> 12\n"},
        {"{\"output\":\"" SOLVED "\",\"input\":\"" OTHER "\"}", OTHER " -> " SOLVED "\n"},
        {PUZZLE "\n" OTHER "\nSolution: " SOLVED "\n", PUZZLE "\n" OTHER " -> " SOLVED "\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(summary(cases[i][0], NONET_KEEP_SOLUTION), cases[i][1]);
    }
}

static void add_random_name(char *text, uint64_t *seed) {
    static const char *const words[] = {"denmark",  "estate",   "painkiller", "footstep",  "remark",
                                        "Knighton", "unmasked", "resolution", "prototype", "x2y"};
    append(text, "\"");
    for (int left = 1 + random_below(seed, 2); left > 0; left--) {
        append(text, words[random_below(seed, sizeof words / sizeof *words)]);
        append(text, left > 1 ? "_" : "\":");
    }
}

/* A member that starts with ? gets a name that means nothing. */
static void write_shuffled(const char *const members[4], uint64_t *seed, char *text) {
    static const char *const others[] = {"?true", "?[1,2,3]", "?{\"a\":\"diagonal\"}",
                                         "?\"killer\""};
    const char *all[8];
    for (int i = 0; i < 8; i++) {
        int place = random_below(seed, i + 1);
        const char *member = i < 4 ? members[i] : others[i - 4];
        all[i] = place == i ? member : all[place];
        all[place] = member;
    }
    text[0] = '\0';
    for (int i = 0; i < 8; i++) {
        append(text, i ? "," : "{");
        if (*all[i] == '?') {
            add_random_name(text, seed);
        }
        append(text, all[i] + (*all[i] == '?'));
    }
    append(text, "}");
}

static void unrelated_keys_and_the_order_of_keys_change_nothing(void **state) {
    (void)state;
    static const struct {
        const char *members[4], *records, *reversed;
    } cases[] = {
        {{"?\"" PUZZLE "\"", "?\"" OTHER "\"", "?\"" SOLVED "\"", "\"cages\":[]"},
         PUZZLE "\n" OTHER "\n",
         OTHER "\n" PUZZLE "\n"},
        {{"\"initialBoard\":\"" PUZZLE "\"", "\"currentBoard\":\"" PLAYED "\"",
          "\"solvedBoard\":\"" SOLVED "\"", "\"notes\":\"0,3,2;0,3,6;\""},
         PUZZLE "&v=2&s=4BI00000000000000000000000000000000000000000000000000\n",
         NULL},
        {{"?\"" PUZZLE "\"", "\"meta\":{\"type\":\"Killer9x9\"}", "\"answer\":\"" SOLVED "\"",
          "?0"},
         "fault\n",
         NULL},
    };
    uint64_t seed = 1;
    for (int round = 0; round < 900; round++) {
        char text[TEXT_SIZE];
        write_shuffled(cases[round % 3].members, &seed, text);
        const char *found = summary(text, 0);
        const char *reversed = cases[round % 3].reversed;
        bool is_reversed = reversed && strstr(text, OTHER) < strstr(text, PUZZLE);
        if (strcmp(found, is_reversed ? reversed : cases[round % 3].records) != 0) {
            fail_msg("%s gave\n%s", text, found);
        }
    }
}

static void links_and_json_read_back(void **state) {
    (void)state;
    uint64_t seed = 2;
    nonet_puzzle puzzle;
    assert_int_equal(nonet_read(PUZZLE, NONET_CELLS, &puzzle), NONET_OK);
    nonet_candidates legal;
    nonet_legal_candidates(&puzzle.givens, &legal);
    for (int round = 0; round < 300; round++) {
        nonet_position position = {.givens = puzzle.givens};
        nonet_candidates notes = {0};
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            if (!puzzle.givens.cells[cell] && random_below(&seed, 10) <= round % 10) {
                int kind = random_below(&seed, 3);
                notes.cells[cell] = kind == 0 || round % 20 == 9 ? 1 + random_below(&seed, 511) : 0;
                position.entries.cells[cell] = kind == 1 ? 1 + random_below(&seed, 9) : 0;
                position.eliminated.cells[cell] =
                    kind == 2 ? random_below(&seed, 512) & legal.cells[cell] & ~notes.cells[cell]
                              : 0;
            }
        }
        char link[TEXT_SIZE];
        char json[TEXT_SIZE] = {0};
        assert_int_equal(nonet_write_link(&position, &notes, link), NONET_OK);
        append(link, "\n");
        assert_string_equal(summary(link, 0), link + strlen("#p="));
        nonet_sudoku sudoku = {0};
        nonet_set_classic_position(&sudoku, &position);
        nonet_use_entries(&sudoku);
        widen_sets(nonet_use_notes(&sudoku), &notes);
        nonet_request *request = nonet_request_create();
        nonet_request_start(request, "convert");
        const nonet_result *result = nonet_ask(request, &sudoku, NULL);
        nonet_buffer out = {.bytes = json, .capacity = sizeof json - 1, .fixed = true};
        assert_int_equal(nonet_result_json(result, NULL, 0, &out), NONET_OK);
        nonet_request_free(request);
        assert_string_equal(summary(json, 0), link + strlen("#p="));
    }
}

static void one_call_reads_one_puzzle(void **state) {
    (void)state;
    static const char *const refused[][2] = {{"hello", "no puzzle found"},
                                             {PUZZLE "\n" OTHER, "there is more than one puzzle"},
                                             {PUZZLE "1", "82 cells, not 81"}};
    nonet_puzzle puzzle;
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        assert_int_equal(nonet_read(refused[i][0], strlen(refused[i][0]), &puzzle), NONET_INVALID);
        assert_string_equal(puzzle.fault, refused[i][1]);
    }
    static const char game[] = "{\"state\":\"" PLAYED "\",\"puzzle\":\"" PUZZLE "\"}";
    assert_int_equal(nonet_read(game, strlen(game), &puzzle), NONET_OK);
    assert_int_equal(puzzle.givens.cells[2], 0);
    assert_int_equal(puzzle.position.entries.cells[2], 4);
    assert_int_equal(nonet_read(game, strlen(game), NULL), NONET_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_stay_as_they_were_written),
        cmocka_unit_test(a_proposed_solution_comes_unchecked),
        cmocka_unit_test(unrelated_keys_and_the_order_of_keys_change_nothing),
        cmocka_unit_test(links_and_json_read_back),
        cmocka_unit_test(one_call_reads_one_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
