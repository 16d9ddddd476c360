/* Reads the puzzles in a picture file, by way of the companion that decodes it. */
#ifndef NONET_CLI_PICTURE_H
#define NONET_CLI_PICTURE_H

#include <nonet.h>

/* Returns the scan of each grid, to free. A file that gave no pixels has one, with a `count` of 0
 * and the cause as its `message`. The file starts with `head`, which has been read from it. */
nonet_scan *read_picture(int file, const void *head, size_t head_size);

/* The same as for a file that gave no pixels. */
nonet_scan *failed_picture(const char *cause);

static inline int scan_count(const nonet_scan *scans) {
    return scans->count ? scans->count : 1;
}

/* Why a scan gave no puzzle, or NULL. */
static inline const char *scan_fault(const nonet_scan *scan) {
    return scan->refusal || !scan->count ? scan->message : NULL;
}

/* Names any marking and the doubtful cells. This is said however many messages came before. */
void say_doubts(const char *name, const nonet_scan *scan);

#endif
