/* Finding and reading a grid, in drawn pictures. */
#include "support/drawing.h"
#include "support/samples.h"

#include <stdlib.h>
#include <string.h>

static drawing *draw_without_lines(void) {
    drawing *page = draw(PUZZLE, 9, BLACK, WHITE);
    for (int line = 0; line <= 9; line++) {
        fill(page, MARGIN + line * CELL - 1, 0, 3, SIDE, WHITE);
        fill(page, 0, MARGIN + line * CELL - 1, SIDE, 3, WHITE);
    }
    return page;
}

static drawing *draw_with_only_boxes(void) {
    drawing *page = draw_without_lines();
    for (int line = 3; line <= 6; line += 3) {
        fill(page, MARGIN + line * CELL - 1, MARGIN, 2, GRID, BLUE);
        fill(page, MARGIN, MARGIN + line * CELL - 1, GRID, 2, BLUE);
    }
    return page;
}

static nonet_scan scan_of(nonet_picture picture, const nonet_point *corners) {
    nonet_scan scan;
    nonet_scan_options options = {.size = sizeof options, .corners = corners};
    assert_int_equal(nonet_scan_picture(&picture, &options, &scan), NONET_OK);
    return scan;
}

static void assert_reads_puzzle(const nonet_scan *scan) {
    nonet_grid givens = grid_from(PUZZLE);
    assert_int_equal(scan->refusal, NONET_REFUSAL_NONE);
    assert_int_equal(scan->verdict, NONET_UNIQUE);
    assert_memory_equal(&scan->position.givens, &givens, sizeof givens);
}

static void assert_near(nonet_point at, int x, int y) {
    assert_true(abs(at.x - x) <= 3 && abs(at.y - y) <= 3);
}

static void every_format_and_stride_reads_alike(void **state) {
    (void)state;
    drawing *page = draw(PUZZLE, 9, BLACK, WHITE);
    static uint8_t grey[SIDE][SIDE + 5];
    static uint8_t black_on_clear[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            grey[y][x] = page->pixels[y][x].red;
            black_on_clear[y][x][3] = 255 - grey[y][x];
        }
    }
    nonet_scan scan = scan_of(picture_of(page), NULL);
    assert_reads_puzzle(&scan);
    assert_near(scan.corners[0], MARGIN, MARGIN);
    assert_near(scan.corners[1], MARGIN + GRID, MARGIN);
    const nonet_picture others[] = {
        {grey[0], SIDE, SIDE, sizeof grey[0], NONET_PIXELS_GREY},
        {black_on_clear[0][0], SIDE, SIDE, 0, NONET_PIXELS_RGBA},
    };
    for (int i = 0; i < 2; i++) {
        nonet_scan other = scan_of(others[i], NULL);
        assert_reads_puzzle(&other);
        assert_memory_equal(other.crossings, scan.crossings, sizeof scan.crossings);
    }
    free(page);
}

static void a_turned_picture_is_read_and_straightened_upright(void **state) {
    (void)state;
    drawing *page = draw(PUZZLE, 9, WHITE, BLACK);
    fill(page, MARGIN + 2 * CELL + 2, MARGIN + 2, CELL - 4, CELL - 4, BLUE);
    for (int turns = 1; turns < 4; turns++) {
        static drawing before;
        before = *page;
        for (int at = 0; at < SIDE * SIDE; at++) {
            page->pixels[at / SIDE][at % SIDE] = before.pixels[SIDE - 1 - at % SIDE][at / SIDE];
        }
        nonet_picture picture = picture_of(page);
        nonet_scan scan = scan_of(picture, NULL);
        assert_reads_puzzle(&scan);
        assert_near(scan.corners[(4 - turns) % 4], MARGIN, MARGIN);
        uint8_t square[27][27][4];
        assert_int_equal(nonet_straighten(&picture, &scan, 27, square[0][0]), NONET_OK);
        assert_memory_equal(square[1][7], ((uint8_t[]){BLUE.red, BLUE.green, BLUE.blue, 255}), 4);
    }
    free(page);
}

static void a_second_colour_is_the_players_and_a_mistake_stays(void **state) {
    (void)state;
    drawing *page = draw(PUZZLE, 9, BLACK, WHITE);
    nonet_grid entries = {.cells = {[2] = 4, [3] = 6, [5] = 5, [72] = 3}}; /* the 5 clashes */
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (entries.cells[cell]) {
            draw_digit(page, cell, entries.cells[cell], BLUE);
        }
    }
    nonet_scan scan = scan_of(picture_of(page), NULL);
    assert_reads_puzzle(&scan);
    assert_memory_equal(&scan.position.entries, &entries, sizeof entries);
    free(page);
}

/* The puzzle is proper without r1c1, so only the missing lines can tell. */
static void a_hidden_cell_is_doubtful(void **state) {
    (void)state;
    drawing *page = draw(PUZZLE, 9, BLACK, WHITE);
    fill(page, MARGIN - 6, MARGIN - 6, CELL + 12, CELL + 12, WHITE);
    nonet_scan scan = scan_of(picture_of(page), NULL);
    assert_int_equal(scan.verdict, NONET_UNIQUE);
    assert_true(scan.doubtful[0] && !scan.position.givens.cells[0] && !scan.doubtful[80]);
    free(page);
}

static void corners_find_a_grid_that_has_no_lines(void **state) {
    (void)state;
    drawing *page = draw_without_lines();
    assert_int_equal(scan_of(picture_of(page), NULL).refusal, NONET_REFUSAL_NO_GRID);
    enum { FAR = MARGIN + GRID };
    nonet_point corners[] = {
        {FAR, FAR + 2}, {MARGIN + 2, MARGIN}, {MARGIN, FAR}, {FAR - 2, MARGIN}};
    nonet_scan scan = scan_of(picture_of(page), corners);
    assert_reads_puzzle(&scan);
    corners[0] = corners[1] = corners[2];
    assert_int_equal(scan_of(picture_of(page), corners).refusal, NONET_REFUSAL_NO_GRID);
    free(page);
}

static void a_grid_may_have_only_the_four_lines_between_its_boxes(void **state) {
    (void)state;
    drawing *page = draw_with_only_boxes();
    nonet_scan scan = scan_of(picture_of(page), NULL);
    assert_reads_puzzle(&scan);
    free(page);
}

static void marks_in_the_corners_of_the_middle_box_do_not_skew_the_grid(void **state) {
    (void)state;
    enum { NEAR = MARGIN + 3 * CELL, FAR = MARGIN + 6 * CELL };
    for (int width = 4; width <= 10; width += 2) {
        drawing *page = draw_with_only_boxes();
        fill(page, NEAR, NEAR, width, 14, BLACK);
        fill(page, FAR - width, FAR - 14, width, 14, BLACK);
        nonet_scan scan = scan_of(picture_of(page), NULL);
        assert_reads_puzzle(&scan);
        assert_near(scan.corners[0], MARGIN, MARGIN);
        assert_near(scan.corners[2], MARGIN + GRID, MARGIN + GRID);
        free(page);
    }
}

static void corners_may_be_half_a_cell_out(void **state) {
    (void)state;
    drawing *page = draw(PUZZLE, 9, BLACK, WHITE);
    enum { NEAR = MARGIN - CELL / 2, FAR = MARGIN + GRID - CELL / 2 };
    nonet_scan scan = scan_of(
        picture_of(page), (nonet_point[]){{NEAR, NEAR}, {FAR, MARGIN}, {FAR, FAR}, {NEAR, FAR}});
    assert_reads_puzzle(&scan);
    free(page);
}

static void pale_lines_on_a_transparent_ground_are_read(void **state) {
    (void)state;
    drawing *page = draw(PUZZLE, 9, WHITE, (colour){0});
    static uint8_t white_on_clear[SIDE * SIDE][4];
    for (int at = 0; at < SIDE * SIDE; at++) {
        memset(white_on_clear[at], 255, 3);
        white_on_clear[at][3] = page->pixels[at / SIDE][at % SIDE].red;
    }
    nonet_scan scan =
        scan_of((nonet_picture){white_on_clear[0], SIDE, SIDE, 0, NONET_PIXELS_RGBA}, NULL);
    assert_reads_puzzle(&scan);
    free(page);
}

/* Without its r3c8 the puzzle has several solutions, and a 6 there or many other givens end that.
 */
static void markings_are_reported_and_make_no_givens(void **state) {
    (void)state;
    char puzzle[sizeof PUZZLE];
    memcpy(puzzle, PUZZLE, sizeof puzzle);
    puzzle[25] = '.';
    const colour grey = {150, 150, 150};
    for (nonet_marking kind = NONET_MARKING_NONE; kind <= NONET_MARKING_SIGNS; kind++) {
        drawing *page = draw(puzzle, 9, BLACK, WHITE);
        for (int at = 0; at < GRID && kind == NONET_MARKING_LINES; at++) {
            fill(page, MARGIN + at, MARGIN + at, 2, 1, grey);
            fill(page, MARGIN + GRID - at - 1, MARGIN + at, 2, 1, grey);
        }
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            int row = cell / 9;
            int column = cell % 9;
            int x = MARGIN + column * CELL;
            int y = MARGIN + row * CELL;
            for (int dash = 3; dash < CELL - 4 && kind == NONET_MARKING_CAGES; dash += 4) {
                fill(page, x + dash, y + (row % 2 ? CELL - 4 : 4), 3, 1, BLACK);
            }
            if (kind == NONET_MARKING_REGIONS && column % 3 == 2 && column < 8 && row % 3 == 1) {
                /* The box line swerves round this cell. */
                fill(page, x + CELL - 1, y, 3, CELL, WHITE);
                fill(page, x + CELL, y, 1, CELL, BLACK);
                fill(page, x - 1, y, 3, CELL, BLACK);
                fill(page, x, y - 1, CELL, 3, BLACK);
                fill(page, x, y + CELL - 1, CELL, 3, BLACK);
            }
            if (kind == NONET_MARKING_SHADING && puzzle[cell] == '.' && (row + column) % 2) {
                fill(page, x + 2, y + 2, CELL - 3, CELL - 3, (colour){200, 200, 200});
            }
            if (kind == NONET_MARKING_SIGNS && cell % 4 == 0 && column < 8) {
                fill(page, x + CELL - 3, y + CELL / 2 - 3, 7, 7, BLACK);
            }
        }
        nonet_scan scan = scan_of(picture_of(page), NULL);
        nonet_grid givens = grid_from(puzzle);
        assert_int_equal(scan.marking, kind);
        assert_int_equal(strstr(scan.message, "variant") != NULL, kind != NONET_MARKING_NONE);
        assert_memory_equal(&scan.position.givens, &givens, sizeof givens);
        assert_int_equal(scan.verdict, NONET_MULTIPLE);
        free(page);
    }
}

/* Each grid has one more given than the one before. They stand a quarter of a cell apart. */
static void every_grid_is_read_in_order_whichever_way_the_page_lies(void **state) {
    (void)state;
    enum { TILE = GRID + CELL / 4, ACROSS = 2 * TILE };
    static const int ADDED[4][2] = {{2, 4}, {3, 6}, {5, 8}, {6, 9}};
    static uint8_t sheets[3][ACROSS][ACROSS]; /* upright, upside down and mirrored */
    char puzzles[4][sizeof PUZZLE];
    for (int i = 0; i < 4; i++) {
        memcpy(puzzles[i], i ? puzzles[i - 1] : PUZZLE, sizeof PUZZLE);
        puzzles[i][ADDED[i][0]] = (char)('0' + ADDED[i][1]);
        drawing *page = draw(puzzles[i], 9, BLACK, WHITE);
        for (int at = 0; at < TILE * TILE; at++) {
            int x = i % 2 * TILE + at % TILE;
            int y = i / 2 * TILE + at / TILE;
            sheets[0][y][x] = sheets[1][ACROSS - 1 - y][ACROSS - 1 - x] = sheets[2][x][y] =
                page->pixels[MARGIN - 4 + at / TILE][MARGIN - 4 + at % TILE].red;
        }
        free(page);
    }
    for (int way = 0; way < 3; way++) {
        nonet_picture picture = {sheets[way][0], ACROSS, ACROSS, 0, NONET_PIXELS_GREY};
        nonet_scan scans[4] = {0};
        int room = way == 1 ? 3 : 4;
        assert_int_equal(nonet_scan_grids(&picture, NULL, scans, room), NONET_OK);
        nonet_sudoku *sudoku = nonet_sudoku_create();
        for (int i = 0; i < room; i++) {
            assert_true(scans[i].number == i + 1 && scans[i].count == 4);
            assert_int_equal(nonet_scan_sudoku(&scans[i], sudoku), NONET_OK);
            assert_memory_equal(nonet_sudoku_view(sudoku).givens, grid_from(puzzles[i]).cells, 81);
        }
        assert_int_equal(scans[3].count, room == 4 ? 4 : 0);
        nonet_sudoku_free(sudoku);
    }
}

static void refusals_name_their_cause(void **state) {
    (void)state;
    static const char EMPTY[NONET_CELLS + 1] =
        ".................................................................................";
    const struct {
        const char *puzzle;
        int cells, height;
        nonet_refusal cause;
    } CASES[] = {
        {PUZZLE, 9, MARGIN + 8 * CELL + 4, NONET_REFUSAL_CUT_OFF},
        {PUZZLE, 9, MARGIN + 5 * CELL + 20, NONET_REFUSAL_CUT_OFF},
        {PUZZLE, 6, SIDE, NONET_REFUSAL_OTHER_SIZE},
        {PUZZLE, 8, SIDE, NONET_REFUSAL_OTHER_SIZE},
        {EMPTY, 9, SIDE, NONET_REFUSAL_NO_DIGITS},
        {EMPTY, 1, SIDE, NONET_REFUSAL_NO_GRID},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        drawing *page = draw(CASES[i].puzzle, CASES[i].cells, BLACK, WHITE);
        nonet_picture picture = picture_of(page);
        picture.height = CASES[i].height;
        assert_int_equal(scan_of(picture, NULL).refusal, CASES[i].cause);
        free(page);
    }
    nonet_picture huge = {.width = 10001, .height = 10000, .format = NONET_PIXELS_RGB};
    nonet_scan scan = scan_of(huge, NULL);
    char text[200] = {0};
    nonet_buffer out = {.bytes = text, .capacity = sizeof text - 1, .fixed = true};
    assert_int_equal(nonet_json_scan(&out, NULL, &scan), NONET_OK);
    assert_string_equal(text, "{\"puzzle\":\"-\",\"status\":\"invalid\",\"error\":\"the picture "
                              "has more than 100 megapixels\",\"cause\":\"too large\"}");
}

/* Each buffer is exactly as large as its picture, so that the sanitizers see any step outside. */
static void random_and_tiny_pictures_are_refused(void **state) {
    (void)state;
    uint64_t seed = 14;
    for (int round = 0; round < 90; round++) {
        int width = 1 + random_below(&seed, round % 3 ? 160 : 4);
        int height = 1 + random_below(&seed, round % 5 ? 160 : 4);
        nonet_pixel_format format = (nonet_pixel_format[]){
            NONET_PIXELS_GREY, NONET_PIXELS_RGB, NONET_PIXELS_RGBA}[random_below(&seed, 3)];
        int square = 1 + random_below(&seed, 14);
        int noise = 1 + random_below(&seed, 128);
        uint8_t *pixels = malloc((size_t)width * height * format);
        assert_non_null(pixels);
        for (int i = 0; i < width * height * (int)format; i++) {
            int at = i / (int)format;
            pixels[i] = (uint8_t)((at % width / square + at / width / square) % 2 * 128 +
                                  random_below(&seed, noise));
        }
        nonet_point corners[4];
        for (int i = 0; i < 4; i++) {
            int reach = round % 8 ? 200 : INT32_MAX;
            corners[i].x = random_below(&seed, reach) - reach / 8;
            corners[i].y = random_below(&seed, reach) - reach / 8;
        }
        nonet_scan scan =
            scan_of((nonet_picture){pixels, width, height, 0, format}, round % 2 ? NULL : corners);
        assert_int_not_equal(scan.refusal, NONET_REFUSAL_NONE);
        free(pixels);
    }
}

static void a_stop_ends_any_stage_and_bad_arguments_are_invalid(void **state) {
    (void)state;
    drawing *page = draw(PUZZLE, 9, BLACK, WHITE);
    nonet_picture picture = picture_of(page);
    nonet_scan scan;
    int polls = INT32_MAX;
    nonet_stop stop = stop_after(&polls);
    nonet_scan_options options = {.size = sizeof options, .stop = &stop};
    assert_int_equal(nonet_scan_picture(&picture, &options, &scan), NONET_OK);
    for (int allowed = INT32_MAX - polls - 1; allowed >= 0; allowed -= 9) {
        nonet_scan stopped;
        polls = allowed;
        assert_int_equal(nonet_scan_picture(&picture, &options, &stopped), NONET_STOPPED);
    }

    uint8_t rgba[9 * 9 * 4];
    assert_int_equal(nonet_straighten(&picture, &scan, 8, rgba), NONET_INVALID);
    assert_int_equal(
        nonet_straighten(&picture, &(nonet_scan){.refusal = NONET_REFUSAL_NO_GRID}, 9, rgba),
        NONET_INVALID);
    assert_int_equal(nonet_scan_picture(&picture, &(nonet_scan_options){0}, &scan), NONET_INVALID);
    assert_int_equal(nonet_scan_picture(&picture, NULL, NULL), NONET_INVALID);
    assert_int_equal(nonet_scan_picture(NULL, NULL, &scan), NONET_INVALID);
    nonet_picture bad[] = {picture, picture, picture, picture};
    bad[0].pixels = NULL;
    bad[1].height = 0;
    bad[2].stride = SIDE;
    bad[3].format = (nonet_pixel_format)2;
    for (int i = 0; i < 4; i++) {
        assert_int_equal(nonet_scan_picture(&bad[i], NULL, &scan), NONET_INVALID);
    }
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_and_stride_reads_alike),
        cmocka_unit_test(a_turned_picture_is_read_and_straightened_upright),
        cmocka_unit_test(a_second_colour_is_the_players_and_a_mistake_stays),
        cmocka_unit_test(a_hidden_cell_is_doubtful),
        cmocka_unit_test(corners_find_a_grid_that_has_no_lines),
        cmocka_unit_test(a_grid_may_have_only_the_four_lines_between_its_boxes),
        cmocka_unit_test(marks_in_the_corners_of_the_middle_box_do_not_skew_the_grid),
        cmocka_unit_test(corners_may_be_half_a_cell_out),
        cmocka_unit_test(pale_lines_on_a_transparent_ground_are_read),
        cmocka_unit_test(markings_are_reported_and_make_no_givens),
        cmocka_unit_test(every_grid_is_read_in_order_whichever_way_the_page_lies),
        cmocka_unit_test(refusals_name_their_cause),
        cmocka_unit_test(random_and_tiny_pictures_are_refused),
        cmocka_unit_test(a_stop_ends_any_stage_and_bad_arguments_are_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
