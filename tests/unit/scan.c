/* Pictures drawn here with a plotter's digits, which are like none that the network learnt from. */
#include "support/samples.h"

#include <stdlib.h>
#include <string.h>

static const char PUZZLE[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

enum { CELL = 32, MARGIN = 36, GRID = 9 * CELL, SIDE = GRID + 2 * MARGIN };

/* Points as two digits, x from 0 to 6 and y from 0 to 9, joined by straight lines. */
static const char *const STROKES[9] = {
    "12 30 39",
    "02 11 20 40 51 62 53 08 09 69",
    "01 20 40 51 52 53 34 24 44 65 67 58 49 29 08",
    "49 40 06 66",
    "50 10 04 23 43 54 66 58 49 29 08",
    "51 40 20 11 04 07 18 29 49 58 66 55 44 24 06",
    "00 60 35 29",
    "24 13 11 20 40 51 53 44 24 06 07 18 29 49 58 67 66 44",
    "18 29 49 58 65 62 51 40 20 11 03 14 25 45 63",
};

typedef struct colour {
    uint8_t red, green, blue;
} colour;

typedef struct drawing {
    colour pixels[SIDE][SIDE];
} drawing;

static const colour BLACK = {20, 20, 20};
static const colour WHITE = {245, 245, 245};
static const colour BLUE = {30, 70, 220};

static void fill(drawing *page, int left, int top, int width, int height, colour paint) {
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            page->pixels[y][x] = paint;
        }
    }
}

static void draw_digit(drawing *page, int cell, int digit, colour ink) {
    int left = MARGIN + cell % 9 * CELL + 9;
    int top = MARGIN + cell / 9 * CELL + 6;
    for (const char *at = STROKES[digit - 1]; at[2]; at += 3) {
        for (int step = 0; step <= 20; step++) {
            int x = ((at[0] - '0') * (20 - step) + (at[3] - '0') * step + 5) / 10;
            int y = ((at[1] - '0') * (20 - step) + (at[4] - '0') * step + 5) / 10;
            fill(page, left + x, top + y, 2, 2, ink);
        }
    }
}

/* The first `cells` rows and columns of a puzzle. */
static drawing *draw(const char *puzzle, int cells, colour ink, colour paper) {
    drawing *page = malloc(sizeof *page);
    assert_non_null(page);
    fill(page, 0, 0, SIDE, SIDE, paper);
    for (int line = 0; line <= cells; line++) {
        int width = line % 3 ? 1 : 3;
        int at = MARGIN + line * CELL - width / 2;
        fill(page, at, MARGIN, width, cells * CELL, ink);
        fill(page, MARGIN, at, cells * CELL, width, ink);
    }
    nonet_grid givens = grid_from(puzzle);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (givens.cells[cell] && cell / 9 < cells && cell % 9 < cells) {
            draw_digit(page, cell, givens.cells[cell], ink);
        }
    }
    return page;
}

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

static nonet_picture picture_of(const drawing *page) {
    return (nonet_picture){
        .pixels = (const uint8_t *)page, .width = SIDE, .height = SIDE, .format = NONET_PIXELS_RGB};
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
        cmocka_unit_test(refusals_name_their_cause),
        cmocka_unit_test(random_and_tiny_pictures_are_refused),
        cmocka_unit_test(a_stop_ends_any_stage_and_bad_arguments_are_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
