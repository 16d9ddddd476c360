/* Pictures. The script fills the pixels of one, asks about it, and frees it. */
#include "bridge.h"

#include <stdlib.h>

static uint8_t *pixels;
static nonet_picture picture;
static nonet_point corners[4];
static nonet_scan scan;

/* NULL for a picture that is too large, which is refused without its pixels. */
EXPORT(uint8_t *, picture_create, (int width, int height, nonet_pixel_format format)) {
    bool fits = (int64_t)width * height <= NONET_MAX_PIXELS;
    pixels = fits ? required(malloc((size_t)width * height * format)) : NULL;
    picture = (nonet_picture){.pixels = pixels, .width = width, .height = height, .format = format};
    return pixels;
}

EXPORT(void, picture_free, (void)) {
    free(pixels);
    picture.pixels = pixels = NULL;
}

EXPORT(void, picture_corner, (unsigned index, int x, int y)) {
    corners[index % 4] = (nonet_point){x, y};
}

EXPORT(nonet_status, scan, (bool has_corners)) {
    nonet_scan_options options = {
        .size = sizeof options, .corners = has_corners ? corners : NULL, .stop = &timeout};
    nonet_status status = nonet_scan_picture(&picture, &options, &scan);
    return status == NONET_OK ? nonet_json_scan(&answer, NULL, &scan) : status;
}

/* Answers with the RGBA pixels of the latest scan's grid. */
EXPORT(nonet_status, straighten, (int side)) {
    size_t size = (size_t)side * side * 4;
    nonet_buffer_free(&answer);
    answer = (nonet_buffer){.bytes = required(malloc(size)), .size = size, .capacity = size};
    return nonet_straighten(&picture, &scan, side, (uint8_t *)answer.bytes);
}
