/* ---- Grids and results ------------------------------------------------------------------- */

#define NONET_VERSION "1.0.0"

/* The version of the library in use, which may be later than this header's. */
NONET_API const char *nonet_version(void);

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

/* "unique", "unsolvable", "multiple", "invalid", "stopped", "no memory" or "limit". */
NONET_API const char *nonet_status_name(nonet_status status);

/* Ends a long call early. The call polls `requested` on its own thread, every few milliseconds or
 * more often, and returns NONET_STOPPED once it says true. Pass NULL to run to the end. */
typedef struct nonet_stop {
    bool (*requested)(void *context);
    void *context;
} nonet_stop;

/* "r4c7" for a cell; "row 4", "column 7" or "box 6" for a unit. NULL when out of range. */
NONET_API const char *nonet_cell_name(int cell);
NONET_API const char *nonet_unit_name(int unit);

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

/* Gives each filled cell its digit, and each empty cell the digits that no peer holds. */
NONET_API nonet_status nonet_legal_candidates(const nonet_grid *grid, nonet_candidates *candidates);

/* ---- Positions --------------------------------------------------------------------------- */

/* A game at one moment. Zero is an empty grid with nothing ruled out. */
typedef struct nonet_position {
    nonet_grid givens;
    nonet_grid entries; /* the player's digits; a given outranks one, which hints then call wrong */

    /* The candidates known to be gone, beyond those that a peer holds. */
    nonet_candidates excluded;   /* by the puzzle itself, if it is made of pencil marks */
    nonet_candidates eliminated; /* by the player or a hint, perhaps wrongly */
} nonet_position;

/* The position that a puzzle's pencil marks stand for; `marks` may be NULL. If the givens alone
 * have one solution, what the marks lack is the player's work. Otherwise, and when a cell has no
 * candidate at all, it is part of the puzzle. */
NONET_API nonet_status nonet_position_from_marks(const nonet_grid *givens,
                                                 const nonet_candidates *marks,
                                                 nonet_position *position);

/* The givens and the entries together. */
NONET_API nonet_status nonet_position_grid(const nonet_position *position, nonet_grid *grid);

/* Gives each filled cell its digit, and each empty cell its legal candidates less those gone. */
NONET_API nonet_status nonet_position_candidates(const nonet_position *position,
                                                 nonet_candidates *candidates);

/* The puzzle without the player's work, for the functions that solve from candidates. */
NONET_API nonet_status nonet_position_puzzle(const nonet_position *position,
                                             nonet_candidates *puzzle);

/* The cells that share a unit with a cell, in order. */
enum { NONET_PEERS = 20 };
NONET_API nonet_status nonet_peers(int cell, uint8_t peers[NONET_PEERS]);

/* What the rules alone say of a position. */
typedef struct nonet_survey {
    nonet_candidates fits;      /* the digits that no peer holds and the puzzle does not exclude */
    bool clashing[NONET_CELLS]; /* the cell holds a digit that does not fit */
    nonet_clash first_clash;    /* digit 0 when there is none */
    bool finished;              /* every cell holds a digit that fits */
} nonet_survey;

NONET_API nonet_status nonet_survey_position(const nonet_position *position, nonet_survey *survey);

typedef struct nonet_completion {
    nonet_grid solution;        /* keeps every entry but the blockers */
    bool blockers[NONET_CELLS]; /* entries that no solution shares with the kept ones before them */
    nonet_grid rival;           /* after NONET_MULTIPLE, another solution, close to this one */
} nonet_completion;

/* Solves the puzzle of a position, and returns the verdict on it or NONET_STOPPED. */
NONET_API nonet_status nonet_complete_position(const nonet_position *position,
                                               const nonet_stop *stop,
                                               nonet_completion *completion);

/* Replaces the player's digits with `entries`. With `marks`, what the position had eliminated
 * becomes part of the puzzle, and the player has eliminated what the marks lack; a cell whose set
 * is empty has not been marked. */
NONET_API nonet_status nonet_position_set_progress(nonet_position *position,
                                                   const nonet_grid *entries,
                                                   const nonet_candidates *marks);

/* Counts the candidates that the grid's digits allow, but that the pencil marks lack. */
NONET_API nonet_status nonet_count_eliminations(const nonet_grid *grid,
                                                const nonet_candidates *marks, size_t *count);

/* ---- Pencil marks ------------------------------------------------------------------------ */

/* A position with its player's pencil marks. Many players note only some candidates, so a mark that
 * was never written rules nothing out. Zero is an empty grid with no marks. */
typedef struct nonet_game {
    nonet_position position; /* `eliminated` holds the strikes; reason from nonet_game_position */
    nonet_candidates marks;
    nonet_candidates rubbed; /* marks that are out of sight for as long as a peer holds the digit */
    bool auto_marks;         /* every candidate is shown, whether it was written or not */
} nonet_game;

typedef enum nonet_move {
    NONET_MOVE_WRITE = 0, /* enters the digit, and rubs it out of the marks of the cell's peers */
    NONET_MOVE_ERASE = 1, /* takes out the entry or, if there is none, the marks; takes digit 0 */

    /* Writes a mark, in place of any entry, or takes it out. That is a strike only where the cell
     * showed all its candidates. Taking out the last written mark leaves the cell unmarked. */
    NONET_MOVE_MARK = 2,

    /* Eliminates a candidate, as a hint does. The cell is marked with all those that are left, so
     * that the loss is seen. */
    NONET_MOVE_STRIKE = 3,
} nonet_move;

/* Begins a game in which marks show what the position rules out. `marks` are the player's, or NULL
 * to mark every empty cell if anything is ruled out, and none otherwise. */
NONET_API nonet_status nonet_game_start(nonet_game *game, const nonet_position *position,
                                        const nonet_candidates *marks);

/* A move on a given is NONET_INVALID. */
NONET_API nonet_status nonet_game_move(nonet_game *game, nonet_move move, int cell, int digit);

/* The marks to show. A filled cell has none. */
NONET_API nonet_status nonet_game_marks(const nonet_game *game, nonet_candidates *shown);

/* The position for hints and mistakes. It has lost only the strikes that the player can see: those
 * in a marked cell, of a digit that is not shown there. */
NONET_API nonet_status nonet_game_position(const nonet_game *game, nonet_position *position);
