/* ---- Reading and writing ----------------------------------------------------------------- */

/* One puzzle of the input, or one thing that should have been a puzzle. The reader owns it, and
 * later versions may add fields at the end. */
typedef struct nonet_record {
    uint64_t line;     /* where it starts, or where its fault is; from 1 */
    const char *fault; /* NULL, or why it cannot be read: UTF-8 with no control characters */
    nonet_grid givens;
    const nonet_candidates *candidates; /* NULL unless the record has pencil marks */
} nonet_record;

/* A streaming reader of one input, in bounded memory. */
typedef struct nonet_reader nonet_reader;

NONET_API nonet_reader *nonet_reader_create(void);
NONET_API void nonet_reader_free(nonet_reader *reader);

/* Lends the reader the next bytes, cut anywhere. Keep them until nonet_reader_next returns NULL. */
NONET_API nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size);

/* Says that the input has ended, so that nonet_reader_next gives what was held back. */
NONET_API void nonet_reader_finish(nonet_reader *reader);

/* The next record, valid until the next call, or NULL once the bytes fed are used up. */
NONET_API const nonet_record *nonet_reader_next(nonet_reader *reader);

/* Whether there will be no more records: the input has ended, or the last fault refused the rest
 * of it (a binary file, say). More bytes may be fed, and are ignored. */
NONET_API bool nonet_reader_done(const nonet_reader *reader);

/* Whether a fault has refused the rest of the input, which may hold puzzles that no record stands
 * for. A program that is about to replace its input should ask. */
NONET_API bool nonet_reader_gave_up(const nonet_reader *reader);

/* A record is given as soon as its last line ends. The exception is nine rows that the next line
 * could show not to be one grid: they clash, or one may be a heading or a spreadsheet's padding.
 * If the reader is in such doubt and the input has gone quiet, nonet_reader_pause makes it decide
 * on what it has. Call it after nonet_reader_next has returned NULL; reading goes on as before. */
NONET_API bool nonet_reader_in_doubt(const nonet_reader *reader);
NONET_API void nonet_reader_pause(nonet_reader *reader);

/* Writes 81 characters, '.' for an empty cell, with no terminator. */
NONET_API nonet_status nonet_write_line(const nonet_grid *grid, char line[NONET_CELLS]);

/* The writers below store a terminated string of whole lines, which the reader reads back. */
enum { NONET_TEXT_SIZE = 2048 };

/* How a ruled grid sets the givens apart from the other digits. */
typedef enum nonet_emphasis {
    NONET_EMPHASIS_NONE = 0,
    NONET_EMPHASIS_COLOUR = 1,   /* ANSI escapes: bold givens, the other digits in colour */
    NONET_EMPHASIS_BRACKETS = 2, /* [5] */
} nonet_emphasis;

/* Writes a ruled grid. `givens` says which of its cells to set apart; NULL means none. */
NONET_API nonet_status nonet_write_grid(const nonet_grid *grid, const nonet_grid *givens,
                                        nonet_emphasis emphasis, char text[NONET_TEXT_SIZE]);

/* Writes nine rows of nine comma-separated fields, with nothing in the field of an empty cell. */
NONET_API nonet_status nonet_write_sheet(const nonet_grid *grid, char text[NONET_TEXT_SIZE]);

/* Writes a pencil-mark grid: the candidates of each cell side by side, or '!' where there is none.
 */
NONET_API nonet_status nonet_write_candidate_grid(const nonet_candidates *candidates,
                                                  char text[NONET_TEXT_SIZE]);

/* Writes nine characters a cell, each its digit or '.', with no terminator. */
enum { NONET_CANDIDATE_LINE = 9 * NONET_CELLS };
NONET_API nonet_status nonet_write_candidate_line(const nonet_candidates *candidates,
                                                  char line[NONET_CANDIDATE_LINE]);
