#include "examples.h"

#include "chance.h"
#include "fonts.h"
#include "pen.h"

#include <math.h>

/* Until the camera sees it, the background is 0 and the puzzle's usual ink is 1. */
typedef struct scene {
    canvas page;
    bool is_screen;
    point middle; /* of the cell, which the finder of grids never hits exactly */
    float size;   /* of the cell: above 1 where the library zooms in on small digits */
    float tilt;
    const font *face;
} scene;

static point random_point(float deviation) {
    float x = normal(deviation);
    return (point){x, normal(deviation)};
}

static placement place(point middle, float height, float width, float tilt, float slant) {
    point across = {cosf(tilt), sinf(tilt)};
    point down = {-across.y - slant * across.x, across.x - slant * across.y};
    return (placement){
        .middle = middle, .across = times(across, height * width), .down = times(down, height)};
}

static placement place_print(const scene *cell, point middle, float height) {
    float width = chance(0.2f) ? uniform(0.7f, 1.3f) : uniform(0.9f, 1.1f);
    return place(middle, height, width, cell->tilt, normal(0.025f));
}

static placement place_writing(point middle, float height) {
    float width = uniform(0.65f, 1.3f);
    float tilt = normal(0.08f);
    return place(middle, height, lesser(width, 1 / height), tilt, 0.08f + normal(0.15f));
}

static point side_of(const scene *cell, int side, float distance) {
    float off = (side & 1 ? distance : -distance) * cell->size;
    return plus(cell->middle, side & 2 ? (point){off, 0} : (point){0, off});
}

static void draw_lines(scene *cell) {
    float thin = uniform(0.006f, 0.028f);
    float grey = cell->is_screen ? uniform(-0.4f, 1) : uniform(0.25f, 1.3f);
    float reach = cell->is_screen && chance(0.08f) ? 0.28f : 1;
    for (int side = 0; side < 4; side++) {
        if (chance(cell->is_screen ? 0.25f : 0.04f)) { /* the next cell is shaded */
            draw_box(
                &cell->page,
                (box){.middle = side_of(cell, side, 1), .reach = {cell->size / 2, cell->size / 2}},
                normal(0.4f));
        }
    }
    for (int side = 0; side < 4; side++) {
        bool is_thick = chance(0.33f);
        float half = is_thick ? uniform(0.02f, 0.065f) : thin;
        box line = {.middle = side_of(cell, side, 0.5f + normal(0.015f)),
                    .reach = side & 2 ? (point){half, reach} : (point){reach, half},
                    .tilt = -cell->tilt};
        if (chance(0.95f)) {
            draw_box(&cell->page, line, is_thick && chance(0.7f) ? uniform(0.7f, 1.6f) : grey);
        }
    }
}

/* A tile, a disc or a ring behind the digit. Returns the grey of ink that shows on it. */
static float draw_highlight(scene *cell) {
    float reach = uniform(0.38f, 0.5f) * cell->size;
    box shape = {.middle = cell->middle, .reach = {reach, reach}};
    shape.radius = chance(0.55f) ? reach : uniform(0, 0.2f);
    if (chance(0.3f)) {
        shape.outline = uniform(0.02f, 0.08f);
        draw_box(&cell->page, shape, uniform(0.2f, 1));
        return 1;
    }
    if (chance(0.3f)) {
        float grey = uniform(0.5f, 1.5f);
        draw_box(&cell->page, shape, grey);
        return chance(0.7f) ? 0 : grey - 1;
    }
    if (chance(0.25f)) { /* a stripe along a row or column */
        shape.reach = chance(0.5f) ? (point){1, reach * 0.75f} : (point){reach * 0.75f, 1};
        shape.radius = 0;
    }
    draw_box(&cell->page, shape, uniform(-0.5f, 0.4f));
    return 1;
}

/* Arrows and crosses on a screen; creases and slips of the pen on paper. */
static void draw_stray_line(scene *cell) {
    point path[2] = {random_point(0.35f)};
    float angle = chance(0.5f) ? uniform(0, 6.3f) : (float)below(4) * 1.5708f;
    point step = {cosf(angle), sinf(angle)};
    bool is_long = cell->is_screen || chance(0.5f);
    path[1] = plus(path[0], times(step, is_long ? 2 : uniform(0, 0.14f)));
    path[0] = minus(path[0], times(step, is_long && chance(0.8f) ? 2 : 0));
    float width = uniform(0.015f, 0.05f);
    draw_path(&cell->page, path, 2, width, 0,
              uniform(0.1f, is_long && !cell->is_screen ? 0.4f : 0.8f));
}

static void draw_cross(scene *cell) {
    float reach = uniform(0.28f, 0.45f);
    float width = uniform(0.03f, 0.09f);
    float grey = uniform(0.2f, 0.8f);
    for (int way = -1; way <= 1; way += 2) {
        point arm = {reach, reach * (float)way};
        draw_path(&cell->page, (point[]){minus(cell->middle, arm), plus(cell->middle, arm)}, 2,
                  width, 0, grey);
    }
}

/* Candidates in their places on a keypad, or side by side in the middle. */
static void draw_printed_marks(scene *cell, float grey) {
    float height = uniform(0.13f, 0.26f) * cell->size;
    float gap = uniform(0.25f, 0.33f) * cell->size;
    float share = uniform(0.1f, 0.8f);
    bool has_discs = chance(0.15f);
    int in_a_row = chance(0.15f) ? 2 + below(4) : 0;
    int shift = chance(0.7f) ? 0 : below(9);
    int drawn = 0;
    for (int i = 0; i < (in_a_row ? in_a_row : 9); i++) {
        int spot = (i + 5) % 9; /* the middle comes last */
        int row = spot / 3;
        point off = {(float)(spot % 3 - 1) * gap, (float)(row - 1) * gap};
        if (in_a_row) {
            off = (point){((float)i - (float)(in_a_row - 1) / 2) * height * 0.8f, 0};
        } else if (!chance(share) || (spot == 4 && !drawn && height > 0.17f)) {
            continue; /* alone, that would be a small digit: only the other cells can tell */
        }
        point at = plus(cell->middle, off);
        if (has_discs && chance(0.4f)) {
            float reach = gap * 0.52f;
            draw_box(&cell->page, (box){.middle = at, .reach = {reach, reach}, .radius = reach},
                     uniform(0.2f, 0.7f));
        }
        int digit = in_a_row ? 1 + below(9) : 1 + (spot + shift) % 9;
        draw_glyph(&cell->page, cell->face, digit, place_print(cell, at, height), 0, grey);
        drawn++;
    }
}

/* Small digits along the top or the bottom, or in the corners. */
static void draw_written_marks(scene *cell, int count) {
    float height = uniform(0.15f, 0.3f);
    float grey = uniform(0.3f, 1);
    float width = uniform(0.015f, 0.04f);
    int first = chance(0.6f) ? 0 : below(9);
    for (int i = 0; i < count; i++) {
        int spot = (first + i) % 9;
        int row = spot / 3;
        point off = {(float)(spot % 3 - 1) * 0.28f, (float)(row - 1) * 0.3f};
        if (spot != 4 || count > 2) {
            point at = plus(plus(cell->middle, off), random_point(0.03f));
            write_digit(&cell->page, 1 + below(9), place_writing(at, height), width, grey);
        }
    }
}

/* The other side of the page, what was rubbed out, and the tails of the neighbours' digits. */
static void draw_wear(scene *cell) {
    if (chance(0.2f)) {
        point at = random_point(0.25f);
        placement mirrored = place_print(cell, at, uniform(0.25f, 0.9f));
        mirrored.across = times(mirrored.across, -1);
        int digit = 1 + below(9);
        draw_glyph(&cell->page, cell->face, digit, mirrored, 1, uniform(0.03f, 0.2f));
    }
    if (chance(0.06f)) {
        placement at = place_writing(cell->middle, 0.6f);
        int digit = 1 + below(9);
        write_digit(&cell->page, digit, at, 0.07f, uniform(0.03f, 0.12f));
    }
    if (chance(0.12f)) {
        int side = below(4);
        placement at = place_writing(side_of(cell, side, uniform(0.72f, 0.9f)), 0.75f);
        write_digit(&cell->page, 1 + below(9), at, 0.05f, 0.9f);
    }
}

static void turn(placement *at) {
    for (int turns = 1 + below(3); turns > 0; turns--) {
        at->across = (point){-at->across.y, at->across.x};
        at->down = (point){-at->down.y, at->down.x};
    }
}

static void draw_digit(scene *cell, label *truth, float grey) {
    placement at;
    if (truth->is_handwritten) {
        truth->height = uniform(0.4f, 0.88f);
        at = place_writing(plus(cell->middle, random_point(0.055f)), truth->height);
    } else {
        bool is_small = cell->size == 1 && chance(0.12f);
        truth->height = is_small ? uniform(0.2f, 0.38f) : uniform(0.36f, 0.78f);
        at = place_print(cell, plus(cell->middle, random_point(is_small ? 0.01f : 0.03f)),
                         truth->height);
    }
    if (!truth->is_upright) {
        turn(&at);
    }
    if (truth->is_handwritten && chance(0.88f)) {
        float width = chance(0.8f) ? uniform(0.025f, 0.07f) : uniform(0.06f, 0.16f) * truth->height;
        write_digit(&cell->page, truth->digit, at, width, grey);
        if (chance(0.04f)) { /* gone over again */
            write_digit(&cell->page, truth->digit, at, width, grey);
        }
    } else {
        const font *face = truth->is_handwritten ? random_font(FONT_HAND) : cell->face;
        draw_glyph(&cell->page, face, truth->digit, at, uniform(-0.6f, 1), grey);
    }
}

static void draw_contents(scene *cell, label *truth) {
    float grey = chance(0.3f) ? uniform(0.4f, 1.2f) : 1;
    if (chance(cell->is_screen ? 0.35f : 0.02f)) {
        grey = draw_highlight(cell);
    }
    if (!cell->is_screen) {
        draw_wear(cell);
    }
    draw_lines(cell);
    if (truth->digit) {
        if (truth->is_handwritten && chance(0.15f)) {
            draw_written_marks(cell, 1 + below(3));
        }
        draw_digit(cell, truth, grey);
    } else if (cell->is_screen && chance(0.75f)) {
        draw_printed_marks(cell, grey == 1 ? uniform(0.4f, 1) : grey);
    } else if (!cell->is_screen && chance(0.35f)) {
        draw_written_marks(cell, 1 + below(5));
    }
    if (chance(0.08f)) {
        draw_stray_line(cell);
    }
    if (cell->is_screen && !truth->digit && chance(0.04f)) {
        draw_cross(cell);
    }
}

/* Blur, light, the sensor's pixels and noise. Returns what is left of the usual ink's contrast. */
static float photograph(scene *cell, float detail, patch *seen) {
    bool is_sharp = chance(cell->is_screen ? 0.7f : 0.25f);
    float softness = is_sharp ? 0.005f : uniform(0.01f, 0.125f) * detail;
    if (!is_sharp) {
        float across = softness * uniform(0.7f, 1.2f);
        blur(&cell->page, across, softness * uniform(0.7f, 1.2f));
    }
    if (!cell->is_screen && chance(0.12f)) {
        point move = random_point(3.5f * detail);
        shake(&cell->page, nearest(move.x), nearest(move.y), uniform(0.2f, 0.5f));
    }
    float left = 1 / sqrtf(1 + softness * softness / 0.0012f);
    int side = chance(0.35f) ? (int)uniform(lesser(8 / detail, 30), 32) : 32 + below(16);
    canvas sensor;
    resize(cell->page.grey, CANVAS_SIDE, sensor.grey, side);
    bool is_clean = cell->is_screen && chance(0.6f);
    float noise = is_clean ? 0 : left * uniform(0, 0.3f) * uniform(0, 0.4f);
    for (int i = 0; i < side * side && !is_clean; i++) {
        sensor.grey[i] += normal(noise);
    }
    resize(sensor.grey, side, seen->grey, PATCH_SIDE);

    /* Compression and denoising leave blotches, and sharpening leaves halos. */
    enum { COARSE = 11 };
    float coarse[COARSE * COARSE];
    float blotches[PATCH_AREA];
    float halo = chance(0.3f) ? uniform(0, 0.6f) : 0;
    resize(seen->grey, PATCH_SIDE, coarse, COARSE);
    for (int i = 0; i < COARSE * COARSE; i++) {
        coarse[i] = normal(noise * 0.6f) - halo * coarse[i];
    }
    resize(coarse, COARSE, blotches, PATCH_SIDE);

    point slope = random_point(is_clean ? 0 : 0.12f * left);
    point edge = random_point(8);
    float shadow = !cell->is_screen && chance(0.08f) ? uniform(0, 0.7f) * left : 0;
    float edge_at = normal(3);
    bool is_dark = cell->is_screen && chance(0.4f);
    float gain = is_dark ? 100.0f : -100.0f;
    for (int i = 0; i < PATCH_AREA; i++) {
        point at = place_of(i % PATCH_SIDE * 2, i / PATCH_SIDE * 2);
        float shade = dot(slope, at) + shadow * clamp(dot(edge, at) + edge_at, -0.5f, 0.5f);
        seen->grey[i] = clamp(
            (is_dark ? 90.0f : 165.0f) + gain * (seen->grey[i] + blotches[i] + shade), 0, 255);
    }
    return 100 * left;
}

label draw_example(float ink[PATCH_AREA]) {
    scene cell = {.is_screen = chance(0.38f)};
    cell.size = cell.is_screen && chance(0.15f) ? uniform(1.1f, 2) : 1;
    cell.middle = random_point(cell.is_screen ? 0.025f : 0.04f);
    cell.tilt = normal(cell.is_screen ? 0.01f : 0.035f);
    cell.face = random_font(chance(0.05f) ? FONT_ITALIC : FONT_UPRIGHT);

    label truth = {.digit = chance(cell.is_screen ? 0.55f : 0.8f) ? 1 + below(9) : 0};
    truth.is_upright = chance(0.86f);
    truth.is_handwritten = chance(cell.is_screen ? 0.04f : 0.56f);
    draw_contents(&cell, &truth);

    /* What is small or thin cannot be blurred as much and still be read. */
    float detail = truth.digit ? lesser(truth.height, 0.62f) : uniform(0.3f, 0.62f);
    detail *= truth.digit && truth.is_handwritten ? 0.72f : 1;
    patch seen;
    float usual_contrast = photograph(&cell, detail, &seen);
    nonet_measure_patch(&seen);
    nonet_normalise_patch(&seen, usual_contrast * uniform(0.7f, 1.3f), ink);
    return truth;
}
