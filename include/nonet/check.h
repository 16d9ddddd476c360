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

/* What nonet_check found. The library owns it, and later versions may add fields at the end. */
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

/* The same for pencil marks, where a cell with one candidate is a given. A repair gives a cell one
 * digit, even one that was struck from it, or (digit 0) all nine candidates back. */
NONET_API nonet_status nonet_check_candidates(const nonet_candidates *puzzle,
                                              const nonet_check_options *options,
                                              nonet_report **report);

NONET_API void nonet_report_free(nonet_report *report);

/* ---- Marking a proposed solution --------------------------------------------------------- */

/* What is wrong with a proposed solution. Of several flaws, the first here is reported. */
typedef enum nonet_flaw {
    NONET_FLAW_NONE = 0,
    NONET_FLAW_MISSING = 1,   /* nothing was proposed */
    NONET_FLAW_LENGTH = 2,    /* not 81 characters */
    NONET_FLAW_CHARACTER = 3, /* one that stands for neither a digit nor an empty cell */
    NONET_FLAW_GIVEN = 4,     /* another digit in place of a given */
    NONET_FLAW_EMPTY = 5,
    NONET_FLAW_CLASH = 6,
    NONET_FLAW_EXCLUDED = 7, /* a digit that the puzzle's pencil marks rule out */
} nonet_flaw;

/* The enumerator's last word in lower case. NULL when out of range. */
NONET_API const char *nonet_flaw_name(nonet_flaw flaw);

typedef struct nonet_verification {
    nonet_flaw flaw;
    char reason[124]; /* in ASCII, such as "r1c1 is 4, but the given is 5"; empty for a right one */
} nonet_verification;

/* Holds a proposed solution to the rules, so any solution of a puzzle with several is right.
 * `proposed` is UTF-8, as in a nonet_record, or NULL; `marks` may be NULL too. */
NONET_API nonet_status nonet_verify(const nonet_grid *puzzle, const nonet_candidates *marks,
                                    const char *proposed, nonet_verification *verification);

/* What `nonet verify --format json` prints, as nonet_json_solve does. */
NONET_API nonet_status nonet_json_verify(nonet_buffer *out, const nonet_subject *subject,
                                         const nonet_verification *verification);
