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

/* The recipe that turns a seed into puzzles. Later versions may add recipes, but 0 in the options
 * always means this one, and it never changes. */
enum { NONET_RECIPE = 1 };

enum { NONET_DEFAULT_EFFORT = 20000 };

/* Set `size` to the size of the struct, and leave at zero what you do not need. */
typedef struct nonet_generate_options {
    size_t size;
    uint64_t seed;
    int lowest_rating, highest_rating; /* ER in tenths, as from nonet_level_range; 0 for no bound */
    nonet_symmetry symmetry;
    bool minimal; /* no given, or symmetric group of givens, can go */
    int recipe;
    uint64_t effort; /* grids to try for each puzzle; 0 for NONET_DEFAULT_EFFORT */
    const nonet_stop *stop;
} nonet_generate_options;

typedef struct nonet_generator nonet_generator;

/* Also returns NULL when the kernel is not available. */
NONET_API nonet_generator *nonet_generator_create(nonet_kernel kernel);
NONET_API void nonet_generator_free(nonet_generator *generator);

/* Makes puzzles number `start` to `start + count - 1` of a seed, counted from 0. Each has exactly
 * one solution, and depends only on its number, the seed, the ratings, the symmetry and `minimal`.
 * Many in one call cost much less each than one.
 *
 * `made` (optional) is set to how many were stored, from the front. NONET_LIMIT means that the next
 * was not found within the effort. A range that ends below 1.0 or below its start is invalid. */
NONET_API nonet_status nonet_generate(nonet_generator *generator,
                                      const nonet_generate_options *options, uint64_t start,
                                      size_t count, nonet_grid *puzzles, size_t *made);
