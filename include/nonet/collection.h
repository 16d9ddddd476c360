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
