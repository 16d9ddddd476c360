/* The reader's interface. forms.c has the forms that it reads. */
#include "support/support.h"
#include "text/writing/write.h"

#include <string.h>

#define EMPTY_ROW ".........\n"
#define SEVEN_EMPTY_ROWS EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW

static const nonet_record *after_feeding(nonet_reader *reader, const char *text) {
    assert_int_equal(nonet_reader_feed(reader, text, strlen(text)), NONET_OK);
    return nonet_reader_next(reader);
}

static void checks_its_arguments(void **state) {
    (void)state;
    nonet_reader *reader = nonet_reader_create();
    assert_int_equal(nonet_reader_feed(NULL, "x", 1), NONET_INVALID);
    assert_int_equal(nonet_reader_feed(reader, NULL, 1), NONET_INVALID);
    assert_int_equal(nonet_reader_feed(reader, NULL, 0), NONET_OK);
    assert_int_equal(nonet_reader_feed(reader, "x", 1), NONET_OK);
    assert_int_equal(nonet_reader_feed(reader, "y", 1), NONET_INVALID);
    nonet_reader_finish(reader);
    assert_null(nonet_reader_next(reader));
    assert_int_equal(nonet_reader_feed(reader, "y", 1), NONET_INVALID);
    assert_null(nonet_reader_next(NULL));
    assert_false(nonet_reader_state(NULL) == NONET_READING_IN_DOUBT);
    nonet_reader_pause(NULL);
    nonet_reader_finish(NULL);
    nonet_reader_free(NULL);
    nonet_reader_free(reader);
}

static void gives_a_grid_with_its_last_row(void **state) {
    (void)state;
    nonet_reader *reader = nonet_reader_create();
    assert_null(after_feeding(reader, "title\n12.......\n" SEVEN_EMPTY_ROWS));
    const nonet_record *record = after_feeding(reader, "........3\n");
    assert_non_null(record);
    assert_int_equal(record->line, 2);
    assert_int_equal(record->givens.cells[80], 3);
    nonet_reader_free(reader);
}

static void a_pause_settles_a_doubt(void **state) {
    (void)state;
    nonet_reader *reader = nonet_reader_create();
    assert_null(after_feeding(reader, "11.......\n" SEVEN_EMPTY_ROWS));
    nonet_reader_pause(reader);
    assert_null(after_feeding(reader, EMPTY_ROW));
    assert_true(nonet_reader_state(reader) == NONET_READING_IN_DOUBT);
    nonet_reader_pause(reader);
    const nonet_record *record = nonet_reader_next(reader);
    assert_non_null(record);
    assert_null(record->fault);
    assert_false(nonet_reader_state(reader) == NONET_READING_IN_DOUBT);
    nonet_reader_free(reader);
}

static void a_labelled_puzzle_waits_for_its_state_only_if_asked(void **state) {
    (void)state;
    nonet_reader *reader = nonet_reader_create();
    assert_non_null(after_feeding(reader, "Puzzle:\n12.......\n" SEVEN_EMPTY_ROWS EMPTY_ROW));
    nonet_reader_free(reader);

    reader = nonet_reader_create();
    assert_int_equal(nonet_reader_keep(reader, NONET_KEEP_STATE), NONET_OK);
    assert_null(after_feeding(reader, "Puzzle:\n12.......\n" SEVEN_EMPTY_ROWS EMPTY_ROW));
    assert_true(nonet_reader_state(reader) == NONET_READING_IN_DOUBT);
    nonet_reader_pause(reader);
    assert_non_null(nonet_reader_next(reader));
    assert_false(nonet_reader_state(reader) == NONET_READING_IN_DOUBT);
    nonet_reader_free(reader);
}

static void a_refusal_ends_the_reading(void **state) {
    (void)state;
    nonet_reader *reader = nonet_reader_create();
    assert_false(nonet_reader_state(reader) >= NONET_READING_DONE);
    assert_non_null(strstr(after_feeding(reader, "%PDF-1.7\n" SEVEN_EMPTY_ROWS)->fault, "PDF"));
    assert_null(nonet_reader_next(reader));
    assert_true(nonet_reader_state(reader) >= NONET_READING_DONE);
    assert_null(after_feeding(reader, SEVEN_EMPTY_ROWS EMPTY_ROW EMPTY_ROW));
    nonet_reader_free(reader);
}

static void pencil_marks_read_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 600; round++) {
        nonet_candidates marks;
        for (int cell = 0; cell < 81; cell++) {
            bool is_open = cell == 0 || random_below(&seed, 10) <= round % 11;
            int open = round % 7 && cell ? random_below(&seed, 512) : NONET_ALL_DIGITS;
            marks.cells[cell] = is_open ? open : 1 << random_below(&seed, 9);
        }
        char text[NONET_TEXT_SIZE] = {0};
        assert_int_equal(round % 4 ? nonet_write_candidate_grid(&marks, text)
                                   : nonet_write_candidate_line(&marks, text),
                         NONET_OK);
        nonet_reader *reader = nonet_reader_create();
        nonet_reader_feed(reader, text, strlen(text));
        nonet_reader_finish(reader);
        const nonet_record *record = nonet_reader_next(reader);
        if (!record || !record->candidates ||
            memcmp(record->candidates, &marks, sizeof marks) != 0) {
            fail_msg("%s\n%s", text, record && record->fault ? record->fault : "was misread");
        }
        assert_null(nonet_reader_next(reader));
        nonet_reader_free(reader);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(checks_its_arguments),
        cmocka_unit_test(gives_a_grid_with_its_last_row),
        cmocka_unit_test(a_pause_settles_a_doubt),
        cmocka_unit_test(a_refusal_ends_the_reading),
        cmocka_unit_test(pencil_marks_read_back),
        cmocka_unit_test(a_labelled_puzzle_waits_for_its_state_only_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
