/* Pictures. The script fills the pixels of one, asks about it, and frees it. */
#include "bridge.h"

#include <stdlib.h>

static uint8_t *pixels;
static nonet_picture picture;
static nonet_point corners[4];
static nonet_scan *scans; /* NONET_MAX_GRIDS of them */

/* NULL for a picture that is too large, which is refused without its pixels. */
EXPORT(uint8_t *, picture_create, (int width, int height, nonet_pixel_format format)) {
    bool fits = (int64_t)width * height <= NONET_MAX_PIXELS;
    pixels = fits ? required(malloc((size_t)width * height * format)) : NULL;
    picture = (nonet_picture){.pixels = pixels, .width = width, .height = height, .format = format};
    return pixels;
}

EXPORT(void, picture_free, (void)) {
    free(pixels);
    free(scans);
    scans = NULL;
    picture.pixels = pixels = NULL;
}

EXPORT(void, picture_corner, (unsigned index, int x, int y)) {
    corners[index % 4] = (nonet_point){x, y};
}

EXPORT(nonet_status, scan, (bool has_corners)) {
    nonet_scan_options options = {
        .size = sizeof options, .corners = has_corners ? corners : NULL, .stop = &timeout};
    scans = required(malloc(NONET_MAX_GRIDS * sizeof *scans));
    return nonet_scan_grids(&picture, &options, scans, NONET_MAX_GRIDS);
}

EXPORT(nonet_status, scanned, (int index)) {
    return nonet_json_scan(&answer, NULL, &scans[index]);
}

/* Puts the RGBA pixels of a grid in `text`. */
EXPORT(nonet_status, straighten, (int index, int side)) {
    uint8_t *rgba = (uint8_t *)text_room((size_t)side * side * 4);
    return nonet_straighten(&picture, &scans[index], side, rgba);
}
