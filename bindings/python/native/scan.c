/* Puzzles from pixels. */
#include "workspace.h"

#include <stdlib.h>

/* The answer is an object for each grid, end to end. It is "" if the picture or the corners are out
 * of range, or the call was stopped. */
EXPORT(const char *, scan,
       (workspace * space, const uint8_t *pixels, int width, int height, int channels,
        const nonet_point *corners)) {
    begin_call(space, NULL);
    const nonet_picture picture = {
        .pixels = pixels, .width = width, .height = height, .format = channels};
    const nonet_scan_options options = {
        .size = sizeof options, .corners = corners, .stop = &space->stop};
    nonet_scan *scans = malloc(NONET_MAX_GRIDS * sizeof *scans);
    nonet_status status =
        scans ? nonet_scan_grids(&picture, &options, scans, NONET_MAX_GRIDS) : NONET_NO_MEMORY;
    for (int i = 0; status == NONET_OK && i < scans->count; i++) {
        nonet_json_scan(&space->answer, NULL, &scans[i]);
    }
    free(scans);
    return status == NONET_NO_MEMORY ? NULL : end_call(space);
}
