#include "commands/commands.h"
#include "shared/format.h"
#include "shared/machine.h"
#include "shared/output.h"
#include "shared/pipeline.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { SMALLEST_CHUNK = 16, LARGEST_CHUNK = 4096, HIGHEST_RATING = NONET_RATING_STUCK };
/* Long enough for the puzzles of a chunk to fill the batch solver, even at a rare level. */
static const double CHUNK_SECONDS = 0.5;

typedef struct {
    const arguments *arguments;
    nonet_generate_options options;
    nonet_kernel kernel;
    uint64_t start, count, taken;
    /* The earliest puzzle that was not found. Work on later ones is wasted. */
    _Atomic uint64_t first_failure;
} generation;

typedef struct {
    generation *run;
    nonet_generator *generator;
    uint64_t first; /* counted from the run's start */
    size_t count;
    nonet_grid puzzles[LARGEST_CHUNK];
} worker;

static void *create_worker(void *context) {
    worker *self = allocated(malloc(sizeof *self));
    self->run = context;
    self->generator = allocated(nonet_generator_create(self->run->kernel));
    return self;
}

static void free_worker(void *self) {
    nonet_generator_free(((worker *)self)->generator);
    free(self);
}

static chunk take_numbers(void *argument, size_t wanted) {
    worker *self = argument;
    generation *run = self->run;
    self->first = run->taken;
    self->count = run->count - run->taken < wanted ? run->count - run->taken : wanted;
    run->taken += self->count;
    return (chunk){.puzzles = self->count,
                   .fraction = (double)run->taken / (double)run->count,
                   .is_last = run->taken == run->count};
}

static void add_puzzle(nonet_buffer *out, const generation *run, const nonet_grid *puzzle,
                       uint64_t number) {
    switch (run->arguments->format) {
    case FORMAT_LINE:
        add_line(out, puzzle);
        text_add(out, "\n");
        break;
    case FORMAT_CSV:
        text_add(out, number == run->start ? "puzzle,seed,number\n" : "");
        add_line(out, puzzle);
        text_printf(out, ",%" PRIu64 ",%" PRIu64 "\n", run->options.seed, number);
        break;
    case FORMAT_JSON:
        nonet_json_generated(out, &(nonet_subject){.puzzle = puzzle}, run->options.seed, number);
        text_add(out, "\n");
        break;
    case FORMAT_GRID:
    case FORMAT_SHEET:
        add_board(out, run->arguments, puzzle, NULL, NULL);
        break;
    }
}

static bool follows_failure(void *argument) {
    const worker *self = argument;
    return self->run->first_failure < self->first;
}

static void give_up(generation *run, uint64_t made, reply *to) {
    uint64_t earliest = run->first_failure;
    while (made < earliest && !atomic_compare_exchange_weak(&run->first_failure, &earliest, made)) {
    }
    reply_note(to,
               "gave up after %" PRIu64 " of %" PRIu64 " puzzles: none of %" PRIu64
               " grids tried for the next had such a rating; widen the range or raise --effort",
               made, run->count, run->options.effort);
    reply_status(to, STATUS_TROUBLE);
    reply_ends_run(to);
}

static void make_chunk(void *argument, reply *to) {
    worker *self = argument;
    generation *run = self->run;
    nonet_generate_options options = run->options;
    options.stop = &(nonet_stop){.requested = follows_failure, .context = self};
    uint64_t number = run->start + self->first;
    size_t made = 0;
    nonet_status status =
        nonet_generate(self->generator, &options, number, self->count, self->puzzles, &made);
    if (status == NONET_NO_MEMORY) {
        allocated(NULL);
    }
    for (size_t i = 0; i < made; i++) {
        add_puzzle(reply_text(to), run, &self->puzzles[i], number + i);
    }
    if (status == NONET_LIMIT) {
        give_up(run, self->first + made, to);
    }
}

/* Reads a rating such as 7 or 7.2 as tenths, and moves past it. -1 if there is none. */
static int read_rating(const char **at) {
    int tenths = -1;
    for (; **at >= '0' && **at <= '9' && tenths <= HIGHEST_RATING; ++*at) {
        tenths = (tenths < 0 ? 0 : tenths * 10) + (**at - '0') * 10;
    }
    if (tenths >= 0 && **at == '.' && (*at)[1] >= '0' && (*at)[1] <= '9') {
        tenths += (*at)[1] - '0';
        for (*at += 2; **at == '0'; ++*at) {
        }
    }
    return tenths;
}

static void read_range(const char *range, nonet_generate_options *options) {
    const char *at = range;
    int lowest = read_rating(&at);
    int highest = lowest;
    if (*at == '-') {
        at++;
        highest = *at ? read_rating(&at) : HIGHEST_RATING;
    }
    if (*at || lowest < 0 || highest < 0 || highest > HIGHEST_RATING) {
        fail_usage(&generate_command, "--rating takes a range such as 2.5-4.0, not '%s'", range);
    }
    if (highest < lowest || highest < 10) {
        fail_usage(&generate_command, "no rating lies in %s; ratings rise from 1.0", range);
    }
    options->lowest_rating = lowest;
    options->highest_rating = highest;
}

/* Short enough to copy by hand, and to pass through any JSON reader. */
static uint64_t draw_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        fail("the system gave no random seed; pass one with --seed");
    }
    seed >>= 11;
    say("seed %" PRIu64, seed);
    return seed;
}

static int run_generate(int argc, char **argv) {
    static const char *const symmetries[] = {"none",   "rotational", "quarter",
                                             "mirror", "diagonal",   NULL};
    const char *levels[NONET_LEVELS + 1] = {0};
    for (int level = 0; level < NONET_LEVELS; level++) {
        levels[level] = nonet_level_name(level);
    }
    generation run = {.options = {.size = sizeof run.options, .effort = NONET_DEFAULT_EFFORT},
                      .count = 1,
                      .first_failure = UINT64_MAX};
    int level = -1;
    int symmetry = -1;
    const char *range = NULL;
    bool seeded = false;
    const option options[] = {
        {"number", 'n', "N", "make N puzzles (default 1)", .number = &run.count, .least = 1},
        {"difficulty", 'd', "LEVEL", "easy, medium, hard, expert or extreme (default: any)",
         .choice = &level, .choices = levels},
        {"rating", 0, "LOW-HIGH", "a range of ER, such as 2.5-4.0, in place of a level",
         .string = &range},
        {"symmetry", 0, "S", "none, rotational (the default), quarter, mirror or diagonal",
         .choice = &symmetry, .choices = symmetries},
        {"minimal", 0, NULL, "no given, or with --symmetry no group of givens, can go",
         .flag = &run.options.minimal},
        {"seed", 0, "S", "the same number gives the same puzzles (default: drawn and reported)",
         .number = &run.options.seed, .given = &seeded},
        {"start", 0, "K", "skip the seed's first K puzzles", .number = &run.start},
        {"effort", 0, "N", "give up after N grids for one puzzle (default 20000)",
         .number = &run.options.effort, .least = 1},
        {0},
    };
    arguments parsed = parse_arguments(&generate_command, options, argc, argv);
    if (level >= 0 && range) {
        fail_usage(&generate_command, "give --difficulty or --rating, not both");
    }
    if (run.count - 1 > UINT64_MAX - run.start) {
        fail_usage(&generate_command, "--start and -n reach past the last puzzle of a seed");
    }
    if (level >= 0) {
        nonet_level_range(level, &run.options.lowest_rating, &run.options.highest_rating);
    } else if (range) {
        read_range(range, &run.options);
    }
    run.options.symmetry = NONET_SYMMETRY_NONE + symmetry;
    run.arguments = &parsed;
    run.kernel = chosen_kernel();

    output_open(parsed.output);
    run.options.seed = seeded ? run.options.seed : draw_seed();
    pipeline_plan plan = {.context = &run,
                          .smallest_chunk = SMALLEST_CHUNK,
                          .largest_chunk = LARGEST_CHUNK,
                          .chunk_seconds = CHUNK_SECONDS,
                          .create_worker = create_worker,
                          .free_worker = free_worker,
                          .take = take_numbers,
                          .work = make_chunk};
    exit_status status = run_pipeline(&plan, parsed.threads);
    /* What was found before giving up is whole, and may have taken long. */
    if (run.first_failure == 0) {
        output_abandon();
    } else {
        output_commit();
    }
    return status;
}

const command generate_command = {
    .name = "generate",
    .summary = "make new puzzles of a chosen difficulty",
    .description =
        "Print new puzzles. Each has exactly one solution, and 'nonet rate' puts it in the\n"
        "level or range asked for. Puzzle K depends only on K, the seed and the options.\n",
    .examples = "  nonet generate --difficulty hard\n"
                "  nonet generate -n 1000 --rating 7.0-7.5 --seed 1 -o puzzles.txt\n"
                "  nonet generate -n 500 --minimal --seed 1 --start 500\n",
    .takes = TAKES_FORMAT | TAKES_OUTPUT | TAKES_THREADS,
    .run = run_generate,
};
