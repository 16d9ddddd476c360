/* Random pixels never look like a grid, so the input is a recipe: it spoils a drawn puzzle with
 * blots, strokes and digits, and says how the picture is cut, skewed and repeated. */
#include "support/drawing.h"

#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

typedef struct recipe {
    const uint8_t *at, *end;
} recipe;

/* From 0 to `limit` - 1, and 0 once the input has run out. */
static int next(recipe *input, int limit) {
    int value = 0;
    for (int range = 1; range < limit && input->at < input->end; range *= 256) {
        value = value * 256 + *input->at++;
    }
    return value % limit;
}

static void spoil(drawing *page, recipe *input) {
    int kind = next(input, 3);
    colour paint;
    paint.red = paint.green = (uint8_t)next(input, 256);
    paint.blue = (uint8_t)next(input, 256);
    int x = next(input, SIDE - 16);
    int y = next(input, SIDE - 16);
    int other_x = next(input, SIDE - 16);
    int other_y = next(input, SIDE - 16);
    if (kind == 0) {
        draw_digit(page, x % 81, 1 + y % 9, paint);
    } else if (kind == 1) {
        fill(page, x, y, other_x % (SIDE - x), other_y % (SIDE - y), paint);
    } else {
        int width = 1 + next(input, 16);
        for (int step = 0; step < SIDE; step++) {
            fill(page, x + (other_x - x) * step / SIDE, y + (other_y - y) * step / SIDE, width,
                 width, paint);
        }
    }
}

static void check(const nonet_picture *picture, const nonet_scan *scan, nonet_sudoku *sudoku) {
    nonet_buffer json = {0};
    REQUIRE(nonet_json_scan(&json, NULL, scan) == NONET_OK);
    nonet_buffer_free(&json);
    REQUIRE((scan->refusal || scan->marking) == (*scan->message != 0));
    if (scan->refusal) {
        return;
    }
    uint8_t rgba[18 * 18 * 4];
    REQUIRE(nonet_straighten(picture, scan, 18, rgba) == NONET_OK);
    REQUIRE(nonet_scan_sudoku(scan, sudoku) == NONET_OK);
    REQUIRE(nonet_solve(&scan->position.givens, NULL) == scan->verdict);
    REQUIRE(scan->verdict == NONET_UNIQUE || scan->marking || memchr(scan->doubtful, true, 81));
    for (int cell = 0; cell < 81; cell++) {
        REQUIRE(!scan->position.givens.cells[cell] || !scan->position.entries.cells[cell]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const nonet_pixel_format FORMATS[] = {NONET_PIXELS_GREY, NONET_PIXELS_RGB,
                                                 NONET_PIXELS_RGBA};
    recipe input = {data, data + size};
    nonet_picture picture = {.format = FORMATS[next(&input, 3)]};
    picture.width = 1 + (SIDE + next(&input, 2 * SIDE)) % (2 * SIDE);
    picture.height = 1 + (SIDE + next(&input, SIDE + CELL)) % (SIDE + CELL);
    int shrink = 256 + next(&input, 256); /* in 256ths */
    int skew = next(&input, 64);
    bool is_transposed = next(&input, 2);
    nonet_point corners[4];
    bool has_corners = next(&input, 8) == 7;
    for (int i = 0; i < 4 && has_corners; i++) {
        corners[i].x = next(&input, 2 * SIDE) - SIDE / 2;
        corners[i].y = next(&input, 2 * SIDE) - SIDE / 2;
    }
    drawing *page = draw(PUZZLE, 9 - next(&input, 16) / 14, BLACK, WHITE);
    while (input.at < input.end) {
        spoil(page, &input);
    }

    /* Exactly as large as the picture, so that the sanitizer sees any step outside. */
    size_t bytes = (size_t)picture.width * picture.height * picture.format;
    uint8_t *pixels = malloc(bytes);
    REQUIRE(pixels);
    for (size_t i = 0; i < bytes; i++) {
        int column = (int)(i / picture.format % picture.width);
        int row = (int)(i / picture.format / picture.width);
        int x = (column * shrink + row * skew) / 256 % SIDE;
        int y = row * shrink / 256 % SIDE;
        colour paint = is_transposed ? page->pixels[x][y] : page->pixels[y][x];
        pixels[i] = i % picture.format == 2 ? paint.blue : paint.red;
    }
    picture.pixels = pixels;

    enum { ROOM = 4 };
    nonet_scan scans[ROOM];
    nonet_scan_options options = {.size = sizeof options, .corners = has_corners ? corners : NULL};
    REQUIRE(nonet_scan_grids(&picture, &options, scans, ROOM) == NONET_OK && scans->count >= 1);
    nonet_sudoku *sudoku = nonet_sudoku_create();
    for (int i = 0; i < scans->count && i < ROOM; i++) {
        REQUIRE(scans[i].number == i + 1);
        check(&picture, &scans[i], sudoku);
    }
    nonet_sudoku_free(sudoku);
    free(pixels);
    free(page);
    return 0;
}
