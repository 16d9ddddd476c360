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

/* A recipe turns a seed into puzzles, and never changes. Under NONET_RECIPE, the first, one seed
 * often gives the same solution at different levels. Under recipe 2, requests that differ in any
 * option give unrelated puzzles. */
enum { NONET_RECIPE = 1, NONET_LATEST_RECIPE = 2 };

/* The second is for a request with a pattern, a technique or a number of givens. */
enum { NONET_DEFAULT_EFFORT = 20000, NONET_SEARCH_EFFORT = 500000 };

/* Set `size` to the size of the struct, and leave at zero what you do not need. */
typedef struct nonet_generate_options {
    size_t size;
    uint64_t seed;
    int lowest_rating, highest_rating; /* ER in tenths, as from nonet_level_range; 0 for no bound */
    nonet_symmetry symmetry;
    bool minimal;    /* no given, or symmetric group of givens, can go */
    int recipe;      /* 0 for the earliest that has every option in use */
    uint64_t effort; /* grids to try for each puzzle, or as much work; 0 for the default */
    const nonet_stop *stop;

    /* From recipe 2. A pattern takes the place of a symmetry and a number of givens. */
    int fewest_givens, most_givens; /* 0 for no bound */
    const nonet_grid *pattern;      /* the givens go in its filled cells, whatever their digits */
    const char *technique;          /* an id for which nonet_find_practice says "enough" */
} nonet_generate_options;

/* Why nonet_generate would refuse these options, in words that last; NULL if it would not. */
NONET_API const char *nonet_generate_error(const nonet_generate_options *options);

/* The recipe and the effort that these options stand for; 0 if they are refused. */
NONET_API int nonet_generate_recipe(const nonet_generate_options *options);
NONET_API uint64_t nonet_generate_effort(const nonet_generate_options *options);

/* The name of the level that every puzzle of these options has, or NULL if they may differ. */
NONET_API const char *nonet_generate_level(const nonet_generate_options *options);

/* Reads a pattern: one puzzle in any form that the reader takes, or a drawing of 81 cells with one
 * of x X # * @ for a given and one of . 0 _ - for an empty cell. Otherwise NONET_INVALID. */
NONET_API nonet_status nonet_read_pattern(const char *text, size_t size, nonet_grid *pattern);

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

/* Appends puzzle `number` of a request as `nonet generate --format json` prints it, without the
 * line break. */
NONET_API nonet_status nonet_json_generate(nonet_buffer *out, const nonet_subject *subject,
                                           const nonet_generate_options *options, uint64_t number);
