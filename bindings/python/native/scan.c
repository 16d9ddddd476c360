/* Puzzles from pixels. */
#include "workspace.h"

/* The answer is "" if the picture or the corners are out of range, or the call was stopped. */
EXPORT(const char *, scan,
       (workspace * space, const uint8_t *pixels, int width, int height, int channels,
        const nonet_point *corners)) {
    begin_call(space, NULL);
    const nonet_picture picture = {
        .pixels = pixels, .width = width, .height = height, .format = channels};
    const nonet_scan_options options = {
        .size = sizeof options, .corners = corners, .stop = &space->stop};
    nonet_scan scan;
    nonet_status status = nonet_scan_picture(&picture, &options, &scan);
    if (status == NONET_OK) {
        nonet_json_scan(&space->answer, NULL, &scan);
    }
    return status == NONET_NO_MEMORY ? NULL : end_call(space);
}
