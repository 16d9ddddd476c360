/* How `nonet` and a decoder talk. The decoder's standard output is a socket. From it the decoder
 * reads the start of the file, which `nonet` has seen, and from standard input the rest. It answers
 * in frames: each is this header, and then `size` bytes. decoders/workbook.py writes the same. */
#ifndef NONET_CLI_FRAME_H
#define NONET_CLI_FRAME_H

#include <stdint.h>

typedef enum {
    FRAME_END = 0,     /* the whole file was decoded */
    FRAME_FAILURE = 1, /* why it was not, in words; nothing follows */
    FRAME_PART = 2,    /* the name of the page or sheet that starts here */
    FRAME_TEXT = 3,    /* for the reader */
    FRAME_SCAN = 4,    /* a nonet_scan */
} frame_kind;

enum { LARGEST_FRAME = 1 << 16 };

typedef struct {
    uint32_t kind, size;
    double fraction; /* of the file that is done, or 0 */
} frame;

#endif
