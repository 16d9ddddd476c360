/* Reads the puzzle in a picture file, by way of the companion that decodes it. */
#ifndef NONET_CLI_PICTURE_H
#define NONET_CLI_PICTURE_H

#include <nonet.h>

/* What nonet-picture answers, as these very bytes. */
typedef struct {
    nonet_scan scan;
    char failure[256]; /* why the file gave no pixels, or empty */
} picture_reading;

/* The file starts with `head`, which has been read from it already. */
void read_picture(int file, const void *head, size_t head_size, picture_reading *reading);

/* Why the picture gave no puzzle, or NULL. */
const char *picture_fault(const picture_reading *reading);

/* Names the doubtful cells, if there are any. This is said however many messages came before. */
void say_doubts(const char *name, const nonet_scan *scan);

#endif
