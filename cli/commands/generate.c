#include "commands/commands.h"
#include "commands/generate_options.h"
#include "output/output.h"
#include "pipeline/format.h"
#include "pipeline/pipeline.h"
#include "system/machine.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { SMALLEST_CHUNK = 16, LARGEST_CHUNK = 4096 };
/* Long enough for the puzzles of a chunk to fill the batch solver, even at a rare level. */
static const double CHUNK_SECONDS = 0.5;

/* The run makes all the puzzles of its first level, then those of the next. */
typedef struct {
    generate_request request;
    nonet_kernel kernel;
    uint64_t total, taken;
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
    uint64_t left_of_level = run->request.count - run->taken % run->request.count;
    self->count = left_of_level < wanted ? left_of_level : wanted;
    run->taken += self->count;
    return (chunk){.puzzles = self->count,
                   .fraction = (double)run->taken / (double)run->total,
                   .is_last = run->taken == run->total};
}

static void add_csv_row(nonet_buffer *out, const nonet_generate_options *options,
                        const nonet_grid *puzzle, uint64_t number) {
    add_line(out, puzzle);
    text_printf(out, ",%" PRIu64 ",%" PRIu64, options->seed, number);
    if (options->recipe > 1) {
        const char *level = nonet_generate_level(options);
        text_printf(out, ",%d,%s", options->recipe, level ? level : "");
    }
    text_add(out, "\n");
}

static void add_puzzle(nonet_buffer *out, const arguments *parsed,
                       const nonet_generate_options *options, const nonet_grid *puzzle,
                       uint64_t number) {
    switch (parsed->format) {
    case FORMAT_LINE:
        add_line(out, puzzle);
        text_add(out, "\n");
        break;
    case FORMAT_CSV:
        add_csv_row(out, options, puzzle, number);
        break;
    case FORMAT_JSON:
        nonet_json_generate(out, &(nonet_subject){.puzzle = puzzle}, options, number);
        text_add(out, "\n");
        break;
    case FORMAT_GRID:
    case FORMAT_SHEET:
        add_board(out, parsed, puzzle, NULL, NULL);
        break;
    }
}

static bool follows_failure(void *argument) {
    const worker *self = argument;
    return self->run->first_failure < self->first;
}

static void give_up(generation *run, const nonet_generate_options *options, uint64_t made,
                    reply *to) {
    uint64_t earliest = run->first_failure;
    while (made < earliest && !atomic_compare_exchange_weak(&run->first_failure, &earliest, made)) {
    }
    bool only_rating = !options->technique && !options->pattern && !options->most_givens;
    reply_note(to,
               "gave up after %" PRIu64 " of %" PRIu64 " puzzles: none of %" PRIu64
               " grids tried for the next %s or raise --effort",
               made, run->total, nonet_generate_effort(options),
               only_rating ? "had such a rating; widen the range" : "would do; ask for less");
    reply_status(to, STATUS_TROUBLE);
    reply_ends_run(to);
}

static void make_chunk(void *argument, reply *to) {
    worker *self = argument;
    generation *run = self->run;
    const generate_request *request = &run->request;
    nonet_generate_options options = options_of_level(request, self->first / request->count);
    options.stop = &(nonet_stop){.requested = follows_failure, .context = self};
    uint64_t number = request->start + self->first % request->count;
    size_t made = 0;
    nonet_status status =
        nonet_generate(self->generator, &options, number, self->count, self->puzzles, &made);
    if (status == NONET_NO_MEMORY) {
        allocated(NULL);
    }
    if (request->arguments.format == FORMAT_CSV && self->first == 0 && made > 0) {
        text_printf(reply_text(to), "puzzle,seed,number%s\n",
                    options.recipe > 1 ? ",recipe,level" : "");
    }
    for (size_t i = 0; i < made; i++) {
        add_puzzle(reply_text(to), &request->arguments, &options, &self->puzzles[i], number + i);
    }
    if (status == NONET_LIMIT) {
        give_up(run, &options, self->first + made, to);
    }
}

static int run_generate(int argc, char **argv) {
    generation run = {.first_failure = UINT64_MAX};
    generate_request *request = &run.request;
    parse_generate_request(request, argc, argv);
    run.total = request->count * (request->level_count ? request->level_count : 1);
    run.kernel = chosen_kernel();

    output_open(request->arguments.output);
    if (!request->seeded) {
        request->options.seed = random_seed();
    }
    /* These may take a second each, so they are shared out and shown one at a time at first. */
    bool is_slow =
        request->options.technique || request->options.pattern || request->options.most_givens;
    pipeline_plan plan = {.context = &run,
                          .smallest_chunk = is_slow ? 1 : SMALLEST_CHUNK,
                          .largest_chunk = LARGEST_CHUNK,
                          .chunk_seconds = CHUNK_SECONDS,
                          .create_worker = create_worker,
                          .free_worker = free_worker,
                          .take = take_numbers,
                          .work = make_chunk};
    exit_status status = run_pipeline(&plan, request->arguments.threads);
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
        "level or range asked for. Puzzle K depends only on K, the seed and the options.\n"
        "Under recipe 1, one seed often gives the same solution at different levels.\n"
        "Recipe 2 does not, and is implied by a list of levels, --givens, --pattern and\n"
        "--technique.\n",
    .examples = "  nonet generate --difficulty hard\n"
                "  nonet generate -n 100 --difficulty easy,medium,hard --seed 1 -o book.txt\n"
                "  nonet generate -n 500 --rating 7.0-7.5 --recipe 2 --seed 1 --start 500\n"
                "  nonet generate -n 5 --givens 20-22\n"
                "  nonet generate -n 10 --technique x-wing\n",
    .takes = TAKES_FORMAT | TAKES_OUTPUT | TAKES_THREADS,
    .run = run_generate,
};
