/* Puzzles from text and from pixels, and back to text. */
#include "workspace.h"

#include <stdio.h>
#include <string.h>

EXPORT(const char *, read, (workspace * space, const char *text, size_t size)) {
    nonet_reader *reader = nonet_reader_create();
    if (!reader) {
        return NULL;
    }
    begin_call(space);
    nonet_reader_keep(reader, NONET_KEEP_STATE);
    nonet_reader_feed(reader, text, size);
    nonet_reader_finish(reader);
    const nonet_record *record = NULL;
    while ((record = nonet_reader_next(reader)) && !record->fault &&
           !space->stop.requested(space)) {
        separate_item(space);
        nonet_json_record(&space->answer, record);
    }
    char error[2 * NONET_FAULT_SIZE] = "";
    if (record && record->fault) {
        snprintf(error, sizeof error, "line %llu: %s", (unsigned long long)record->line,
                 record->fault);
    }
    nonet_reader_free(reader);
    return *error ? refuse(space, error) : end_call(space);
}

/* This answer is a ruled grid, not JSON. Both grids are lines of 81 characters. */
EXPORT(const char *, draw, (workspace * space, const char *digits, const char *givens)) {
    nonet_puzzle shown;
    nonet_read(digits, NONET_CELLS, &shown);
    nonet_read(givens, NONET_CELLS, &space->puzzle);
    begin_call(space);
    char *text = nonet_buffer_extend(&space->answer, NONET_TEXT_SIZE);
    nonet_emphasis emphasis =
        strcmp(digits, givens) == 0 ? NONET_EMPHASIS_NONE : NONET_EMPHASIS_BRACKETS;
    return nonet_write_grid(&shown.givens, &space->puzzle.givens, emphasis, text) ? NULL : text;
}

EXPORT(const char *, scan,
       (workspace * space, const uint8_t *pixels, int width, int height, int channels,
        const nonet_point *corners)) {
    begin_call(space);
    const nonet_picture picture = {
        .pixels = pixels, .width = width, .height = height, .format = channels};
    const nonet_scan_options options = {
        .size = sizeof options, .corners = corners, .stop = &space->stop};
    nonet_scan scan;
    nonet_status status = nonet_scan_picture(&picture, &options, &scan);
    if (status == NONET_INVALID) {
        return refuse(space, "a picture has 1, 3 or 4 bytes a pixel, and its corners lie near it");
    }
    if (status == NONET_OK) {
        nonet_json_scan(&space->answer, NULL, &scan);
    }
    return status == NONET_NO_MEMORY ? NULL : end_call(space);
}
