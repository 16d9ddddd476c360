/* What a picture file says of itself, and its decoder does not tell before it has done the work. */
#ifndef NONET_CLI_CONTAINER_H
#define NONET_CLI_CONTAINER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    bool is_cut;     /* the file ends before its last part */
    uint64_t pixels; /* of its largest image, or 0 if the decoder tells that in time */
    int orientation; /* as in Exif, or 0 if the decoder finds it itself */
} container;

container inspect_container(const uint8_t *bytes, size_t size);

#endif
