/* A program written against version 1.0.0. Its declarations stop it from compiling if a function's
 * type, a constant or a layout changes. */
#include <nonet.h>

#include <string.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in parentheses */
#define FUNCTION(result, name, ...)                                                                \
    _Static_assert(_Generic(name, result(*)(__VA_ARGS__) : 1), #name)
#define CONSTANT(name, value) _Static_assert((name) == (value), #name)
/* Layouts are recorded for 64-bit systems. */
#define FIELD(type, name, at)                                                                      \
    _Static_assert(sizeof(void *) != 8 || offsetof(type, name) == (at), #name)
#define FIXED_SIZE(type, size) _Static_assert(sizeof(void *) != 8 || sizeof(type) == (size), #type)

FUNCTION(const char *, nonet_version, void);
FUNCTION(const char *, nonet_status_name, nonet_status);
FUNCTION(const char *, nonet_cell_name, int);
FUNCTION(const char *, nonet_unit_name, int);
FUNCTION(nonet_status, nonet_find_clashes, const nonet_grid *, nonet_clash *, size_t, size_t *);
FUNCTION(nonet_status, nonet_legal_candidates, const nonet_grid *, nonet_candidates *);
FUNCTION(nonet_status, nonet_solve, const nonet_grid *, nonet_grid *);
FUNCTION(nonet_status, nonet_solve_candidates, const nonet_candidates *, nonet_grid *);
FUNCTION(nonet_status, nonet_count, const nonet_grid *, uint64_t, const nonet_stop *, uint64_t *);
FUNCTION(nonet_status, nonet_count_candidates, const nonet_candidates *, uint64_t,
         const nonet_stop *, uint64_t *);
FUNCTION(nonet_status, nonet_enumerate, const nonet_grid *, nonet_visitor *, void *,
         const nonet_stop *);
FUNCTION(nonet_status, nonet_enumerate_candidates, const nonet_candidates *, nonet_visitor *,
         void *, const nonet_stop *);
FUNCTION(bool, nonet_kernel_available, nonet_kernel);
FUNCTION(const char *, nonet_kernel_name, nonet_kernel);
FUNCTION(nonet_batch *, nonet_batch_create, nonet_kernel);
FUNCTION(void, nonet_batch_free, nonet_batch *);
FUNCTION(nonet_status, nonet_batch_solve, nonet_batch *, const nonet_grid *, size_t,
         const nonet_stop *, nonet_grid *, uint8_t *);
FUNCTION(nonet_status, nonet_batch_solve_candidates, nonet_batch *, const nonet_candidates *,
         size_t, const nonet_stop *, nonet_grid *, uint8_t *);
FUNCTION(nonet_status, nonet_batch_count, nonet_batch *, const nonet_grid *, size_t, uint64_t,
         const nonet_stop *, uint64_t *);
FUNCTION(nonet_status, nonet_batch_count_candidates, nonet_batch *, const nonet_candidates *,
         size_t, uint64_t, const nonet_stop *, uint64_t *);
FUNCTION(nonet_reader *, nonet_reader_create, void);
FUNCTION(void, nonet_reader_free, nonet_reader *);
FUNCTION(nonet_status, nonet_reader_feed, nonet_reader *, const void *, size_t);
FUNCTION(void, nonet_reader_finish, nonet_reader *);
FUNCTION(const nonet_record *, nonet_reader_next, nonet_reader *);
FUNCTION(bool, nonet_reader_done, const nonet_reader *);
FUNCTION(bool, nonet_reader_in_doubt, const nonet_reader *);
FUNCTION(void, nonet_reader_pause, nonet_reader *);
FUNCTION(nonet_status, nonet_write_line, const nonet_grid *, char *);
FUNCTION(nonet_status, nonet_write_grid, const nonet_grid *, const nonet_grid *, nonet_emphasis,
         char *);
FUNCTION(nonet_status, nonet_write_sheet, const nonet_grid *, char *);
FUNCTION(nonet_status, nonet_write_candidate_grid, const nonet_candidates *, char *);
FUNCTION(nonet_status, nonet_write_candidate_line, const nonet_candidates *, char *);
FUNCTION(nonet_status, nonet_check, const nonet_grid *, const nonet_check_options *,
         nonet_report **);
FUNCTION(nonet_status, nonet_check_candidates, const nonet_candidates *,
         const nonet_check_options *, nonet_report **);
FUNCTION(void, nonet_report_free, nonet_report *);
FUNCTION(const char *, nonet_method_name, nonet_method);
FUNCTION(const char *, nonet_event_name, nonet_event_kind);
FUNCTION(nonet_watch *, nonet_watch_create, void);
FUNCTION(void, nonet_watch_free, nonet_watch *);
FUNCTION(nonet_status, nonet_watch_start, nonet_watch *, const nonet_grid *, nonet_method);
FUNCTION(nonet_status, nonet_watch_copy, nonet_watch *, const nonet_watch *);
FUNCTION(nonet_event, nonet_watch_step, nonet_watch *);
FUNCTION(uint64_t, nonet_watch_run, nonet_watch *, uint64_t);
FUNCTION(const nonet_scene *, nonet_watch_scene, nonet_watch *);
FUNCTION(const char *, nonet_level_name, nonet_level);
FUNCTION(nonet_level, nonet_level_of, int);
FUNCTION(nonet_status, nonet_level_range, nonet_level, int *, int *);
FUNCTION(nonet_logic *, nonet_logic_create, void);
FUNCTION(void, nonet_logic_free, nonet_logic *);
FUNCTION(nonet_status, nonet_rate, nonet_logic *, const nonet_grid *, const nonet_rate_options *,
         const nonet_rating **);
FUNCTION(const char *, nonet_family_name, nonet_family);
FUNCTION(const char *, nonet_role_name, nonet_role);
FUNCTION(nonet_status, nonet_explain_start, nonet_logic *, const nonet_grid *,
         const nonet_candidates *);
FUNCTION(nonet_status, nonet_explain_next, nonet_logic *, const nonet_stop *, const nonet_step **);
FUNCTION(nonet_status, nonet_find_mistakes, nonet_logic *, const nonet_grid *, const nonet_grid *,
         const nonet_candidates *, const nonet_hint **);
FUNCTION(nonet_status, nonet_find_hint, nonet_logic *, const nonet_grid *, const nonet_grid *,
         const nonet_candidates *, const nonet_stop *, const nonet_hint **);
FUNCTION(nonet_status, nonet_find_hint_within, nonet_logic *, const nonet_grid *,
         const nonet_candidates *, const nonet_grid *, const nonet_candidates *, const nonet_stop *,
         const nonet_hint **);
FUNCTION(nonet_status, nonet_write_step, const nonet_step *, char *, size_t, size_t *);
FUNCTION(nonet_status, nonet_write_hint, const nonet_hint *, char *, size_t, size_t *);
FUNCTION(nonet_generator *, nonet_generator_create, nonet_kernel);
FUNCTION(void, nonet_generator_free, nonet_generator *);
FUNCTION(nonet_status, nonet_generate, nonet_generator *, const nonet_generate_options *, uint64_t,
         size_t, nonet_grid *, size_t *);

CONSTANT(NONET_CELLS, 81);
CONSTANT(NONET_UNITS, 27);
CONSTANT(NONET_ALL_DIGITS, 511);
CONSTANT(NONET_OK, 0);
CONSTANT(NONET_UNIQUE, 0);
CONSTANT(NONET_UNSOLVABLE, 1);
CONSTANT(NONET_MULTIPLE, 2);
CONSTANT(NONET_INVALID, 3);
CONSTANT(NONET_STOPPED, 4);
CONSTANT(NONET_NO_MEMORY, 5);
CONSTANT(NONET_LIMIT, 6);
CONSTANT(NONET_MAX_CLASHES, 810);
CONSTANT(NONET_KERNEL_BEST, 0);
CONSTANT(NONET_KERNEL_PORTABLE, 1);
CONSTANT(NONET_KERNEL_AVX2, 2);
CONSTANT(NONET_KERNEL_AVX512, 3);
CONSTANT(NONET_TEXT_SIZE, 2048);
CONSTANT(NONET_EMPHASIS_NONE, 0);
CONSTANT(NONET_EMPHASIS_COLOUR, 1);
CONSTANT(NONET_EMPHASIS_BRACKETS, 2);
CONSTANT(NONET_CANDIDATE_LINE, 729);
CONSTANT(NONET_CHECK_LIMIT, 100000);
CONSTANT(NONET_METHOD_BACKTRACK, 0);
CONSTANT(NONET_METHOD_PROPAGATE, 1);
CONSTANT(NONET_EVENT_NONE, 0);
CONSTANT(NONET_EVENT_PLACE, 1);
CONSTANT(NONET_EVENT_REJECT, 2);
CONSTANT(NONET_EVENT_REMOVE, 3);
CONSTANT(NONET_EVENT_FORCE, 4);
CONSTANT(NONET_EVENT_GUESS, 5);
CONSTANT(NONET_EVENT_DEAD_END, 6);
CONSTANT(NONET_EVENT_RESTORE, 7);
CONSTANT(NONET_EVENT_SOLVED, 8);
CONSTANT(NONET_EVENT_UNSOLVABLE, 9);
CONSTANT(NONET_EVENT_KINDS, 10);
CONSTANT(NONET_NO_CELL, 255);
CONSTANT(NONET_RATING_STUCK, 200);
CONSTANT(NONET_LEVEL_EASY, 0);
CONSTANT(NONET_LEVEL_MEDIUM, 1);
CONSTANT(NONET_LEVEL_HARD, 2);
CONSTANT(NONET_LEVEL_EXPERT, 3);
CONSTANT(NONET_LEVEL_EXTREME, 4);
CONSTANT(NONET_LEVELS, 5);
CONSTANT(NONET_FAMILY_SINGLE, 0);
CONSTANT(NONET_FAMILY_INTERSECTION, 1);
CONSTANT(NONET_FAMILY_SUBSET, 2);
CONSTANT(NONET_FAMILY_FISH, 3);
CONSTANT(NONET_FAMILY_WING, 4);
CONSTANT(NONET_FAMILY_UNIQUENESS, 5);
CONSTANT(NONET_FAMILY_EXCLUSION, 6);
CONSTANT(NONET_FAMILY_CHAIN, 7);
CONSTANT(NONET_FAMILY_FORCING, 8);
CONSTANT(NONET_ROLE_PATTERN, 0);
CONSTANT(NONET_ROLE_SUPPORT, 1);
CONSTANT(NONET_ROLE_ASSUMPTION, 2);
CONSTANT(NONET_ROLE_ON, 3);
CONSTANT(NONET_ROLE_OFF, 4);
CONSTANT(NONET_MISTAKE_ENTRY, 0);
CONSTANT(NONET_MISTAKE_MARKS, 1);
CONSTANT(NONET_SYMMETRY_DEFAULT, 0);
CONSTANT(NONET_SYMMETRY_NONE, 1);
CONSTANT(NONET_SYMMETRY_ROTATIONAL, 2);
CONSTANT(NONET_SYMMETRY_QUARTER, 3);
CONSTANT(NONET_SYMMETRY_MIRROR, 4);
CONSTANT(NONET_SYMMETRY_DIAGONAL, 5);
CONSTANT(NONET_RECIPE, 1);
CONSTANT(NONET_DEFAULT_EFFORT, 20000);

FIXED_SIZE(nonet_grid, 81);
FIXED_SIZE(nonet_candidates, 162);
FIELD(nonet_stop, context, 8);
FIXED_SIZE(nonet_stop, 16);
FIELD(nonet_clash, second, 1);
FIELD(nonet_clash, digit, 2);
FIELD(nonet_clash, unit, 3);
FIXED_SIZE(nonet_clash, 4);
FIELD(nonet_record, fault, 8);
FIELD(nonet_record, givens, 16);
FIELD(nonet_record, candidates, 104);
FIELD(nonet_repair, digit, 1);
FIELD(nonet_repair, previous, 2);
FIELD(nonet_repair, symmetric, 3);
FIXED_SIZE(nonet_repair, 4);
FIELD(nonet_check_options, limit, 8);
FIELD(nonet_check_options, stop, 16);
FIELD(nonet_report, solutions, 8);
FIELD(nonet_report, more_solutions, 16);
FIELD(nonet_report, possible, 18);
FIELD(nonet_report, clashes, 184);
FIELD(nonet_report, clash_count, 192);
FIELD(nonet_report, repairs, 200);
FIELD(nonet_report, repair_count, 208);
FIELD(nonet_report, summary, 216);
FIELD(nonet_report, advice, 224);
FIELD(nonet_event, cell, 1);
FIELD(nonet_event, digit, 2);
FIELD(nonet_event, cause, 3);
FIXED_SIZE(nonet_event, 4);
FIELD(nonet_guess, digit, 1);
FIXED_SIZE(nonet_guess, 2);
FIELD(nonet_scene, counts, 8);
FIELD(nonet_scene, sentence, 16);
FIELD(nonet_scene, event, 24);
FIELD(nonet_scene, method, 28);
FIELD(nonet_scene, finished, 32);
FIELD(nonet_scene, givens, 33);
FIELD(nonet_scene, board, 114);
FIELD(nonet_scene, candidates, 196);
FIELD(nonet_scene, filled, 358);
FIELD(nonet_scene, last_placed, 359);
FIELD(nonet_scene, depth, 360);
FIELD(nonet_scene, guesses, 361);
FIELD(nonet_rate_options, marks, 8);
FIELD(nonet_rate_options, stop, 16);
FIELD(nonet_rate_options, ceiling, 24);
FIELD(nonet_rate_options, known_proper, 28);
FIELD(nonet_rating, ep, 4);
FIELD(nonet_rating, ed, 8);
FIELD(nonet_rating, technique, 16);
FIELD(nonet_rating, lower_bound, 24);
FIELD(nonet_rating, empty_cells, 28);
FIELD(nonet_cell_digit, digit, 1);
FIXED_SIZE(nonet_cell_digit, 2);
FIELD(nonet_pattern_cell, digit, 1);
FIELD(nonet_pattern_cell, role, 2);
FIXED_SIZE(nonet_pattern_cell, 3);
FIELD(nonet_pattern_unit, role, 1);
FIXED_SIZE(nonet_pattern_unit, 2);
FIELD(nonet_link, to, 2);
FIELD(nonet_link, from_on, 4);
FIELD(nonet_link, to_on, 5);
FIELD(nonet_link, branch, 6);
FIXED_SIZE(nonet_link, 7);
FIELD(nonet_step, family, 8);
FIELD(nonet_step, rating, 12);
FIELD(nonet_step, look, 16);
FIELD(nonet_step, text, 24);
FIELD(nonet_step, placements, 32);
FIELD(nonet_step, placement_count, 40);
FIELD(nonet_step, eliminations, 48);
FIELD(nonet_step, elimination_count, 56);
FIELD(nonet_step, cells, 64);
FIELD(nonet_step, cell_count, 72);
FIELD(nonet_step, units, 80);
FIELD(nonet_step, unit_count, 88);
FIELD(nonet_step, links, 96);
FIELD(nonet_step, link_count, 104);
FIELD(nonet_step, grid, 112);
FIELD(nonet_step, candidates, 194);
FIELD(nonet_mistake, kind, 1);
FIXED_SIZE(nonet_mistake, 2);
FIELD(nonet_hint, mistake_count, 8);
FIELD(nonet_hint, text, 16);
FIELD(nonet_hint, steps, 24);
FIELD(nonet_hint, step_count, 32);
FIELD(nonet_generate_options, seed, 8);
FIELD(nonet_generate_options, lowest_rating, 16);
FIELD(nonet_generate_options, highest_rating, 20);
FIELD(nonet_generate_options, symmetry, 24);
FIELD(nonet_generate_options, minimal, 28);
FIELD(nonet_generate_options, recipe, 32);
FIELD(nonet_generate_options, effort, 40);
FIELD(nonet_generate_options, stop, 48);

/* A binary of 1.0.0 passes these sizes, however the structs have grown since. */
#define SIZE_THEN(type, size) (sizeof(void *) == 8 ? (size) : sizeof(type))

static bool generates_and_rates(nonet_grid *puzzle) {
    nonet_generate_options options = {.size = SIZE_THEN(nonet_generate_options, 56), .seed = 1};
    nonet_level_range(NONET_LEVEL_HARD, &options.lowest_rating, &options.highest_rating);
    nonet_rate_options how = {.size = SIZE_THEN(nonet_rate_options, 32)};
    nonet_generator *generator = nonet_generator_create(NONET_KERNEL_BEST);
    nonet_logic *logic = nonet_logic_create();
    const nonet_rating *rating = NULL;
    bool works = nonet_generate(generator, &options, 0, 1, puzzle, NULL) == NONET_OK &&
                 nonet_rate(logic, puzzle, &how, &rating) == NONET_OK &&
                 nonet_level_of(rating->er) == NONET_LEVEL_HARD;
    nonet_logic_free(logic);
    nonet_generator_free(generator);
    return works;
}

static bool checks_and_solves(const nonet_grid *puzzle) {
    nonet_check_options options = {.size = SIZE_THEN(nonet_check_options, 24)};
    nonet_report *report = NULL;
    bool works = nonet_check(puzzle, &options, &report) == NONET_OK && report->solutions == 1;
    nonet_report_free(report);
    nonet_grid solution;
    return works && nonet_solve(puzzle, &solution) == NONET_UNIQUE &&
           !memchr(solution.cells, 0, NONET_CELLS);
}

int main(void) {
    nonet_grid puzzle;
    return generates_and_rates(&puzzle) && checks_and_solves(&puzzle) ? 0 : 1;
}
