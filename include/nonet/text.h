/* ---- Reading and writing ----------------------------------------------------------------- */

/* One puzzle of the input, or one thing that should have been a puzzle. The reader owns it, and
 * later versions may add fields at the end. */
typedef struct nonet_record {
    uint64_t line;     /* where it starts, or where its fault is; from 1 */
    const char *fault; /* NULL, or why it cannot be read: UTF-8 with no control characters */
    nonet_grid givens;
    const nonet_candidates *candidates; /* NULL unless the record has pencil marks */

    /* NULL unless the input has a player's digits or eliminations, as a saved game or a link may.
     * nonet_record_position gives the position of any record. */
    const nonet_position *position;

    /* NULL unless there is a position with the player's pencil marks as they were written; an
     * empty set is a cell with none. They are often half done, so they are not `eliminated`. */
    const nonet_candidates *notes;

    /* With NONET_KEEP_FIELDS: all else that the record holds, in order and as it was written, even
     * if it has a fault. Under a CSV header these are the same for every row: each column but the
     * puzzle's, empty or not, under the header's name. A field that has no name is "field1",
     * "field2" and so on, and a comment after the puzzle is "remark". */
    const nonet_field *fields;
    size_t field_count;

    /* With NONET_KEEP_SOLUTION: the proposed solution, unchecked, or NULL. A grid in any form comes
     * as 81 characters with '.' for an empty cell; anything else comes as it was written. Of
     * several, a column or key such as `prediction` outranks one such as `solution`. */
    const char *solution;
} nonet_record;

/* The position to play or give hints from: the record's own, or else that of its pencil marks or
 * givens. Eliminations that the puzzle needs, to have only one solution, count as `excluded`. */
NONET_API nonet_status nonet_record_position(const nonet_record *record, nonet_position *position);

/* Reads the one puzzle of `size` bytes in any form. NONET_INVALID, with the cause in `fault`, if
 * there is none, if there are several, or if it cannot be read. */
enum { NONET_FAULT_SIZE = 200 };
typedef struct nonet_puzzle {
    nonet_grid givens;
    bool has_candidates; /* it is made of pencil marks: solve it from `candidates` */
    nonet_candidates candidates;
    nonet_position position;      /* as nonet_record_position gives it */
    char fault[NONET_FAULT_SIZE]; /* empty after NONET_OK */
} nonet_puzzle;
NONET_API nonet_status nonet_read(const void *bytes, size_t size, nonet_puzzle *puzzle);

/* A streaming reader of one input, in bounded memory. */
typedef struct nonet_reader nonet_reader;

NONET_API nonet_reader *nonet_reader_create(void);
NONET_API void nonet_reader_free(nonet_reader *reader);

/* Asks, before the first bytes, for more of each record than its puzzle; this takes more time.
 * With NONET_KEEP_SOLUTION a full grid that follows a puzzle is its solution, so a puzzle that has
 * none waits for the next record. Fields past either limit make the record a fault. */
enum { NONET_KEEP_FIELDS = 1, NONET_KEEP_SOLUTION = 2 };
enum { NONET_MAX_FIELDS = 256, NONET_MAX_FIELD_BYTES = 1 << 18 }; /* for one record */
NONET_API nonet_status nonet_reader_keep(nonet_reader *reader, unsigned what);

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

/* A plain line is 81 digits and dots, and a line feed. Runs of them can be read without the reader,
 * and so on several threads. nonet_read_plain_lines reads those that `bytes` starts with, up to
 * `most`, and returns how many. It may overwrite one more of the `most` puzzles. */
enum { NONET_PLAIN_LINE_SIZE = NONET_CELLS + 1 };
NONET_API size_t nonet_read_plain_lines(const void *bytes, size_t size, nonet_grid *puzzles,
                                        size_t most);

/* The number of the next line, if plain lines from there on would each be a record of givens alone;
 * otherwise 0. With a number, `*unread` is how many of the bytes fed lie from there on. */
NONET_API uint64_t nonet_reader_plain_start(const nonet_reader *reader, size_t *unread);

/* Tells a reader at such a start that `count` plain lines have been read for it. It passes over as
 * much of them as it has been fed; feed it none of the rest. */
NONET_API nonet_status nonet_reader_pass_lines(nonet_reader *reader, uint64_t count);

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

/* Writes what follows the page's address in a share link, as a terminated string: "#p=" and the
 * puzzle, then "&v=2&s=" and the player's digits, eliminations and notes if there are any. `notes`
 * may be NULL. */
enum { NONET_LINK_SIZE = 1152 };
NONET_API nonet_status nonet_write_link(const nonet_position *position,
                                        const nonet_candidates *notes, char link[NONET_LINK_SIZE]);
