/* ---- Solving one puzzle ------------------------------------------------------------------ */

/* Each function has a twin that takes candidate sets in place of digits, and finds only the
 * solutions that lie within them. None of them needs to allocate, and only
 * nonet_solve_candidates_until ever does. They take up to 80 KB of stack. */

/* Returns NONET_UNIQUE, NONET_MULTIPLE or NONET_UNSOLVABLE; clashing givens are unsolvable. Unless
 * there is none, or `solution` is NULL, it stores a solution: the same one on every CPU. */
NONET_API nonet_status nonet_solve(const nonet_grid *puzzle, nonet_grid *solution);
NONET_API nonet_status nonet_solve_candidates(const nonet_candidates *puzzle, nonet_grid *solution);

/* The same, with a way to end early: pencil marks can be made to take seconds. After NONET_STOPPED,
 * `solution` holds nothing of use. For the hardest pencil marks, which take several times longer
 * without one, nonet_solve_candidates_until borrows a nonet_batch if there is memory for it. */
NONET_API nonet_status nonet_solve_until(const nonet_grid *puzzle, const nonet_stop *stop,
                                         nonet_grid *solution);
NONET_API nonet_status nonet_solve_candidates_until(const nonet_candidates *puzzle,
                                                    const nonet_stop *stop, nonet_grid *solution);

/* Counts solutions up to `limit` (0 for no limit), so `*count == limit` means "at least". After
 * NONET_STOPPED, `count` is the number found so far. */
NONET_API nonet_status nonet_count(const nonet_grid *puzzle, uint64_t limit, const nonet_stop *stop,
                                   uint64_t *count);
NONET_API nonet_status nonet_count_candidates(const nonet_candidates *puzzle, uint64_t limit,
                                              const nonet_stop *stop, uint64_t *count);

/* Receives one solution, and returns whether it wants another. */
typedef bool nonet_visitor(const nonet_grid *solution, void *context);

/* Passes each solution to `visit` once, in the same order on every CPU. */
NONET_API nonet_status nonet_enumerate(const nonet_grid *puzzle, nonet_visitor *visit,
                                       void *context, const nonet_stop *stop);
NONET_API nonet_status nonet_enumerate_candidates(const nonet_candidates *puzzle,
                                                  nonet_visitor *visit, void *context,
                                                  const nonet_stop *stop);

/* ---- Solving many puzzles ---------------------------------------------------------------- */

/* The instruction sets that the batch solver is built for. All give the same answers. */
typedef enum nonet_kernel {
    NONET_KERNEL_BEST = 0,     /* the fastest that this CPU runs */
    NONET_KERNEL_PORTABLE = 1, /* SSE2, NEON or WebAssembly SIMD */
    NONET_KERNEL_AVX2 = 2,
    NONET_KERNEL_AVX512 = 3,
} nonet_kernel;

NONET_API bool nonet_kernel_available(nonet_kernel kernel);

/* "portable", "avx2" or "avx512", with NONET_KERNEL_BEST resolved. NULL when out of range. */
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
NONET_API nonet_status nonet_batch_solve_candidates(nonet_batch *batch,
                                                    const nonet_candidates *puzzles, size_t count,
                                                    const nonet_stop *stop, nonet_grid *solutions,
                                                    uint8_t *verdicts);

/* Does what nonet_count does for each of `count` puzzles. A puzzle with a value out of range counts
 * 0 and makes the call return NONET_INVALID, once the rest are counted. After NONET_STOPPED, a
 * puzzle that was not finished counts NONET_UNFINISHED plus the solutions found so far, and every
 * count below NONET_UNFINISHED is final. */
#define NONET_UNFINISHED (UINT64_C(1) << 63)
NONET_API nonet_status nonet_batch_count(nonet_batch *batch, const nonet_grid *puzzles,
                                         size_t count, uint64_t limit, const nonet_stop *stop,
                                         uint64_t *counts);
NONET_API nonet_status nonet_batch_count_candidates(nonet_batch *batch,
                                                    const nonet_candidates *puzzles, size_t count,
                                                    uint64_t limit, const nonet_stop *stop,
                                                    uint64_t *counts);

/* Whether a file's first 16 bytes are those of a picture, to decode and give to nonet_scan_picture.
 */
NONET_API bool nonet_is_picture(const void *bytes, size_t size);
