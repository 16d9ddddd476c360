/* Nonet: solve, read, explain, rate and generate Sudoku.
 *
 * Read a puzzle into a nonet_sudoku, start a nonet_request with a verb, and call nonet_ask. The
 * first ten functions do that; docs/library.md has the verbs and a whole program.
 *
 * Files, threads and exiting are left to the caller, and there is no global state. Any function
 * may be called from many threads at once, provided each handle is used by one thread at a time.
 * Arguments are checked: a null pointer or a value out of range gives NONET_INVALID. Every
 * nonet_*_create returns NULL when memory runs out, and every nonet_*_free accepts NULL. Later
 * versions may add fields at the end of any struct that the library owns and hands out. */
#ifndef NONET_H
#define NONET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(__wasm__) && !defined(_WIN32)
#define NONET_API __attribute__((visibility("default")))
#else
#define NONET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define NONET_VERSION "2.0.0"

/* ---- The ten calls that most programs need ----------------------------------------------- */

/* How a call ended. The first three are also the verdicts on a puzzle. */
typedef enum nonet_status {
    NONET_OK = 0,
    NONET_UNIQUE = NONET_OK, /* exactly one solution: a proper puzzle */
    NONET_UNSOLVABLE = 1,    /* proven to have no solution */
    NONET_MULTIPLE = 2,      /* more than one solution */
    NONET_INVALID = 3,       /* a null pointer or a value out of range */
    NONET_STOPPED = 4,       /* the caller's nonet_stop asked for it */
    NONET_NO_MEMORY = 5,
    NONET_LIMIT = 6, /* a limit on effort or size was reached before the answer */
} nonet_status;

/* Ends a long call early. The call polls `requested` on its own thread, every few milliseconds or
 * more often, and returns NONET_STOPPED once it says true. Pass NULL to run to the end. */
typedef struct nonet_stop {
    bool (*requested)(void *context);
    void *context;
} nonet_stop;

/* Bytes that grow at the end, with no terminator. Zero is an empty buffer; set `size` to 0 to use
 * one again. A `fixed` one stays within storage that the caller lends it. */
typedef struct nonet_buffer {
    char *bytes;
    size_t size, capacity;
    size_t dropped; /* bytes that found no room; once there are any, nothing more is stored */
    bool fixed;
} nonet_buffer;

NONET_API void nonet_buffer_free(nonet_buffer *buffer);

/* Something else that a record holds, such as its id. Both strings are UTF-8. */
typedef struct nonet_field {
    const char *name, *value;
} nonet_field;

/* A puzzle of any size and rules, with how far its player has got. A new one is an empty 9x9. */
typedef struct nonet_sudoku nonet_sudoku;

enum { NONET_MAX_SIZE = 25, NONET_MAX_CELLS = 625, NONET_FAULT_SIZE = 200 };

NONET_API nonet_sudoku *nonet_sudoku_create(void);
NONET_API void nonet_sudoku_free(nonet_sudoku *sudoku);

/* Reads the one puzzle of `size` bytes in any form. NONET_INVALID, with the cause in `fault`
 * (optional), if there is none, if there are several, or if it cannot be read. */
NONET_API nonet_status nonet_sudoku_read(nonet_sudoku *sudoku, const void *bytes, size_t size,
                                         char fault[NONET_FAULT_SIZE]);

/* A verb with its options, and the workspace that answers it. Keep one for each thread. */
typedef struct nonet_request nonet_request;

NONET_API nonet_request *nonet_request_create(void);
NONET_API void nonet_request_free(nonet_request *request);

/* Chooses the verb, such as "solve", "rate" or "hint", with its options at their defaults and
 * nothing queued. docs/library.md lists the verbs and their options. */
NONET_API nonet_status nonet_request_start(nonet_request *request, const char *verb);

/* Sets an option from text, as in ("limit", "5") or ("teach", "false"). NULL restores its default.
 * An unknown verb or option, or a bad value, spoils the request until it is started again. */
NONET_API nonet_status nonet_request_set(nonet_request *request, const char *option,
                                         const char *value);

/* An answer. The request owns it, and it lasts until the next call on that request. */
typedef struct nonet_result {
    /* The verdict on the puzzle, or else NONET_STOPPED, NONET_LIMIT, NONET_INVALID or
     * NONET_NO_MEMORY. A verb that gives no verdict, such as "count", has NONET_OK. */
    nonet_status status;
    const char *status_name; /* as answers show it: "unique", "timeout", "stuck" and so on */
    const char *error;       /* NULL, or why there is no answer */
    const char *warnings;    /* what else the user should be told, in whole lines; or "" */

    /* The puzzle that was asked about, at the position that was used. For "generate", "canon",
     * "shuffle" and "minimize", the one that was made. NULL if there is none. */
    const nonet_sudoku *sudoku;
    const nonet_sudoku *original; /* the puzzle as it was asked about, or NULL */
    const uint8_t *solution;      /* or NULL */

    uint64_t count;     /* of solutions; from a verb with many results, of those so far */
    bool limit_reached; /* there may be more than `count` */
    bool is_repeat;     /* "dedupe" has met the puzzle before */
    uint64_t number;    /* of a puzzle in its seed, of a copy, or among the distinct; from 0 */

    /* From a queued record. "shuffle" moves the grids among its fields with the puzzle. */
    uint64_t line;
    const nonet_field *fields;
    size_t field_count;

    /* These are quicker to read here than as data. Each is NULL where it does not apply. */
    const struct nonet_rating *rating; /* from "rate" and "describe", as are the next two */
    const char *level, *technique;
    const char *reason;                    /* why "verify" calls the reply wrong */
    const struct nonet_event *event;       /* for the listener of "watch" */
    const struct nonet_hint *hint;         /* from "hint" and "mistakes" */
    const struct nonet_step *const *steps; /* from "hint", "explain" and "steps" */
    size_t step_count;
} nonet_result;

/* Answers the request about a puzzle, which is NULL for a verb that takes none. Returns NULL only
 * for a NULL request. */
NONET_API const nonet_result *nonet_ask(nonet_request *request, const nonet_sudoku *sudoku,
                                        const nonet_stop *stop);

/* Appends the object that the command of the verb's name prints with `--format json`, without the
 * line break. `fields`, which may be NULL when `field_count` is 0, come first. */
NONET_API nonet_status nonet_result_json(const nonet_result *result, const nonet_field *fields,
                                         size_t field_count, nonet_buffer *out);

/* ---- More about a request ---------------------------------------------------------------- */

/* Why the request cannot be answered, whatever the puzzle; or NULL. */
NONET_API const char *nonet_request_error(nonet_request *request);

typedef enum nonet_kind {
    NONET_KIND_NULL = 0,
    NONET_KIND_BOOL = 1,
    NONET_KIND_NUMBER = 2,
    NONET_KIND_TEXT = 3,
    NONET_KIND_LIST = 4,
    NONET_KIND_OBJECT = 5,
} nonet_kind;

/* A part of a result, as its JSON has it. */
typedef struct nonet_value {
    nonet_kind kind;
    const char *name; /* of an object's member, or "" */
    const char *text; /* such as "r4c7", "7.2" or "true"; "" for null, a list and an object */
    double number;    /* 1 for true */
    const struct nonet_value *items;
    size_t count;
} nonet_value;

/* The whole result as an object, which lasts as long as the result. NULL when memory runs out. */
NONET_API const nonet_value *nonet_result_data(const nonet_result *result);

/* An object's member. One that is missing is a null value, so calls can be chained. */
NONET_API const nonet_value *nonet_member(const nonet_value *object, const char *name);

/* "solutions", "generate", "shuffle" and "watch" give each of their many results to a listener, and
 * "rate" each new lower bound; nonet_ask then tells how the work ended. The listener returns
 * whether it wants more. Starting the request again removes it. */
typedef bool nonet_listener(const nonet_result *result, void *context);
NONET_API void nonet_request_listen(nonet_request *request, nonet_listener *listener,
                                    void *context);

/* Makes "dedupe" compare with a set that several requests share, one thread at a time, in place of
 * the request's own. */
struct nonet_set;
NONET_API void nonet_request_share(nonet_request *request, struct nonet_set *set);

/* ---- More about a puzzle ----------------------------------------------------------------- */

NONET_API nonet_status nonet_sudoku_copy(nonet_sudoku *copy, const nonet_sudoku *sudoku);

/* A puzzle's cells, along the rows: `size` times `size` in each array. A digit is 0 in an empty
 * cell, and a set has bit d - 1 for digit d. Every array but `givens` may be NULL. */
typedef struct nonet_view {
    int size;
    int box_height, box_width; /* both 0 when there are no boxes */
    size_t rule_count;         /* beyond rows, columns and boxes */
    const uint8_t *givens;
    const uint32_t *marks; /* the candidates of a puzzle that came as pencil marks */

    /* The player's work: digits, candidates ruled out, and pencil marks that may be half done. */
    const uint8_t *entries;
    const uint32_t *eliminated, *notes;
} nonet_view;

/* The arrays last until the puzzle changes. All zeros for NULL. */
NONET_API nonet_view nonet_sudoku_view(const nonet_sudoku *sudoku);

/* Copies a view's cells into a puzzle. With a `rule_count` of 0 the puzzle loses its rules; to keep
 * them, start from its own view. */
NONET_API nonet_status nonet_sudoku_set(nonet_sudoku *sudoku, const nonet_view *view);

/* The forms that a puzzle is written in, all of which read back. */
typedef enum nonet_form {
    NONET_FORM_LINE = 0,       /* the cells on one line, and any rules; no line break */
    NONET_FORM_GRID = 1,       /* ruled, in whole lines */
    NONET_FORM_COLOUR = 2,     /* the same with ANSI escapes: bold givens, other digits in colour */
    NONET_FORM_BRACKETS = 3,   /* the same with givens as [5] */
    NONET_FORM_SHEET = 4,      /* a line of comma-separated fields for each row */
    NONET_FORM_MARKS_LINE = 5, /* `size` characters a cell, each its digit or '.'; no line break */
    NONET_FORM_MARKS_GRID = 6, /* ruled, with each cell's pencil marks side by side */
    NONET_FORM_LINK = 7,       /* what follows the page's address, from "#"; no line break */
} nonet_form;

/* Appends a puzzle. `digits` (optional), such as a solution, are written in place of the givens,
 * and a line then has no rules. For JSON, ask the verb "convert". */
NONET_API nonet_status nonet_sudoku_write(const nonet_sudoku *sudoku, const uint8_t *digits,
                                          nonet_form form, nonet_buffer *out);

/* ---- Names ------------------------------------------------------------------------------- */

/* The version of the library in use, which may be later than this header's. */
NONET_API const char *nonet_version(void);

/* "unique", "unsolvable", "multiple", "invalid", "stopped", "no memory" or "limit". */
NONET_API const char *nonet_status_name(nonet_status status);

/* ---- Classic grids ----------------------------------------------------------------------- */

/* Cells are numbered 0 to 80 along the rows. Units are numbered 0 to 26: the nine rows, then the
 * nine columns, then the nine boxes. */
enum { NONET_CELLS = 81, NONET_UNITS = 27 };

/* A puzzle, a position or a solution: a digit 1 to 9 for each cell, or 0 for an empty one. */
typedef struct nonet_grid {
    uint8_t cells[NONET_CELLS];
} nonet_grid;

/* A set of digits for each cell: bit d - 1 is set while digit d is a candidate. */
typedef struct nonet_candidates {
    uint16_t cells[NONET_CELLS];
} nonet_candidates;

enum { NONET_ALL_DIGITS = 0x1FF };

/* The length of pencil marks as a line: nine characters a cell. */
enum { NONET_CANDIDATE_LINE = 9 * NONET_CELLS };

/* Such as "r4c7". NULL when out of range. */
NONET_API const char *nonet_cell_name(int cell);

/* Two cells of one unit that hold the same digit. */
typedef struct nonet_clash {
    uint8_t first, second; /* cells, first < second */
    uint8_t digit;
    uint8_t unit; /* the row or column they share, or else their box */
} nonet_clash;

enum { NONET_MAX_CLASHES = 810 };

/* Finds every clashing pair, in order of cells. Stores the first `capacity` of them (`clashes` may
 * be NULL when that is 0) and sets `count` to the number of all. */
NONET_API nonet_status nonet_find_clashes(const nonet_grid *grid, nonet_clash *clashes,
                                          size_t capacity, size_t *count);

/* ---- Positions --------------------------------------------------------------------------- */

/* A game at one moment. Zero is an empty grid with nothing ruled out. */
typedef struct nonet_position {
    nonet_grid givens;
    nonet_grid entries; /* the player's digits; a given outranks one, which hints then call wrong */

    /* The candidates known to be gone, beyond those that a peer holds. */
    nonet_candidates excluded;   /* by the puzzle itself, if it is made of pencil marks */
    nonet_candidates eliminated; /* by the player or a hint, perhaps wrongly */
} nonet_position;

/* What the rules alone say of a position. */
typedef struct nonet_survey {
    nonet_candidates fits;      /* the digits that no peer holds and the puzzle does not exclude */
    bool clashing[NONET_CELLS]; /* the cell holds a digit that does not fit */
    nonet_clash first_clash;    /* digit 0 when there is none */
    bool finished;              /* every cell holds a digit that fits */
} nonet_survey;

NONET_API nonet_status nonet_survey_position(const nonet_position *position, nonet_survey *survey);

/* The entries are taken in order of cells, and each is kept if some solution has it and all those
 * kept so far. So of two 5s in a row, either of which could be right, the second is a blocker. */
typedef struct nonet_completion {
    nonet_grid solution;        /* has every entry but the blockers */
    bool blockers[NONET_CELLS]; /* the entries that were not kept */
    nonet_grid rival;           /* after NONET_MULTIPLE, another solution, close to this one */
} nonet_completion;

/* Solves the puzzle of a position, and returns the verdict on it or NONET_STOPPED. */
NONET_API nonet_status nonet_complete_position(const nonet_position *position,
                                               const nonet_stop *stop,
                                               nonet_completion *completion);

/* ---- Reading and writing ----------------------------------------------------------------- */

/* One puzzle of the input, or one thing that should have been a puzzle. The reader owns it. */
typedef struct nonet_record {
    uint64_t line;     /* where it starts, or where its fault is; from 1 */
    const char *fault; /* NULL, or why it cannot be read: UTF-8 with no control characters */
    nonet_grid givens;
    const nonet_candidates *candidates; /* NULL unless the record has pencil marks */

    /* NULL unless it has a player's digits or eliminations, as a saved game or a link may. */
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

    /* With NONET_KEEP_SOLUTION: the text of the field to mark, unchecked; NULL if that is absent or
     * null. The field is chosen by its name: a reply, such as `prediction`, or else the one
     * solution. Where two could be meant, that is the record's fault. */
    const char *solution;

    const nonet_sudoku *sudoku; /* the whole puzzle and position; NULL with a fault */
    const char *solution_field; /* the name of the field to mark, or NULL if there is none */
} nonet_record;

typedef struct nonet_puzzle {
    nonet_grid givens;
    bool has_candidates; /* it is made of pencil marks: solve it from `candidates` */
    bool has_position;   /* it came with a player's digits or eliminations */
    nonet_candidates candidates;
    nonet_position position;      /* to play or give hints from */
    char fault[NONET_FAULT_SIZE]; /* empty after NONET_OK */
} nonet_puzzle;

/* As nonet_sudoku_read, for a classic puzzle only. */
NONET_API nonet_status nonet_read(const void *bytes, size_t size, nonet_puzzle *puzzle);

/* A streaming reader of one input, in bounded memory. */
typedef struct nonet_reader nonet_reader;

NONET_API nonet_reader *nonet_reader_create(void);
NONET_API void nonet_reader_free(nonet_reader *reader);

/* What a reader can keep of each record besides a classic puzzle. Each takes more time. */
enum {
    NONET_KEEP_FIELDS = 1, /* fields past a limit below, or not in UTF-8, make the record a fault */

    /* A full grid that follows a puzzle is then its solution, so a puzzle that has none is held
     * back until the next record. */
    NONET_KEEP_SOLUTION = 2,

    /* Grids under labels such as "Puzzle:" and "Current:" are then one position, so after either
     * the reader is in doubt. */
    NONET_KEEP_STATE = 4,

    NONET_KEEP_TITLE = 8,    /* only fields named "title" or "date"; a bad one is left out */
    NONET_KEEP_VARIANTS = 16 /* other sizes and rules, in `sudoku` alone; else they are faults */
};
enum { NONET_MAX_FIELDS = 256, NONET_MAX_FIELD_BYTES = 1 << 18 }; /* for one record */

/* Sets any of those flags, before the first bytes. */
NONET_API nonet_status nonet_reader_keep(nonet_reader *reader, unsigned what);

/* Names, before the first bytes, the field that is each record's `solution`. */
NONET_API nonet_status nonet_reader_choose_answer(nonet_reader *reader, const char *field);

/* Lends the reader the next bytes, cut anywhere. Keep them until nonet_reader_next returns NULL. */
NONET_API nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size);

/* Says that the input has ended, so that nonet_reader_next gives what was held back. */
NONET_API void nonet_reader_finish(nonet_reader *reader);

/* The next record, valid until the next call, or NULL once the bytes fed are used up. */
NONET_API const nonet_record *nonet_reader_next(nonet_reader *reader);

typedef enum nonet_reading {
    NONET_READING = 0,

    /* A record is held back that more input could change, such as nine rows that clash. If the
     * input has gone quiet, nonet_reader_pause makes the reader decide on what it has. */
    NONET_READING_IN_DOUBT = 1,

    NONET_READING_DONE = 2, /* there will be no more records */

    /* Nor here, but a fault has refused the rest of the input (a binary file, say), which may hold
     * puzzles that no record stands for. More bytes may be fed, and are ignored. */
    NONET_READING_GAVE_UP = 3,
} nonet_reading;

/* Call these after nonet_reader_next has returned NULL. */
NONET_API nonet_reading nonet_reader_state(const nonet_reader *reader);
NONET_API void nonet_reader_pause(nonet_reader *reader);

/* A plain line is 81 digits and dots, and a line feed. Runs of them can be read without the reader,
 * and so on several threads. nonet_read_plain_lines reads those that `bytes` starts with, up to
 * `most`, and returns how many. It may overwrite one more of the `most` puzzles. If `puzzles`
 * is NULL it only counts them. */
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

/* How a ruled grid sets the givens apart from the other digits. */
typedef enum nonet_emphasis {
    NONET_EMPHASIS_NONE = 0,
    NONET_EMPHASIS_COLOUR = 1,   /* ANSI escapes: bold givens, the other digits in colour */
    NONET_EMPHASIS_BRACKETS = 2, /* [5] */
} nonet_emphasis;

enum { NONET_TEXT_SIZE = 2048 };

/* Writes a ruled grid as a terminated string of whole lines, which the reader reads back. `givens`
 * says which of its cells to set apart; NULL means none. */
NONET_API nonet_status nonet_write_grid(const nonet_grid *grid, const nonet_grid *givens,
                                        nonet_emphasis emphasis, char text[NONET_TEXT_SIZE]);

/* ---- Asking about many puzzles ----------------------------------------------------------- */

/* Copies a record to the end of the request's queue. One with a fault keeps its place, and is
 * answered with that error. */
NONET_API nonet_status nonet_queue(nonet_request *request, const nonet_record *record);

/* The same for classic grids, which stand on the lines from `first_line`. */
NONET_API nonet_status nonet_queue_grids(nonet_request *request, const nonet_grid *grids,
                                         size_t count, uint64_t first_line);

/* Works on the whole queue side by side, where the verb gains by that, as "solve" does many times
 * over. What `stop` leaves undone is done one by one later, so no answer depends on this call. */
NONET_API void nonet_prepare(nonet_request *request, const nonet_stop *stop);

/* Answers the oldest puzzle in the queue and takes it out. NULL when there is none. */
NONET_API const nonet_result *nonet_ask_next(nonet_request *request, const nonet_stop *stop);

/* ---- Solving one puzzle ------------------------------------------------------------------ */

/* From here on are the direct calls, mostly for classic 9x9 puzzles: the engines that a request
 * reaches. In a struct of options, set `size` to the size of the struct and leave at zero what you
 * do not need. NULL stands for all zeros, except in generating. */

/* Returns NONET_UNIQUE, NONET_MULTIPLE or NONET_UNSOLVABLE; clashing givens are unsolvable. Unless
 * there is none, or `solution` is NULL, it stores a solution: the same one on every CPU. None of
 * this section's calls allocates, and they take up to 80 KB of stack. */
NONET_API nonet_status nonet_solve(const nonet_grid *puzzle, nonet_grid *solution);

/* The same within a set of digits for each cell. Pencil marks can be made to take seconds, which a
 * request can stop. */
NONET_API nonet_status nonet_solve_candidates(const nonet_candidates *puzzle, nonet_grid *solution);

/* As nonet_solve, with a stop. After NONET_STOPPED, `solution` holds nothing of use. */
NONET_API nonet_status nonet_solve_until(const nonet_grid *puzzle, const nonet_stop *stop,
                                         nonet_grid *solution);

/* Counts solutions up to `limit` (0 for no limit), so `*count == limit` means "at least". After
 * NONET_STOPPED, `count` is the number found so far. */
NONET_API nonet_status nonet_count(const nonet_grid *puzzle, uint64_t limit, const nonet_stop *stop,
                                   uint64_t *count);

/* Receives one solution, and returns whether it wants another. */
typedef bool nonet_visitor(const nonet_grid *solution, void *context);

/* Passes each solution to `visit` once, in the same order on every CPU. */
NONET_API nonet_status nonet_enumerate(const nonet_grid *puzzle, nonet_visitor *visit,
                                       void *context, const nonet_stop *stop);

/* ---- Solving many puzzles ---------------------------------------------------------------- */

/* The instruction sets that the batch solver is built for. All give the same answers. */
typedef enum nonet_kernel {
    NONET_KERNEL_BEST = 0,     /* the fastest that this CPU runs */
    NONET_KERNEL_PORTABLE = 1, /* SSE2, NEON or WebAssembly SIMD */
    NONET_KERNEL_AVX2 = 2,
    NONET_KERNEL_AVX512 = 3,
} nonet_kernel;

/* "portable", "avx2" or "avx512", with NONET_KERNEL_BEST resolved. NULL for one that this CPU does
 * not run. */
NONET_API const char *nonet_kernel_name(nonet_kernel kernel);

/* A workspace that searches hundreds of puzzles side by side. It pays from a few dozen puzzles a
 * call, and is at full speed from a few thousand. */
typedef struct nonet_batch nonet_batch;

/* Also returns NULL when the kernel is not available. */
NONET_API nonet_batch *nonet_batch_create(nonet_kernel kernel);
NONET_API void nonet_batch_free(nonet_batch *batch);

/* Does what nonet_solve does for each of `count` puzzles. `verdicts[i]` is a nonet_status:
 * NONET_INVALID marks a puzzle with a value out of range, and the rest are still solved.
 * `solutions` may be NULL, and must not overlap `puzzles`. After NONET_STOPPED, the puzzles that
 * were not finished have that as their verdict, and the others have their answers. */
NONET_API nonet_status nonet_batch_solve(nonet_batch *batch, const nonet_grid *puzzles,
                                         size_t count, const nonet_stop *stop,
                                         nonet_grid *solutions, uint8_t *verdicts);

/* Does what nonet_count does for each of `count` puzzles. A puzzle with a value out of range counts
 * 0 and makes the call return NONET_INVALID, once the rest are counted. After NONET_STOPPED, a
 * puzzle that was not finished counts NONET_UNFINISHED plus the solutions found so far, and every
 * count below NONET_UNFINISHED is final. */
#define NONET_UNFINISHED (UINT64_C(1) << 63)
NONET_API nonet_status nonet_batch_count(nonet_batch *batch, const nonet_grid *puzzles,
                                         size_t count, uint64_t limit, const nonet_stop *stop,
                                         uint64_t *counts);

/* Solves `count` plain lines into as many plain lines at `solutions`, which is quicker than by way
 * of grids. Returns how many from the start are solved. It ends at a line that is not plain or not
 * a proper puzzle, and may end at one that stalls or is stopped: read the rest for
 * nonet_batch_solve, which says why. All the room at `solutions` may be written to. */
NONET_API size_t nonet_batch_solve_lines(nonet_batch *batch, const char *lines, size_t count,
                                         const nonet_stop *stop, char *solutions);

/* ---- Finding the slip in a broken puzzle ------------------------------------------------- */

/* A change to one cell that leaves the puzzle with exactly one solution. */
typedef struct nonet_repair {
    uint8_t cell;
    uint8_t digit;    /* what the cell should hold; 0 empties it */
    uint8_t previous; /* the given it holds now, or 0 */
    bool symmetric;   /* the change restores a symmetry of the givens' pattern */
} nonet_repair;

typedef struct nonet_check_options {
    size_t size;    /* sizeof(nonet_check_options) */
    uint64_t limit; /* count solutions up to this many, 2 or more; 0 for NONET_CHECK_LIMIT */
    const nonet_stop *stop;
    bool find_redundant; /* this takes a search for each given of a proper puzzle */
} nonet_check_options;

enum { NONET_CHECK_LIMIT = 100000 };

/* What nonet_check found. */
typedef struct nonet_report {
    nonet_status verdict; /* NONET_UNIQUE, NONET_MULTIPLE or NONET_UNSOLVABLE */
    uint64_t solutions;
    bool more_solutions; /* the limit was reached: there are at least `solutions` */

    /* The digits that each cell takes in some solution, however many solutions there are. They
     * differ in the cells that have more than one. */
    nonet_candidates possible;

    const nonet_clash *clashes;
    size_t clash_count;

    /* Every repair, likeliest first. A proper puzzle has none. */
    const nonet_repair *repairs;
    size_t repair_count;

    /* The same in ASCII sentences, with no line breaks. */
    const char *summary; /* the verdict, with the first clashes or the cells that differ */
    const char *advice;  /* the likeliest few repairs; empty for a proper puzzle */

    /* NULL without `find_redundant`. The cells whose given can go, each by itself, and leave the
     * puzzle proper; the advice then names them. A proper puzzle with none is minimal. */
    const uint8_t *redundant;
    size_t redundant_count;
} nonet_report;

/* Stores a new report, or NULL unless it returns NONET_OK. `options` may be NULL. */
NONET_API nonet_status nonet_check(const nonet_grid *puzzle, const nonet_check_options *options,
                                   nonet_report **report);

NONET_API void nonet_report_free(nonet_report *report);

/* ---- Marking a proposed solution --------------------------------------------------------- */

/* What is wrong with a proposed solution. Of several flaws, the first here is reported. */
typedef enum nonet_flaw {
    NONET_FLAW_NONE = 0,
    NONET_FLAW_MISSING = 1,   /* the reply has no grid */
    NONET_FLAW_LENGTH = 2,    /* too many or too few cells */
    NONET_FLAW_CHARACTER = 3, /* one that stands for neither a digit nor an empty cell */
    NONET_FLAW_GIVEN = 4,     /* another digit in place of a given */
    NONET_FLAW_EMPTY = 5,
    NONET_FLAW_CLASH = 6,
    NONET_FLAW_EXCLUDED = 7, /* a digit that the puzzle's pencil marks rule out */
    NONET_FLAW_RULE = 8,     /* a rule that is not the classic one, such as a cage's sum */
} nonet_flaw;

typedef struct nonet_verification {
    nonet_flaw flaw;
    char reason[124]; /* in ASCII, such as "r1c1 is 4, but the given is 5"; empty for a right one */
} nonet_verification;

/* Holds a proposed solution to the rules, so any solution of a puzzle with several is right.
 * `proposed` is a reply in UTF-8, whose last grid counts, or NULL; `marks` may be NULL too. */
NONET_API nonet_status nonet_verify(const nonet_grid *puzzle, const nonet_candidates *marks,
                                    const char *proposed, nonet_verification *verification);

/* ---- Watching a search ------------------------------------------------------------------- */

/* The two classic methods, as machines that advance an event at a time. They are for showing how a
 * search goes, and stop at the first solution; nonet_solve is the fast way to an answer. */
typedef enum nonet_method {
    /* Works down each column in turn, from the left, and tries 1 to 9 in each empty cell. */
    NONET_METHOD_BACKTRACK = 0,
    /* Scans along the rows for the first empty cell with at most one candidate. When there is
     * none, guesses the lowest digit of the first cell with the fewest. */
    NONET_METHOD_PROPAGATE = 1,
} nonet_method;

typedef enum nonet_event_kind {
    NONET_EVENT_NONE = 0, /* the search has not begun */

    /* Backtrack */
    NONET_EVENT_PLACE = 1,
    NONET_EVENT_REJECT = 2, /* the digit clashes with a peer, or is outside the limits */
    NONET_EVENT_REMOVE = 3, /* undoes a place, after which no digit fitted some later cell */

    /* Propagate */
    NONET_EVENT_FORCE = 4,    /* the cell had one candidate */
    NONET_EVENT_GUESS = 5,    /* made after copying the board */
    NONET_EVENT_DEAD_END = 6, /* the cell has no candidate */
    NONET_EVENT_RESTORE = 7,  /* undoes a guess, and rules its digit out of its cell */

    /* The last event of either method */
    NONET_EVENT_SOLVED = 8,
    NONET_EVENT_UNSOLVABLE = 9,
} nonet_event_kind;

enum { NONET_EVENT_KINDS = 10, NONET_NO_CELL = 255 };

/* A line of the method as pseudo-code, from 0: ASCII, and indented by two spaces a level. NULL past
 * the last one. */
NONET_API const char *nonet_method_line(nonet_method method, int line);

typedef struct nonet_event {
    uint8_t kind;  /* a nonet_event_kind */
    uint8_t cell;  /* or NONET_NO_CELL */
    uint8_t digit; /* or 0 */
    /* For a reject, the peer that holds the digit: in the row if there is one, else in the column,
     * else in the box. For a remove, the cell that ran out of digits. Otherwise, and for a digit
     * that only the limits rule out, NONET_NO_CELL. */
    uint8_t cause;
} nonet_event;

typedef struct nonet_guess {
    uint8_t cell, digit;
} nonet_guess;

enum { NONET_CHART_POINTS = 129 };

/* How many cells were filled at the start, after every `interval` events, and lastly now. */
typedef struct nonet_chart {
    uint64_t interval;
    size_t count;
    uint8_t filled[NONET_CHART_POINTS];
} nonet_chart;

/* A machine as its latest event left it. The machine owns it. */
typedef struct nonet_scene {
    uint64_t events;        /* how many there have been, of all kinds */
    const uint64_t *counts; /* the same for each nonet_event_kind */

    const char *sentence; /* the event in ASCII words, on one line */
    nonet_event event;
    nonet_method method;
    bool finished; /* `event` is the last one */

    nonet_grid givens;
    nonet_grid board;
    nonet_candidates candidates; /* a filled cell has just its digit */
    uint8_t filled;              /* cells of the board, givens included */
    uint8_t last_placed;         /* the newest digit still on the board, or NONET_NO_CELL */

    /* Choices that may yet be taken back, oldest first: every digit that backtrack has on the
     * board, or the open guesses of propagate. */
    uint8_t depth;
    nonet_guess guesses[NONET_CELLS];

    uint8_t line;            /* of nonet_method_line: the one that made `event` */
    nonet_candidates struck; /* those that propagate's `event` took from empty cells */
    uint64_t dead_ends;      /* how often a cell has been left with no digit to try */

    const nonet_chart *chart; /* NULL unless the scene is a timeline's */
} nonet_scene;

/* A machine of fixed size, some 20 KB. A new one is set to backtrack on an empty grid. */
typedef struct nonet_watch nonet_watch;

NONET_API nonet_watch *nonet_watch_create(void);
NONET_API void nonet_watch_free(nonet_watch *watch);

/* Begins again on `puzzle`. An empty cell takes only the digits that `limits` has for it, or any if
 * that is NULL. Clashing givens give NONET_UNSOLVABLE, and leave the machine as it was. */
NONET_API nonet_status nonet_watch_start_within(nonet_watch *watch, const nonet_grid *puzzle,
                                                const nonet_candidates *limits,
                                                nonet_method method);

/* Advances by one event and returns it. After the last one, or given NULL, it does nothing and
 * returns an event of kind NONET_EVENT_NONE. */
NONET_API nonet_event nonet_watch_step(nonet_watch *watch);

/* Advances by `events` at full speed, and returns how many there were: fewer only at the end. */
NONET_API uint64_t nonet_watch_run(nonet_watch *watch, uint64_t events);

/* Valid until the machine is next changed or freed. NULL for NULL. */
NONET_API const nonet_scene *nonet_watch_scene(nonet_watch *watch);

/* ---- Winding a search back and forth ----------------------------------------------------- */

/* A machine that can also go back, however far it has run, in a fixed 3 MB. */
typedef struct nonet_timeline nonet_timeline;

NONET_API nonet_timeline *nonet_timeline_create(void);
NONET_API void nonet_timeline_free(nonet_timeline *timeline);

/* As nonet_watch_start_within and nonet_watch_scene. */
NONET_API nonet_status nonet_timeline_start(nonet_timeline *timeline, const nonet_grid *puzzle,
                                            const nonet_candidates *limits, nonet_method method);
NONET_API const nonet_scene *nonet_timeline_scene(nonet_timeline *timeline);

/* Goes to the moment after so many events, or to the end if there are fewer. After NONET_STOPPED
 * it stands somewhere before that moment, and may be called again. */
NONET_API nonet_status nonet_timeline_seek(nonet_timeline *timeline, uint64_t events,
                                           const nonet_stop *stop);

/* ---- Levels ------------------------------------------------------------------------------ */

/* Ratings are on the scale of Sudoku Explainer 1.2.1, as whole tenths: 72 means 7.2. A puzzle that
 * no technique can finish rates NONET_RATING_STUCK. */
enum { NONET_RATING_STUCK = 200 };

typedef enum nonet_level {
    NONET_LEVEL_EASY = 0,    /* below 1.5 */
    NONET_LEVEL_MEDIUM = 1,  /* below 2.5 */
    NONET_LEVEL_HARD = 2,    /* below 4.2 */
    NONET_LEVEL_EXPERT = 3,  /* below 6.5 */
    NONET_LEVEL_EXTREME = 4, /* from 6.5 */
} nonet_level;

enum { NONET_LEVELS = 5 };

/* ---- Rating ------------------------------------------------------------------------------ */

/* A workspace for rating, explaining and hinting. It owns every result that it hands out, which
 * lasts until the workspace is next used or freed. Results are the same on every CPU.
 *
 * Wherever a function takes `marks`, they are pencil marks that narrow the empty cells, or NULL.
 * A cell whose set is empty has not been marked, and has all its legal candidates. */
typedef struct nonet_logic nonet_logic;

NONET_API nonet_logic *nonet_logic_create(void);
NONET_API void nonet_logic_free(nonet_logic *logic);

typedef struct nonet_rate_options {
    size_t size;
    const nonet_candidates *marks;
    const nonet_stop *stop;
    int ceiling;       /* give up with NONET_LIMIT once ER is known to be above this; 0 for none */
    bool known_proper; /* skip the check for one solution; if that is untrue, so is the rating */

    /* Rated in place of `puzzle` and `marks`, which may then be NULL. The player's work is taken to
     * be right, and a cell that is left with no candidate makes it NONET_UNSOLVABLE. */
    const nonet_position *position;
} nonet_rate_options;

typedef struct nonet_rating {
    int er;                 /* the hardest step; 0 for a grid that is already full */
    int ep;                 /* the hardest step up to the first digit placed */
    int ed;                 /* the first step */
    const char *technique;  /* of the first step that rates `er`; "" when there was none */
    bool lower_bound;       /* unfinished: the true ER, EP and ED are at least these */
    int empty_cells;        /* how many were still to fill */
    bool start_lower_bound; /* no digit was placed yet; once one is, EP and ED are exact */
} nonet_rating;

/* An improper puzzle gives NONET_MULTIPLE or NONET_UNSOLVABLE. After NONET_OK `*rating` is exact,
 * after NONET_LIMIT or NONET_STOPPED it is a lower bound, and otherwise it is NULL. `*rating` is
 * set before the work starts and kept up to date, so the stop callback may read it to show
 * progress. */
NONET_API nonet_status nonet_rate(nonet_logic *logic, const nonet_grid *puzzle,
                                  const nonet_rate_options *options, const nonet_rating **rating);

/* ---- Steps ------------------------------------------------------------------------------- */

/* The techniques of a family are drawn alike. Later versions may add families and roles. */
typedef enum nonet_family {
    NONET_FAMILY_SINGLE = 0,
    NONET_FAMILY_INTERSECTION = 1, /* pointing and claiming */
    NONET_FAMILY_SUBSET = 2,
    NONET_FAMILY_FISH = 3,
    NONET_FAMILY_WING = 4,
    NONET_FAMILY_UNIQUENESS = 5, /* unique rectangles and loops, and BUG */
    NONET_FAMILY_EXCLUSION = 6,
    NONET_FAMILY_CHAIN = 7,   /* one line of links, or a cycle */
    NONET_FAMILY_FORCING = 8, /* several branches that meet */
    NONET_FAMILY_DIGIT = 9,   /* patterns of one digit: skyscrapers, kites, colouring */
    NONET_FAMILY_ALS = 10,    /* almost locked sets */
    NONET_FAMILY_RULE = 11,   /* cages, lines and the other rules beyond the classic ones */
} nonet_family;

typedef enum nonet_role {
    NONET_ROLE_PATTERN = 0,    /* the pattern itself: a subset, a pivot, the base of a fish */
    NONET_ROLE_SUPPORT = 1,    /* what it leans on or acts through: pincers, extras, cover units */
    NONET_ROLE_ASSUMPTION = 2, /* a candidate that a chain starts from */
    NONET_ROLE_ON = 3,         /* a candidate that a chain makes true */
    NONET_ROLE_OFF = 4,        /* a candidate that a chain makes false */
} nonet_role;

typedef struct nonet_cell_digit {
    uint16_t cell, digit;
} nonet_cell_digit;

typedef struct nonet_pattern_cell {
    uint16_t cell;
    uint8_t digit; /* a candidate of the cell, or the digit that fills it; 0 for the whole cell */
    uint8_t role;  /* a nonet_role */
} nonet_pattern_cell;

typedef struct nonet_pattern_unit {
    uint16_t unit;
    uint16_t role; /* NONET_ROLE_PATTERN or NONET_ROLE_SUPPORT */
} nonet_pattern_unit;

/* "Since `from` is true (or false), `to` is true (or false)". Links come in the order of the
 * argument. One that needs several earlier facts appears once for each. */
typedef struct nonet_link {
    nonet_cell_digit from, to;
    bool from_on, to_on;
    uint8_t branch; /* which line of a forcing chain it belongs to, from 0 */
} nonet_link;

/* A digit in a group of cells. It is true when one of them holds the digit. */
typedef struct nonet_node {
    const uint16_t *cells; /* at least one */
    size_t cell_count;
    uint8_t digit;

    /* The almost locked set whose places for the digit these are, if it has any cells. */
    uint32_t als_digits; /* as in nonet_candidates */
    const uint16_t *als_cells;
    size_t als_cell_count;
} nonet_node;

/* A nonet_link between nodes. */
typedef struct nonet_group_link {
    nonet_node from, to;
    bool from_on, to_on;
    uint8_t branch;
} nonet_group_link;

/* What a step's `look` names, and no more: showing these does not give the answer away. */
typedef struct nonet_targets {
    const uint16_t *cells;
    size_t cell_count;
    const uint16_t *units;
    size_t unit_count;
    uint32_t digits; /* as in nonet_candidates */
} nonet_targets;

/* The position before a step, in a puzzle of another size or with other rules. */
typedef struct nonet_general_position {
    int size;                      /* cells are numbered along rows of this many */
    const uint8_t *digits;         /* for each cell; 0 in an empty one */
    const uint32_t *candidates;    /* for each cell; none in a filled one */
    const char *const *unit_names; /* for each unit that the step may name */
} nonet_general_position;

/* One deduction. It places or eliminates at least one candidate. */
typedef struct nonet_step {
    const char *technique; /* such as "Hidden single" or "X-wing"; never freed */
    nonet_family family;
    int rating;
    const char *look; /* one sentence on where to look, which does not give the answer away */
    const char *text; /* the reasoning in ASCII; a chain takes several lines, joined by '\n' */
    const nonet_cell_digit *placements;
    size_t placement_count;
    const nonet_cell_digit *eliminations; /* without those that a placement makes in its peers */
    size_t elimination_count;
    const nonet_pattern_cell *cells;
    size_t cell_count;
    const nonet_pattern_unit *units;
    size_t unit_count;
    const nonet_link *links;
    size_t link_count;
    nonet_grid grid;             /* the position before the step */
    nonet_candidates candidates; /* its candidates; none in a filled cell */

    const char *id; /* the technique for programs, such as "hidden-single"; never freed */
    nonet_targets targets;
    const nonet_group_link *group_links; /* a chain with any group is all here, not in `links` */
    size_t group_link_count;

    /* NULL for a classic puzzle. The first takes the place of `grid` and `candidates`. */
    const nonet_general_position *general;
    const uint16_t *rules; /* the indexes of those that the step leans on */
    size_t rule_count;
} nonet_step;

/* For explanations and hints. */
typedef struct nonet_logic_options {
    size_t size;
    const nonet_stop *stop;
    bool teach; /* take the teacher's path in place of the rating's */
} nonet_logic_options;

typedef struct nonet_explanation {
    const nonet_step *const *steps;
    size_t step_count;
} nonet_explanation;

/* Gives every step from a position to the solution, along the path that nonet_rate takes or
 * the teacher's. The player's work is taken to be right, so a mistake gives NONET_UNSOLVABLE. After
 * NONET_STOPPED, or NONET_LIMIT when no technique applies, `*explanation` has the steps so far.
 * After any other failure it is NULL. */
NONET_API nonet_status nonet_explain(nonet_logic *logic, const nonet_position *position,
                                     const nonet_logic_options *options,
                                     const nonet_explanation **explanation);

/* ---- Hints ------------------------------------------------------------------------------- */

typedef enum nonet_mistake_kind {
    NONET_MISTAKE_ENTRY = 0, /* the cell holds a wrong digit */
    NONET_MISTAKE_MARKS = 1, /* the cell's pencil marks have lost the right digit */
} nonet_mistake_kind;

typedef struct nonet_mistake {
    uint16_t cell;
    uint16_t kind; /* a nonet_mistake_kind */
} nonet_mistake;

typedef struct nonet_hint {
    const nonet_mistake *mistakes; /* in order of cells */
    size_t mistake_count;
    const char *text; /* the mistakes in words, a line each, without the right digits; or "" */
    const nonet_step *const *steps; /* none while there are mistakes, or once the grid is full */
    size_t step_count;              /* the last step, and no other, places a digit */
    int size;                       /* of the grid */

    /* Zero unless the verb "hint" has the option `brief`, which keeps a hint to 300 words. */
    const char *const *briefs; /* for each step: a few words in place of a long `text`, or NULL */
    size_t shown;              /* how many of the steps fit */
    const char *note;          /* a sentence on what was left out, or "" */
} nonet_hint;

/* Compares the player's work with the solution of the puzzle (`givens` and `excluded`). If there is
 * no mistake, gives the steps up to the next digit, leaving out those that the digit does not need.
 * An improper puzzle gives NONET_MULTIPLE or NONET_UNSOLVABLE, and NONET_LIMIT means that no
 * technique applies. `*hint` is NULL unless the result is NONET_OK. */
NONET_API nonet_status nonet_find_hint_at(nonet_logic *logic, const nonet_position *position,
                                          const nonet_logic_options *options,
                                          const nonet_hint **hint);

/* ---- Techniques -------------------------------------------------------------------------- */

typedef struct nonet_steps_options {
    size_t size;
    const nonet_stop *stop;
    const char *const *techniques; /* the ids to look for; with none, all */
    size_t technique_count;
    size_t most_each; /* steps of one technique; 0 for no limit */
} nonet_steps_options;

/* Lists every step that applies in a position, lowest rating first. Where many patterns or chains
 * of a technique have one result, the smallest stands for them. A technique that only the rating
 * scale looks for gives at most one step, and only if it is asked for or nothing else applies.
 *
 * The player's work is taken to be right, so a mistake gives NONET_UNSOLVABLE. Uniqueness
 * techniques are left out unless the givens alone have one solution. After NONET_STOPPED `*steps`
 * has those found so far, and after any other failure it is NULL. */
NONET_API nonet_status nonet_steps(nonet_logic *logic, const nonet_position *position,
                                   const nonet_steps_options *options,
                                   const nonet_explanation **steps);

typedef enum nonet_need {
    NONET_NEED_NONE = 0, /* the basics finish the puzzle, or stall where the technique is no help */
    NONET_NEED_ENOUGH = 1, /* the basics stall, and with the technique they finish */
    NONET_NEED_MORE = 2,   /* the technique helps, but they stall again */
} nonet_need;

typedef struct nonet_practice {
    nonet_need need;
    nonet_position position; /* where the basics first stall, or the solution */
    nonet_grid reached;      /* how far they get with the technique */
} nonet_practice;

/* Tells whether a puzzle is practice for a technique, and where. The basics are singles,
 * intersections, pairs and triples, or for one of those the ones before it; docs/techniques.md has
 * the whole rule. An improper puzzle gives NONET_MULTIPLE or NONET_UNSOLVABLE, and an id without
 * `can_practise` NONET_INVALID. */
NONET_API nonet_status nonet_find_practice(const nonet_grid *puzzle, const char *id,
                                           const nonet_stop *stop, nonet_practice *practice);

/* ---- Generating -------------------------------------------------------------------------- */

/* The pattern that the givens form. */
typedef enum nonet_symmetry {
    NONET_SYMMETRY_DEFAULT = 0, /* rotational, or none for minimal puzzles */
    NONET_SYMMETRY_NONE = 1,
    NONET_SYMMETRY_ROTATIONAL = 2, /* the same after half a turn */
    NONET_SYMMETRY_QUARTER = 3,    /* the same after a quarter turn */
    NONET_SYMMETRY_MIRROR = 4,     /* left to right */
    NONET_SYMMETRY_DIAGONAL = 5,   /* about the diagonal from r1c1 to r9c9 */
} nonet_symmetry;

/* A recipe turns a seed into puzzles, and never changes. Under recipe 2, requests that differ in
 * any option give unrelated puzzles. Recipe 1 is for stored seeds: under it, one seed often gives
 * the same solution at different levels. */
enum { NONET_LATEST_RECIPE = 2 };

/* The default `effort`. The second is for a request with a pattern, a technique or a number of
 * givens. */
enum { NONET_DEFAULT_EFFORT = 20000, NONET_SEARCH_EFFORT = 500000 };

typedef struct nonet_generate_options {
    size_t size;
    uint64_t seed;
    int lowest_rating, highest_rating; /* ER in tenths; 0 for no bound */
    nonet_symmetry symmetry;
    bool minimal;    /* no given, or symmetric group of givens, can go */
    int recipe;      /* 0 for recipe 2 */
    uint64_t effort; /* grids to try for each puzzle, or as much work; 0 for the default */
    const nonet_stop *stop;

    /* From recipe 2. A pattern takes the place of a symmetry and a number of givens. */
    int fewest_givens, most_givens; /* 0 for no bound */
    const nonet_grid *pattern;      /* the givens go in its filled cells, whatever their digits */
    const char *technique;          /* an id for which nonet_find_practice says "enough" */
} nonet_generate_options;

typedef struct nonet_generator nonet_generator;

/* Also returns NULL when the kernel is not available. */
NONET_API nonet_generator *nonet_generator_create(nonet_kernel kernel);
NONET_API void nonet_generator_free(nonet_generator *generator);

/* Makes puzzles number `start` to `start + count - 1` of a seed, counted from 0. Each has exactly
 * one solution, and depends only on its number and the options, but for `effort` and `stop`. Many
 * in one call cost much less each than one.
 *
 * `made` (optional) is set to how many were stored, from the front. NONET_LIMIT means that the next
 * was not found within the effort. */
NONET_API nonet_status nonet_generate(nonet_generator *generator,
                                      const nonet_generate_options *options, uint64_t start,
                                      size_t count, nonet_grid *puzzles, size_t *made);

/* ---- Collections ------------------------------------------------------------------------- */

/* Two grids are equivalent when one becomes the other by renaming the digits, transposing, and
 * reordering the bands, the stacks, and the lines within each. */

/* Stores the canonical form (minlex): the least equivalent grid, read along the rows with an empty
 * cell below 1. Any grid has one, proper or not. `form` may be `grid`. */
NONET_API nonet_status nonet_canon(const nonet_grid *grid, nonet_grid *form);

/* A set of grids, which takes about 41 bytes for each and compares them in full. To find equivalent
 * puzzles, add their canonical forms. */
typedef struct nonet_set nonet_set;

NONET_API nonet_set *nonet_set_create(void);
NONET_API void nonet_set_free(nonet_set *set);

/* Adds a grid unless it is there. Members are numbered from 0 as they arrive, so `number`
 * (optional) is the set's former size for a new one. NONET_LIMIT comes after 805,306,368. */
NONET_API nonet_status nonet_set_add(nonet_set *set, const nonet_grid *grid, size_t *number);

typedef struct nonet_shuffle_options {
    size_t size;
    uint64_t seed;
    uint64_t number, copy; /* of the puzzle in its collection, and of the result; from 0 */
} nonet_shuffle_options;

/* Stores a random equivalent grid. The change depends on the options alone and is the same in every
 * version, so the same options shuffle a puzzle's solution to match. `result` may be the input. */
NONET_API nonet_status nonet_shuffle(const nonet_grid *grid, const nonet_shuffle_options *options,
                                     nonet_grid *result);

typedef struct nonet_minimize_options {
    size_t size;
    uint64_t seed;
    const nonet_stop *stop;
} nonet_minimize_options;

/* Removes givens in a random order, until none can go without a second solution. The result depends
 * on the puzzle and the seed alone, and need not have the fewest givens possible. Returns the
 * verdict on the puzzle or NONET_STOPPED, and stores only after NONET_UNIQUE. `minimal` may be
 * `puzzle`. */
NONET_API nonet_status nonet_minimize(const nonet_grid *puzzle,
                                      const nonet_minimize_options *options, nonet_grid *minimal);

typedef struct nonet_describe_options {
    size_t size;
    const nonet_candidates *marks; /* the puzzle's pencil marks, or NULL */
    const nonet_stop *stop;
} nonet_describe_options;

/* A puzzle's row in a table. */
typedef struct nonet_description {
    int givens;
    const char *symmetry; /* "quarter", "rotational", "mirror", "diagonal" or "none" */
    bool has_solution;    /* the only one, or one of several */
    bool has_canonical;   /* false for a puzzle that needs its pencil marks */
    nonet_grid solution, canonical;
    const nonet_rating *rating; /* as from nonet_rate, and owned by the workspace; or NULL */
} nonet_description;

/* Solves, rates and finds the canonical form, and returns what nonet_rate would. */
NONET_API nonet_status nonet_describe_puzzle(nonet_logic *logic, const nonet_grid *puzzle,
                                             const nonet_describe_options *options,
                                             nonet_description *description);

/* ---- Reading a picture ------------------------------------------------------------------- */

/* Whether a file's first 16 bytes are those of a picture, to decode for nonet_scan_picture. */
NONET_API bool nonet_is_picture(const void *bytes, size_t size);

/* The value of each is its number of bytes a pixel. */
typedef enum nonet_pixel_format {
    NONET_PIXELS_GREY = 1,
    NONET_PIXELS_RGB = 3,
    NONET_PIXELS_RGBA = 4, /* not premultiplied; read on white, or on black if it is pale */
} nonet_pixel_format;

/* Decoded pixels, from the top row down. Any side of the puzzle may be up. */
typedef struct nonet_picture {
    const uint8_t *pixels;
    int width, height;
    size_t stride; /* bytes from one row to the next; 0 when there is no padding */
    nonet_pixel_format format;
} nonet_picture;

enum { NONET_MAX_PIXELS = 100000000, NONET_MAX_GRIDS = 256 };

/* In pixels, from the picture's top left corner. */
typedef struct nonet_point {
    int x, y;
} nonet_point;

/* Why a picture gave no puzzle. */
typedef enum nonet_refusal {
    NONET_REFUSAL_NONE = 0,
    NONET_REFUSAL_NO_GRID = 1,
    NONET_REFUSAL_CUT_OFF = 2,    /* part of the grid is hidden or outside the picture */
    NONET_REFUSAL_OTHER_SIZE = 3, /* the grid is not 9 by 9 */
    NONET_REFUSAL_NO_DIGITS = 4,  /* the grid is empty, or nothing in it can be read */
    NONET_REFUSAL_TOO_LARGE = 5,  /* more than NONET_MAX_PIXELS */
} nonet_refusal;

/* What is drawn in a grid besides digits, and suggests rules that the classic puzzle lacks. */
typedef enum nonet_marking {
    NONET_MARKING_NONE = 0,
    NONET_MARKING_LINES = 1, /* across cells: diagonals, thermometers, arrows */
    NONET_MARKING_CAGES = 2,
    NONET_MARKING_REGIONS = 3, /* bold lines that do not follow the boxes */
    NONET_MARKING_SHADING = 4,
    NONET_MARKING_SIGNS = 5, /* dots, letters or signs between cells */
} nonet_marking;

typedef struct nonet_scan_options {
    size_t size;

    /* Four points near the grid's corners, in any order, such as a user drags onto it. NULL to
     * search the whole picture. */
    const nonet_point *corners;
    const nonet_stop *stop;
} nonet_scan_options;

typedef struct nonet_scan {
    nonet_refusal refusal; /* unless this is NONET_REFUSAL_NONE, `verdict` and the rest are zero */
    nonet_marking marking; /* with one, the puzzle is likely a variant */
    char message[200];     /* a sentence on the refusal or the marking, or empty */
    int number, count;     /* from nonet_scan_grids: this is grid `number`, from 1, of `count` */

    nonet_status verdict; /* on the givens: NONET_UNIQUE, NONET_MULTIPLE or NONET_UNSOLVABLE */

    /* Handwriting, and digits in a second colour or weight, are entries. Pencil marks are not
     * read, so no candidate is ruled out. */
    nonet_position position;

    /* The cells to check: those that were hard to read, and those where the rules overruled what
     * was seen. An improper puzzle without a marking has at least one. */
    bool doubtful[NONET_CELLS];

    /* The outer corners of r1c1, r1c9, r9c9 and r9c1, so they also tell which way is up. */
    nonet_point corners[4];

    /* Where the ten lines across meet the ten down. On a curled page they are not straight. */
    nonet_point crossings[10][10];
} nonet_scan;

/* Finds a puzzle in a photo or a screenshot and reads it, with the same result on every CPU. Of
 * several puzzles it takes the largest. Returns NONET_OK whether the picture was read or refused,
 * or else NONET_INVALID, NONET_STOPPED or NONET_NO_MEMORY. A picture that is too large is refused
 * before `pixels` is looked at, so that may be NULL. */
NONET_API nonet_status nonet_scan_picture(const nonet_picture *picture,
                                          const nonet_scan_options *options, nonet_scan *scan);

/* The same for every grid of a picture, in reading order. Stores the first `room` of them: at least
 * one, which may be a refusal, and at most NONET_MAX_GRIDS. */
NONET_API nonet_status nonet_scan_grids(const nonet_picture *picture,
                                        const nonet_scan_options *options, nonet_scan *scans,
                                        int room);

/* Makes `sudoku` the puzzle and the position that were read. NONET_INVALID for a refusal. */
NONET_API nonet_status nonet_scan_sudoku(const nonet_scan *scan, nonet_sudoku *sudoku);

/* Draws the grid of a scan upright and square, as `side` by `side` RGBA pixels with no margin: each
 * cell takes a ninth of the side. `side` is from 9 to 4096. */
NONET_API nonet_status nonet_straighten(const nonet_picture *picture, const nonet_scan *scan,
                                        int side, uint8_t *rgba);

/* ---- Classic results as JSON ------------------------------------------------------------- */

/* What an answer is about: its `puzzle` member, and any fields to put before that. */
typedef struct nonet_subject {
    const nonet_grid *puzzle; /* NULL for a record that cannot be read */
    const nonet_field *fields;
    size_t field_count;
} nonet_subject;

/* Each appends one object, without a line break; this one as `nonet solve --format json` prints it.
 * `status` is what the call that gave the result returned, and the result may be NULL wherever that
 * call gives none. They return NONET_LIMIT when a fixed buffer is full. */
NONET_API nonet_status nonet_json_solve(nonet_buffer *out, const nonet_subject *subject,
                                        nonet_status status, const nonet_grid *solution);

/* One step, as docs/techniques.md describes it. */
NONET_API nonet_status nonet_json_step(nonet_buffer *out, const nonet_step *step);

/* A search at one moment, with the members that `nonet watch` gives its event. `chart` is the
 * scene's own, or NULL to leave it out. */
NONET_API nonet_status nonet_json_scene(nonet_buffer *out, const nonet_scene *scene,
                                        const nonet_chart *chart);

/* What `nonet explain --compact` prints: each step has only its `id`, `where` and `result`. */
NONET_API nonet_status nonet_json_trace(nonet_buffer *out, const nonet_subject *subject,
                                        nonet_status status, const nonet_explanation *explanation);

/* Appends the object that `nonet scan --format json` prints, which docs/pictures.md describes,
 * after the subject's fields. The subject's own puzzle is not used, and it may be NULL. */
NONET_API nonet_status nonet_json_scan(nonet_buffer *out, const nonet_subject *subject,
                                       const nonet_scan *scan);

/* The teacher's way of solving, as JSON: `code` has its lines, in the form of nonet_method_line.
 * `lines` gives the index of the one that takes a step of each family, and of "solved". */
NONET_API nonet_status nonet_json_reasoning_code(nonet_buffer *out);

#ifdef __cplusplus
}
#endif
#endif
