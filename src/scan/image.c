#include "scan/image.h"

#include "grid/grid.h"

#include <stdlib.h>

/* The largest level. A grid that fills a tenth of its width still has 20 pixels a cell. */
enum { MOST_PIXELS = 3200000 };

bool nonet_copy_picture(nonet_picture *copy, const nonet_picture *picture) {
    if (!picture || picture->width < 1 || picture->height < 1 ||
        (picture->format != NONET_PIXELS_GREY && picture->format != NONET_PIXELS_RGB &&
         picture->format != NONET_PIXELS_RGBA)) {
        return false;
    }
    uint64_t row_size = (uint64_t)picture->width * picture->format;
    *copy = *picture;
    copy->stride = picture->stride ? picture->stride : (size_t)row_size;
    return !picture->stride || picture->stride >= row_size;
}

static int on_ground(int value, int alpha, int ground) {
    return ground - (ground - value) * alpha / 255;
}

static int luminance(const uint8_t *pixel) {
    return (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2] + 128) >> 8;
}

int nonet_choose_ground(const nonet_picture *picture) {
    enum { SAMPLES_A_SIDE = 200, PALE = 160 };
    int64_t samples = 0;
    int64_t cover = 0;
    int64_t light = 0;
    size_t width = (size_t)picture->width;
    size_t height = picture->format == NONET_PIXELS_RGBA ? (size_t)picture->height : 0;
    for (size_t y = 0; y < height; y += height / SAMPLES_A_SIDE + 1) {
        for (size_t x = 0; x < width; x += width / SAMPLES_A_SIDE + 1, samples++) {
            const uint8_t *pixel = picture->pixels + y * picture->stride + 4 * x;
            cover += pixel[3];
            light += pixel[3] * luminance(pixel);
        }
    }
    return 2 * cover < 255 * samples && light > PALE * cover ? 0 : 255;
}

static void add_row(const nonet_picture *picture, int ground, int y, int width,
                    uint32_t *restrict sums) {
    const uint8_t *restrict row = picture->pixels + (size_t)y * picture->stride;
    if (picture->format == NONET_PIXELS_GREY) {
        for (int x = 0; x < width; x++) {
            sums[x] += row[x];
        }
    } else if (picture->format == NONET_PIXELS_RGB) {
        for (int x = 0; x < width; x++) {
            sums[x] += luminance(row + 3 * x);
        }
    } else {
        for (int x = 0; x < width; x++) {
            sums[x] += on_ground(luminance(row + 4 * x), row[4 * x + 3], ground);
        }
    }
}

static inline void average_row(const uint32_t *restrict sums, int factor, int width,
                               uint8_t *restrict out) {
    uint32_t share = (1u << 23) / (factor * factor);
    for (int x = 0; x < width; x++) {
        uint32_t sum = 0;
        for (int column = 0; column < factor; column++) {
            sum += sums[x * factor + column];
        }
        out[x] = (uint8_t)((sum * share + (1u << 22)) >> 23);
    }
}

/* Averages squares of `factor` by `factor` pixels. */
static nonet_status shrink(const nonet_picture *from, int ground, int factor,
                           const nonet_stop *stop, image *to) {
    to->width = from->width / factor;
    to->height = from->height / factor;
    int width = to->width * factor;
    to->grey = malloc((size_t)to->width * to->height);
    uint32_t *sums = malloc(width * sizeof *sums);
    nonet_status status = to->grey && sums ? NONET_OK : NONET_NO_MEMORY;
    for (int y = 0; y < to->height && status == NONET_OK; y++) {
        memset(sums, 0, width * sizeof *sums);
        for (int row = 0; row < factor; row++) {
            add_row(from, ground, y * factor + row, width, sums);
        }
        uint8_t *out = to->grey + y * to->width;
        /* With a constant factor the loop is vectorised. */
        if (factor == 1) {
            average_row(sums, 1, to->width, out);
        } else if (factor == 2) {
            average_row(sums, 2, to->width, out);
        } else {
            average_row(sums, factor, to->width, out);
        }
        status = y % 16 == 0 && stop_requested(stop) ? NONET_STOPPED : NONET_OK;
    }
    free(sums);
    return status;
}

nonet_status nonet_build_pyramid(pyramid *images, const nonet_picture *picture,
                                 const nonet_stop *stop) {
    *images = (pyramid){.picture = *picture, .ground = nonet_choose_ground(picture)};
    nonet_picture source = *picture;
    int factor = 1;
    while (source.width / factor * (source.height / factor) > MOST_PIXELS) {
        factor++;
    }
    nonet_status status = NONET_OK;
    for (int total = factor; status == NONET_OK && images->count < MAX_LEVELS; total *= 2) {
        if (source.width / factor < SMALLEST_SIDE || source.height / factor < SMALLEST_SIDE) {
            break;
        }
        image *level = &images->levels[images->count++];
        level->scale = 1 / (float)total;
        status = shrink(&source, images->ground, factor, stop, level);
        source = (nonet_picture){.pixels = level->grey,
                                 .width = level->width,
                                 .height = level->height,
                                 .stride = level->width,
                                 .format = NONET_PIXELS_GREY};
        factor = 2;
    }
    return status;
}

void nonet_free_pyramid(pyramid *images) {
    for (int i = 0; i < images->count; i++) {
        free(images->levels[i].grey);
    }
}

const image *nonet_level_for(const pyramid *images, float distance, float pixels) {
    int index = images->count - 1;
    while (index > 0 && distance * images->levels[index].scale < pixels) {
        index--;
    }
    return &images->levels[index];
}

static size_t index_below(float place, int limit) {
    int index = (int)clamp(place, 0, 2e9f);
    return index < limit ? index : limit - 1;
}

void nonet_colour_at(const nonet_picture *picture, int ground, point at, int colour[3]) {
    const uint8_t *pixel = picture->pixels + index_below(at.y, picture->height) * picture->stride +
                           index_below(at.x, picture->width) * picture->format;
    for (int i = 0; i < 3; i++) {
        int value = pixel[picture->format == NONET_PIXELS_GREY ? 0 : i];
        colour[i] =
            picture->format == NONET_PIXELS_RGBA ? on_ground(value, pixel[3], ground) : value;
    }
}

void nonet_add_samples(const image *level, point start, point step, int count, float *sums) {
    /* Places have 8 bits of fraction. */
    point at = minus(times(start, 256 * level->scale), (point){128, 128});
    step = times(step, 256 * level->scale);
    int width = level->width;
    float right = (float)(width - 1) * 256 - 2;
    float bottom = (float)(level->height - 1) * 256 - 2;
    for (int i = 0; i < count; i++, at = plus(at, step)) {
        int x = (int)clamp(at.x, 0, right);
        int y = (int)clamp(at.y, 0, bottom);
        const uint8_t *near = level->grey + (y >> 8) * width + (x >> 8);
        int upper = near[0] * 256 + (near[1] - near[0]) * (x & 255);
        int lower = near[width] * 256 + (near[width + 1] - near[width]) * (x & 255);
        sums[i] += (float)(upper * 256 + (lower - upper) * (y & 255)) * (1.0f / 65536);
    }
}
