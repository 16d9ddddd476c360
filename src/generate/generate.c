/* Puzzle k comes from the first of its numbered attempts that meets the request. Attempts are dug
 * in waves, to keep the batch solver's lanes full; their grouping never shows in the result. */
#include "generate/accept.h"
#include "generate/fill.h"
#include "generate/improve.h"

#include <stdlib.h>

enum { TESTS_PER_POLL = 16, DIGS_OF_A_GRID = 16 };

/* A puzzle that has been started and not yet found. */
typedef struct {
    size_t index;        /* in the caller's array */
    uint64_t tried;      /* attempts in earlier waves */
    int trying;          /* attempts in this one */
    nonet_grid solution; /* of its latest attempt */
} wanted_puzzle;

struct nonet_generator {
    nonet_logic *logic;
    wanted_puzzle wanted[MOST_DIGS]; /* in order */
    int wanted_count;
    dig_wave wave;
};

/* One call's work. Puzzles from `next` on have not been started. */
typedef struct {
    settled_options asked;
    uint64_t start;
    size_t next, count;
    nonet_grid *puzzles;
} job;

nonet_generator *nonet_generator_create(nonet_kernel kernel) {
    nonet_generator *generator = malloc(sizeof *generator);
    if (!generator) {
        return NULL;
    }
    generator->logic = nonet_logic_create();
    generator->wave.batch = nonet_batch_create(kernel);
    if (!generator->logic || !generator->wave.batch) {
        nonet_generator_free(generator);
        return NULL;
    }
    return generator;
}

void nonet_generator_free(nonet_generator *generator) {
    if (generator) {
        nonet_logic_free(generator->logic);
        nonet_batch_free(generator->wave.batch);
        free(generator);
    }
}

/* Filling a grid is up to a quarter of an attempt's work, so recipe 2 digs each many times. */
static void add_attempt(dig_wave *wave, const job *work, wanted_puzzle *puzzle, uint64_t attempt) {
    random_stream stream = random_keyed(work->asked.key, work->asked.options.seed,
                                        work->start + puzzle->index, attempt);
    int fewest_givens = nonet_givens_to_keep(&work->asked, &stream);
    if (work->asked.options.recipe == 1 || attempt % DIGS_OF_A_GRID == 0) {
        nonet_fill_grid(&stream, &puzzle->solution);
    }
    nonet_add_dig(wave, &puzzle->solution, &stream, fewest_givens);
}

/* A puzzle that has failed often gets several attempts at once. That wastes a few, but a request
 * that cannot be met spends its effort on the first puzzle, not on thousands. */
static void plan_wave(nonet_generator *generator, job *work) {
    dig_wave *wave = &generator->wave;
    wave->count = 0;
    for (int i = 0; i < MOST_DIGS; i++) {
        if (i == generator->wanted_count) {
            if (wave->count == MOST_DIGS || work->next == work->count) {
                break;
            }
            generator->wanted[generator->wanted_count++] = (wanted_puzzle){.index = work->next++};
        }
        wanted_puzzle *puzzle = &generator->wanted[i];
        uint64_t attempt = puzzle->tried;
        uint64_t last = attempt + attempt / 4;
        for (; attempt <= last && attempt < work->asked.options.effort && wave->count < MOST_DIGS;
             attempt++) {
            add_attempt(wave, work, puzzle, attempt);
        }
        puzzle->trying = (int)(attempt - puzzle->tried);
    }
}

/* Stores each puzzle that the wave has found, and takes it off the list. */
static nonet_status collect_puzzles(nonet_generator *generator, const job *work) {
    const dig *digs = generator->wave.digs;
    nonet_status status = NONET_OK;
    int kept = 0;
    for (int i = 0; i < generator->wanted_count; i++) {
        wanted_puzzle puzzle = generator->wanted[i];
        bool found = false;
        for (int attempt = 0; attempt < puzzle.trying && !found && status == NONET_OK; attempt++) {
            nonet_grid *stored = &work->puzzles[puzzle.index];
            *stored = nonet_dug_puzzle(&digs[attempt]);
            bool polls = work->asked.options.technique ||
                         (digs + attempt - generator->wave.digs) % TESTS_PER_POLL == 0;
            status = polls && stop_requested(work->asked.options.stop)
                         ? NONET_STOPPED
                         : nonet_accept_puzzle(generator->logic, &work->asked, stored, &found);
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

static nonet_status dig_puzzles(nonet_generator *generator, job *work) {
    nonet_status status = NONET_OK;
    while (status == NONET_OK && (generator->wanted_count > 0 || work->next < work->count)) {
        if (generator->wanted_count > 0 &&
            generator->wanted[0].tried >= work->asked.options.effort) {
            return NONET_LIMIT;
        }
        plan_wave(generator, work);
        status = nonet_dig_all(&generator->wave, work->asked.options.stop);
        if (status == NONET_OK) {
            status = collect_puzzles(generator, work);
        }
    }
    return status;
}

static nonet_status improve_puzzles(nonet_generator *generator, job *work) {
    for (; work->next < work->count; work->next++) {
        nonet_status status = nonet_improve(&generator->wave, generator->logic, &work->asked,
                                            work->start + work->next, &work->puzzles[work->next]);
        if (status != NONET_OK) {
            return status;
        }
    }
    return NONET_OK;
}

nonet_status nonet_generate(nonet_generator *generator, const nonet_generate_options *options,
                            uint64_t start, size_t count, nonet_grid *puzzles, size_t *made) {
    if (made) {
        *made = 0;
    }
    job work = {.start = start, .count = count, .puzzles = puzzles};
    if (!generator || nonet_settle_options(options, &work.asked) != NULL ||
        (count > 0 && (!puzzles || count - 1 > UINT64_MAX - start))) {
        return NONET_INVALID;
    }
    nonet_group_cells(work.asked.options.symmetry, &generator->wave.groups);
    generator->wanted_count = 0;
    nonet_status status = nonet_needs_improving(&work.asked) ? improve_puzzles(generator, &work)
                                                             : dig_puzzles(generator, &work);
    if (made) {
        *made = generator->wanted_count > 0 ? generator->wanted[0].index : work.next;
    }
    return status;
}
