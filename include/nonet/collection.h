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
NONET_API size_t nonet_set_size(const nonet_set *set);
NONET_API bool nonet_set_has(const nonet_set *set, const nonet_grid *grid);

/* Adds a grid unless it is there. Members are numbered from 0 as they arrive, so `number`
 * (optional) is the set's former size for a new one. NONET_LIMIT comes after 805,306,368. */
NONET_API nonet_status nonet_set_add(nonet_set *set, const nonet_grid *grid, size_t *number);

/* Set `size` to the size of the struct, and leave at zero what you do not need. */
typedef struct nonet_shuffle_options {
    size_t size;
    uint64_t seed;
    uint64_t number, copy; /* of the puzzle in its collection, and of the result; from 0 */
} nonet_shuffle_options;

/* Stores a random equivalent grid. The change depends on the options alone and is the same in every
 * version, so the same options shuffle a puzzle's solution to match. `result` may be the input. */
NONET_API nonet_status nonet_shuffle(const nonet_grid *grid, const nonet_shuffle_options *options,
                                     nonet_grid *result);
NONET_API nonet_status nonet_shuffle_candidates(const nonet_candidates *candidates,
                                                const nonet_shuffle_options *options,
                                                nonet_candidates *result);

typedef struct nonet_minimize_options {
    size_t size;
    uint64_t seed;
    const nonet_stop *stop;
} nonet_minimize_options;

/* Removes givens in a random order, until none can go without a second solution. The result depends
 * on the puzzle and the seed alone, and need not have the fewest givens possible. Returns the
 * verdict on the puzzle or NONET_STOPPED, and stores only after NONET_UNIQUE. `options` may be
 * NULL, and `minimal` may be `puzzle`. */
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
    const char
        *symmetry;     /* of their pattern: "quarter", "rotational", "mirror", "diagonal", "none" */
    bool has_solution; /* the only one, or one of several */
    bool has_canonical; /* false for a puzzle that needs its pencil marks */
    nonet_grid solution, canonical;
    const nonet_rating *rating; /* as from nonet_rate, and owned by the workspace; or NULL */
} nonet_description;

/* Solves, rates and finds the canonical form, and returns what nonet_rate would. */
NONET_API nonet_status nonet_describe_puzzle(nonet_logic *logic, const nonet_grid *puzzle,
                                             const nonet_describe_options *options,
                                             nonet_description *description);

/* What the commands of these names print with `--format json`, as nonet_json_solve does. For a
 * shuffle and a minimal puzzle, the subject's puzzle is the original. `marks` may be NULL. */
NONET_API nonet_status nonet_json_canon(nonet_buffer *out, const nonet_subject *subject,
                                        const nonet_grid *form);
NONET_API nonet_status nonet_json_dedupe(nonet_buffer *out, const nonet_subject *subject,
                                         const nonet_candidates *marks);
NONET_API nonet_status nonet_json_shuffle(nonet_buffer *out, const nonet_subject *subject,
                                          const nonet_grid *shuffled,
                                          const nonet_candidates *marks);
NONET_API nonet_status nonet_json_minimize(nonet_buffer *out, const nonet_subject *subject,
                                           nonet_status status, const nonet_grid *minimal);
NONET_API nonet_status nonet_json_describe(nonet_buffer *out, const nonet_subject *subject,
                                           nonet_status status,
                                           const nonet_description *description);
