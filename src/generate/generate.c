/* Puzzle k is the first of its numbered attempts whose rating is in range. Attempts are dug in
 * waves, to keep the batch solver's lanes full; how they are grouped never shows in the result. */
#include "base/options.h"
#include "generate/dig.h"

#include <stdlib.h>

enum { LOWEST_RATING = 10, RATINGS_PER_POLL = 16 };

/* A puzzle that has been started and not yet found. */
typedef struct {
    size_t index;   /* in the caller's array */
    uint64_t tried; /* attempts in earlier waves */
    int trying;     /* attempts in this one */
} wanted_puzzle;

struct nonet_generator {
    nonet_logic *logic;
    wanted_puzzle wanted[MOST_DIGS]; /* in order */
    int wanted_count;
    dig_site site;
};

/* One call's work. Puzzles from `next` on have not been started. */
typedef struct {
    nonet_generate_options options;
    uint64_t start;
    size_t next, count;
    nonet_grid *puzzles;
} request;

nonet_generator *nonet_generator_create(nonet_kernel kernel) {
    nonet_generator *generator = malloc(sizeof *generator);
    if (!generator) {
        return NULL;
    }
    generator->logic = nonet_logic_create();
    generator->site.batch = nonet_batch_create(kernel);
    if (!generator->logic || !generator->site.batch) {
        nonet_generator_free(generator);
        return NULL;
    }
    return generator;
}

void nonet_generator_free(nonet_generator *generator) {
    if (generator) {
        nonet_logic_free(generator->logic);
        nonet_batch_free(generator->site.batch);
        free(generator);
    }
}

/* Gentle puzzles keep as many givens as a newspaper's. The very lowest rating needs still more. */
static int fewest_givens(const nonet_generate_options *options, random_stream *stream) {
    int spread = random_below(stream, 4);
    int highest = options->highest_rating;
    if (options->minimal || highest == 0 || highest >= 25) {
        return 0;
    }
    if (highest >= 15) {
        return 31 + spread;
    }
    return (highest >= 12 ? 37 : 58) + spread;
}

/* A puzzle that has failed often gets several attempts at once. That wastes a few, but a request
 * that cannot be met spends its effort on the first puzzle, not on thousands. */
static void plan_wave(nonet_generator *generator, request *work) {
    dig_site *site = &generator->site;
    site->count = 0;
    for (int i = 0; i < MOST_DIGS; i++) {
        if (i == generator->wanted_count) {
            if (site->count == MOST_DIGS || work->next == work->count) {
                break;
            }
            generator->wanted[generator->wanted_count++] = (wanted_puzzle){.index = work->next++};
        }
        wanted_puzzle *puzzle = &generator->wanted[i];
        uint64_t attempt = puzzle->tried;
        uint64_t last = attempt + attempt / 4;
        for (; attempt <= last && attempt < work->options.effort && site->count < MOST_DIGS;
             attempt++) {
            random_stream stream =
                random_start(work->options.seed, work->start + puzzle->index, attempt);
            int fewest = fewest_givens(&work->options, &stream);
            nonet_add_dig(site, &stream, fewest);
        }
        puzzle->trying = (int)(attempt - puzzle->tried);
    }
}

/* Rates no further than it must. With no upper bound, passing the lower one is enough. */
static nonet_status test_rating(nonet_logic *logic, const nonet_generate_options *options,
                                const nonet_grid *puzzle, bool *in_range) {
    bool bounded = options->highest_rating != 0 && options->highest_rating < NONET_RATING_STUCK;
    if (!bounded && options->lowest_rating <= LOWEST_RATING) {
        *in_range = true;
        return NONET_OK;
    }
    nonet_rate_options how = {.size = sizeof how,
                              .stop = options->stop,
                              .ceiling =
                                  bounded ? options->highest_rating : options->lowest_rating - 1,
                              .known_proper = true};
    const nonet_rating *rating = NULL;
    nonet_status status = nonet_rate(logic, puzzle, &how, &rating);
    bool above_ceiling = status == NONET_LIMIT;
    *in_range =
        bounded ? status == NONET_OK && rating->er >= options->lowest_rating : above_ceiling;
    return above_ceiling ? NONET_OK : status;
}

/* Stores each puzzle that the wave has found, and takes it off the list. */
static nonet_status collect_puzzles(nonet_generator *generator, const request *work) {
    const dig *digs = generator->site.digs;
    nonet_status status = NONET_OK;
    int kept = 0;
    for (int i = 0; i < generator->wanted_count; i++) {
        wanted_puzzle puzzle = generator->wanted[i];
        bool found = false;
        for (int attempt = 0; attempt < puzzle.trying && !found && status == NONET_OK; attempt++) {
            nonet_grid *stored = &work->puzzles[puzzle.index];
            *stored = nonet_dug_puzzle(&digs[attempt]);
            bool is_due = (digs + attempt - generator->site.digs) % RATINGS_PER_POLL == 0;
            status = is_due && stop_requested(work->options.stop)
                         ? NONET_STOPPED
                         : test_rating(generator->logic, &work->options, stored, &found);
        }
        digs += puzzle.trying;
        if (!found) {
            puzzle.tried += puzzle.trying;
            generator->wanted[kept++] = puzzle;
        }
    }
    generator->wanted_count = kept;
    return status;
}

static nonet_status make_puzzles(nonet_generator *generator, request *work) {
    nonet_status status = NONET_OK;
    while (status == NONET_OK && (generator->wanted_count > 0 || work->next < work->count)) {
        if (generator->wanted_count > 0 && generator->wanted[0].tried >= work->options.effort) {
            return NONET_LIMIT;
        }
        plan_wave(generator, work);
        status = nonet_dig_all(&generator->site, work->options.stop);
        if (status == NONET_OK) {
            status = collect_puzzles(generator, work);
        }
    }
    return status;
}

static bool options_are_valid(const nonet_generate_options *options) {
    int lowest = options->lowest_rating;
    int highest = options->highest_rating;
    return lowest >= 0 && (highest == 0 || (highest >= lowest && highest >= LOWEST_RATING)) &&
           (unsigned)options->symmetry <= NONET_SYMMETRY_DIAGONAL &&
           (options->recipe == 0 || options->recipe == NONET_RECIPE);
}

static nonet_symmetry symmetry_of(const nonet_generate_options *options) {
    if (options->symmetry != NONET_SYMMETRY_DEFAULT) {
        return options->symmetry;
    }
    return options->minimal ? NONET_SYMMETRY_NONE : NONET_SYMMETRY_ROTATIONAL;
}

nonet_status nonet_generate(nonet_generator *generator, const nonet_generate_options *options,
                            uint64_t start, size_t count, nonet_grid *puzzles, size_t *made) {
    if (made) {
        *made = 0;
    }
    request work = {.start = start, .count = count, .puzzles = puzzles};
    if (!generator || !options ||
        !copy_options(&work.options, sizeof work.options, options,
                      SIZE_THROUGH(nonet_generate_options, stop)) ||
        !options_are_valid(&work.options) ||
        (count > 0 && (!puzzles || count - 1 > UINT64_MAX - start))) {
        return NONET_INVALID;
    }
    if (work.options.effort == 0) {
        work.options.effort = NONET_DEFAULT_EFFORT;
    }
    nonet_group_cells(symmetry_of(&work.options), &generator->site.groups);
    generator->wanted_count = 0;
    nonet_status status = make_puzzles(generator, &work);
    if (made) {
        *made = generator->wanted_count > 0 ? generator->wanted[0].index : work.next;
    }
    return status;
}
