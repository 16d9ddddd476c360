#include "canvas.h"

#include "chance.h"

#include <math.h>

static int pixel_at(float place) {
    return (int)clamp(place * PIXELS_PER_CELL + CANVAS_SIDE / 2.0f, 0, CANVAS_SIDE);
}

area area_around(point middle, point reach) {
    float pixel = 1 / PIXELS_PER_CELL;
    return (area){.left = pixel_at(middle.x - reach.x - pixel),
                  .top = pixel_at(middle.y - reach.y - pixel),
                  .right = pixel_at(middle.x + reach.x + 2 * pixel),
                  .bottom = pixel_at(middle.y + reach.y + 2 * pixel)};
}

static float cover_at(float distance_outside) {
    return clamp(0.5f - distance_outside * PIXELS_PER_CELL, 0, 1);
}

void draw_box(canvas *page, box shape, float grey) {
    point tilted = times((point){shape.reach.y, shape.reach.x}, fabsf(shape.tilt));
    area pixels = area_around(shape.middle, plus(shape.reach, tilted));
    float hole = shape.outline > 0 ? shape.outline : 9;
    for (int y = pixels.top; y < pixels.bottom; y++) {
        for (int x = pixels.left; x < pixels.right; x++) {
            point at = minus(place_of(x, y), shape.middle);
            float dx = fabsf(at.x + shape.tilt * at.y) - shape.reach.x + shape.radius;
            float dy = fabsf(at.y - shape.tilt * at.x) - shape.reach.y + shape.radius;
            point beyond = {greater(dx, 0), greater(dy, 0)};
            float distance = sqrtf(dot(beyond, beyond)) + lesser(greater(dx, dy), 0) - shape.radius;
            paint(page, x, y, grey, cover_at(distance) - cover_at(distance + hole));
        }
    }
}

void draw_path(canvas *page, const point *path, int count, float width, float unevenness,
               float grey) {
    canvas cover = {0};
    float phase = uniform(0, 7);
    float frequency = uniform(0.1f, 0.5f);
    for (int i = 1; i < count; i++) {
        float pressure = 1 - unevenness * (1 + sinf(phase + frequency * (float)i)) / 2;
        float radius = width * (1 + pressure) / 4;
        point step = minus(path[i], path[i - 1]);
        float inverse = 1 / (dot(step, step) + 1e-9f);
        point reach = {fabsf(step.x) / 2 + radius, fabsf(step.y) / 2 + radius};
        area pixels = area_around(between(path[i - 1], path[i], 0.5f), reach);
        for (int y = pixels.top; y < pixels.bottom; y++) {
            for (int x = pixels.left; x < pixels.right; x++) {
                point at = minus(place_of(x, y), path[i - 1]);
                point off = minus(at, times(step, clamp(dot(at, step) * inverse, 0, 1)));
                float *covered = &cover.grey[y * CANVAS_SIDE + x];
                *covered = greater(*covered, pressure * cover_at(sqrtf(dot(off, off)) - radius));
            }
        }
    }
    for (int i = 0; i < CANVAS_AREA; i++) {
        page->grey[i] += (grey - page->grey[i]) * cover.grey[i];
    }
}

static int within(int index, int side) {
    return (int)clamp((float)index, 0, (float)side - 1);
}

/* Scales and blurs down the columns, and transposes, so that two calls do both directions. */
static void filter_columns(const float *from, int width, int height, float *to, int to_height,
                           float spread) {
    float step = (float)height / (float)to_height;
    for (int y = 0; y < to_height; y++) {
        float middle = ((float)y + 0.5f) * step - 0.5f;
        float row[CANVAS_SIDE] = {0};
        float total = 0;
        for (int source = (int)ceilf(middle - spread); (float)source < middle + spread; source++) {
            float weight = spread - fabsf((float)source - middle);
            const float *pixels = from + within(source, height) * width;
            for (int x = 0; x < width; x++) {
                row[x] += weight * pixels[x];
            }
            total += weight;
        }
        float inverse = 1 / total;
        for (int x = 0; x < width; x++) {
            to[x * to_height + y] = row[x] * inverse;
        }
    }
}

void blur(canvas *page, float across, float down) {
    float spread = sqrtf(6) * PIXELS_PER_CELL; /* of the triangle with a deviation of one cell */
    canvas turned;
    filter_columns(page->grey, CANVAS_SIDE, CANVAS_SIDE, turned.grey, CANVAS_SIDE,
                   greater(1, down * spread));
    filter_columns(turned.grey, CANVAS_SIDE, CANVAS_SIDE, page->grey, CANVAS_SIDE,
                   greater(1, across * spread));
}

void shake(canvas *page, int right, int down, float share) {
    canvas still = *page;
    for (int y = 0; y < CANVAS_SIDE; y++) {
        const float *row = still.grey + within(y + down, CANVAS_SIDE) * CANVAS_SIDE;
        for (int x = 0; x < CANVAS_SIDE; x++) {
            paint(page, x, y, row[within(x + right, CANVAS_SIDE)], share);
        }
    }
}

void resize(const float *from, int from_side, float *to, int to_side) {
    float spread = greater(1, 0.75f * (float)from_side / (float)to_side);
    canvas turned;
    filter_columns(from, from_side, from_side, turned.grey, to_side, spread);
    filter_columns(turned.grey, to_side, from_side, to, to_side, spread);
}
