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
