/* Cuts an input into rows of a table, JSON values, XML elements and loose lines, in that order of
 * preference. Each is tried on the text that has come, and tried again if that is too short. */
#ifndef NONET_TEXT_STREAM_INPUT_H
#define NONET_TEXT_STREAM_INPUT_H

#include "text/records/table.h"
#include "text/stream/bytes.h"
#include "text/stream/queue.h"

enum {
    LONGEST_RECORD = 16 << 20,
    LONGEST_PART = 1 << 19, /* of a collection that is read at once, so that memory is bounded */
};

/* The JSON value or XML element at the start of the unread text. */
typedef struct document {
    enum { NO_DOCUMENT, JSON_DOCUMENT, XML_DOCUMENT } kind;
    int item;     /* where the first object of a list starts, while that is tried alone; or 0 */
    int most;     /* of its text to parse at once */
    bool is_code; /* if it is no JSON after all, it is loose text and not a fault */
    int indent;   /* of its first line */
    tree parsed;
} document;

typedef struct input {
    gathered bytes;
    uint64_t line; /* of the first unread byte, from 1 */
    bool done, gave_up;

    size_t tried;        /* how much unread text has proved too short */
    bool follows_return; /* a line feed now is the end of the same line */
    bool follows_value;  /* the unread text is the rest of a document's last line */
    size_t loose_size;   /* so much of the unread text is known to have no structure */
    size_t long_line;    /* the bytes so far of a line that comes in pieces */
    bool skips_lines;    /* of a damaged document */
    int controls;        /* characters that text does not have, since the last puzzle */

    document document;
    table table;
    records records;
    loose loose;
    queue queue;
    key_cache keys;
} input;

/* Reads until the queue may have a record, or returns false when the bytes have run out. */
bool nonet_read_on(input *self);

/* Whether a pause may give a record, and the pause. */
bool nonet_input_in_doubt(const input *self);
void nonet_pause_input(input *self);

/* ---- Within this folder -------------------------------------------------------------------- */

typedef enum { STEP_DONE, STEP_NEEDS_MORE, STEP_OTHER } step;

/* document.c. `at` is in the first line of `text`. Each sets `document` if one starts there. */
step nonet_start_json(input *self, span text, const char *at, bool is_final);
step nonet_start_xml(input *self, span text, bool is_final);
step nonet_read_document(input *self, span text, bool is_final);

/* Queues what `records` has found in `text`, which starts on the current line. */
void nonet_queue_records(input *self, span text);
void nonet_queue_fault(input *self, draft *fault);

void nonet_take_text(input *self, const char *end);
int nonet_count_lines(span text);

#endif
