/* Reads a picture, a PDF, a workbook or gzip, by way of the companion program that decodes it. */
#ifndef NONET_CLI_DECODER_H
#define NONET_CLI_DECODER_H

#include "input/frame.h"

#include <nonet.h>
#include <sys/types.h>

typedef enum { FILE_TEXT, FILE_PICTURE, FILE_PDF, FILE_WORKBOOK, FILE_GZIP } file_kind;

file_kind kind_of_file(const char *head, size_t size);

typedef struct {
    file_kind kind; /* FILE_TEXT when there is no decoder */
    pid_t child;
    int socket;
    int error; /* of starting it */
} decoder;

/* What a frame holds. Words are terminated. */
typedef union {
    char bytes[LARGEST_FRAME + 1];
    nonet_scan scan;
} frame_content;

/* `head` has been read from the file already. A failure to start comes as the first frame. */
decoder start_decoder(file_kind kind, int file, const char *head, size_t size);

/* Waits for the next frame. Ask for none after FRAME_END or FRAME_FAILURE. */
frame next_frame(decoder *from, frame_content *content);

/* Ends the companion, whether or not it has finished. */
void stop_decoder(decoder *from);

/* Such as "book.pdf (page 3)". It lasts as long as the program, for messages that come later. */
const char *name_of_part(const char *name, const char *part);

/* Names any marking and the doubtful cells. This is said however many messages came before. */
void say_doubts(const char *name, const nonet_scan *scan);

#endif
