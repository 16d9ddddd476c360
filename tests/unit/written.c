/* A puzzle of any size and rules reads back from every form that it is written in. Given a folder,
 * this program also writes some of those texts there, as seeds for the fuzzer. */
#include "support/variants.h"

#include <stdio.h>
#include <string.h>

static const char *seed_folder;

static void save_seed(const nonet_buffer *text) {
    enum { SPACING = 97 };
    static int count;
    char path[4096];
    snprintf(path, sizeof path, "%s/written-%d", seed_folder, ++count);
    FILE *file = count % SPACING == 0 ? fopen(path, "wb") : NULL;
    if (file) {
        fwrite(text->bytes, 1, text->size, file);
        fclose(file);
    }
}

static void assert_reads_back(const nonet_sudoku *sudoku, nonet_form form, const char *before,
                              const char *after) {
    nonet_buffer text = {0};
    add_string(&text, before);
    assert_int_equal(nonet_sudoku_write(sudoku, NULL, form, &text), NONET_OK);
    add_string(&text, after);
    if (seed_folder) {
        save_seed(&text);
    }
    nonet_sudoku *read = nonet_sudoku_create();
    char fault[NONET_FAULT_SIZE];
    if (nonet_sudoku_read(read, text.bytes, text.size, fault) != NONET_OK ||
        !nonet_same_rules(read, sudoku) ||
        memcmp(read->givens, sudoku->givens, sudoku->cell_count) != 0 ||
        read->has_marks != sudoku->has_marks ||
        (read->has_marks &&
         memcmp(read->marks, sudoku->marks, sudoku->cell_count * sizeof(digit_set)) != 0)) {
        printf("%.*s\n", (int)text.size, text.bytes);
        fail_msg("form %d: %s", form, *fault ? fault : "was misread");
    }
    nonet_sudoku_free(read);
    nonet_buffer_free(&text);
}

static void assert_all_forms(nonet_sudoku *sudoku, uint64_t *seed) {
    for (nonet_form form = NONET_FORM_LINE; form <= NONET_FORM_SHEET; form++) {
        assert_reads_back(sudoku, form, "", "");
    }
    assert_reads_back(sudoku, NONET_FORM_LINE, "id,puzzle,note\n7,", ",x\n");
    assert_reads_back(sudoku, NONET_FORM_LINE, "a1\t", "\tunique\n");
    assert_reads_back(sudoku, NONET_FORM_LINE, "{\"puzzle\": \"", "\", \"id\": 1}");
    digit_set *marks = nonet_use_marks(sudoku);
    sudoku->givens[0] = 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        marks[cell] = sudoku->givens[cell] ? digit_bit(sudoku->givens[cell])
                                           : 5 | (digit_set)random_below(seed, 1 << sudoku->size);
    }
    assert_reads_back(sudoku, NONET_FORM_MARKS_LINE, "", "");
    assert_reads_back(sudoku, NONET_FORM_MARKS_GRID, "", "");
}

static void mixes_of_rules_read_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    nonet_sudoku *sudoku = nonet_sudoku_create();
    for (int round = 0; round < 1000; round++) {
        uint8_t solution[MAX_CELLS];
        int size = (int[]){4, 6, 9}[round % 3];
        random_plain_puzzle(&seed, size, round % 5 == 0, random_below(&seed, size * size), sudoku,
                            solution);
        for (int left = 1 + random_below(&seed, 6); left > 0; left--) {
            add_random_rule(&seed, 1 + random_below(&seed, RULE_TYPES - 1), NULL, sudoku);
        }
        if (!is_classic(sudoku)) {
            assert_all_forms(sudoku, &seed);
        }
    }
    nonet_sudoku_free(sudoku);
}

static void plain_grids_of_every_size_read_back(void **state) {
    (void)state;
    uint64_t seed = 2;
    nonet_sudoku *sudoku = nonet_sudoku_create();
    for (int round = 0; round < 1100; round++) {
        int size = MIN_SIZE + round % (MAX_SIZE - MIN_SIZE + 1);
        int height = 2 + random_below(&seed, 4);
        height = size % height == 0 && height < size ? height : 0;
        nonet_clear_sudoku(sudoku, size, height, height ? size / height : 0);
        int share = random_below(&seed, 11);
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size;
            int shift = height ? row % height * (size / height) + row / height : row;
            sudoku->givens[cell] = random_below(&seed, 10) < share ? 1 + (cell + shift) % size : 0;
        }
        if (!is_classic(sudoku)) {
            assert_all_forms(sudoku, &seed);
        }
    }
    nonet_sudoku_free(sudoku);
}

static void a_reader_gives_variants_only_if_asked(void **state) {
    (void)state;
    static const char text[] = "9x9 cage=3:r1c1-r1c2\n";
    for (unsigned keeps = 0; keeps <= NONET_KEEP_VARIANTS; keeps += NONET_KEEP_VARIANTS) {
        nonet_reader *reader = nonet_reader_create();
        nonet_reader_keep(reader, keeps);
        nonet_reader_feed(reader, text, strlen(text));
        const nonet_record *record = nonet_reader_next(reader);
        assert_non_null(record);
        assert_int_equal(record->fault == NULL, keeps != 0);
        assert_int_equal(record->sudoku && rule_count(record->sudoku) == 1, keeps != 0);
        nonet_reader_free(reader);
    }
    nonet_puzzle puzzle;
    assert_int_equal(nonet_read(text, strlen(text), &puzzle), NONET_INVALID);
}

int main(int argc, char **argv) {
    seed_folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mixes_of_rules_read_back),
        cmocka_unit_test(plain_grids_of_every_size_read_back),
        cmocka_unit_test(a_reader_gives_variants_only_if_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
