#include "commands/commands.h"
#include "output/output.h"
#include "pipeline/question.h"
#include "system/machine.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { SMALLEST_CHUNK = 16, LARGEST_CHUNK = 4096, LARGEST_PATTERN_KB = 64 };
/* Long enough for the puzzles of a chunk to fill the batch solver, even at a rare level. */
static const double CHUNK_SECONDS = 0.5;

/* Threads take the run's puzzles by their places in it. */
typedef struct {
    arguments arguments;
    /* The earliest puzzle that was not found. Work on later ones is wasted. */
    _Atomic uint64_t first_failure;
} generation;

typedef struct {
    generation *run;
    nonet_request *request;
    result_forms forms;
    question asked;
    uint64_t first, made;
} worker;

static bool add_puzzle(const nonet_result *result, void *context) {
    worker *self = context;
    self->asked.result = result;
    bool is_csv = self->run->arguments.format == FORMAT_CSV;
    if (is_csv && !self->forms.columns) {
        bool names_recipe = member(&self->asked, "recipe")->kind != NONET_KIND_NULL;
        self->forms.columns =
            names_recipe ? "puzzle,seed,number,recipe,level" : "puzzle,seed,number";
    }
    if (self->first + self->made++ == 0 && is_csv) {
        text_printf(self->asked.out, "%s\n", self->forms.columns);
    }
    add_result(&self->asked);
    return true;
}

static void *create_worker(void *context) {
    generation *run = context;
    worker *self = allocated(malloc(sizeof *self));
    *self = (worker){.run = run,
                     .request = start_request(&run->arguments, "generate"),
                     .asked = {.arguments = &run->arguments, .forms = &self->forms}};
    nonet_request_listen(self->request, add_puzzle, self);
    return self;
}

static void free_worker(void *self) {
    nonet_request_free(((worker *)self)->request);
    free(self);
}

static bool follows_failure(void *argument) {
    const worker *self = argument;
    return self->run->first_failure < self->first;
}

static void make_chunk(void *argument, reply *to) {
    worker *self = argument;
    self->asked.out = reply_text(to);
    self->first = reply_chunk(to).first;
    self->made = 0;
    set_number(self->request, "skip", self->first);
    set_number(self->request, "take", reply_chunk(to).puzzles);
    const nonet_result *result =
        nonet_ask(self->request, NULL, &(nonet_stop){follows_failure, self});
    if (result->status != NONET_OK && result->status != NONET_STOPPED) {
        uint64_t failed = self->first + self->made;
        uint64_t earliest = self->run->first_failure;
        while (failed < earliest &&
               !atomic_compare_exchange_weak(&self->run->first_failure, &earliest, failed)) {
        }
        reply_note(to, "%s", result->error);
        reply_status(to, STATUS_TROUBLE);
        reply_ends_run(to);
    }
}

/* --pattern is the pattern itself, or names a file that holds it; "-" is standard input. */
static void read_pattern_file(arguments *parsed) {
    static nonet_buffer text;
    const char *name = verb_option(parsed, "pattern");
    if (name && (strcmp(name, "-") == 0 || access(name, F_OK) == 0)) {
        text = read_file(name, LARGEST_PATTERN_KB);
        set_verb_option(parsed, "pattern", text.bytes);
    }
}

static bool add_technique(const nonet_result *result, void *ids) {
    const nonet_value *technique = nonet_result_data(result);
    if (nonet_member(technique, "can_practise")->number) {
        const char *id = allocated(strdup(nonet_member(technique, "id")->text));
        text_add_bytes(ids, (const void *)&id, sizeof id);
    }
    return true;
}

/* Those that puzzles can be made for. The list ends with NULL, and lasts as long as the program. */
static const char *const *technique_ids(void) {
    static nonet_buffer ids;
    nonet_request *request =
        start_request(&(arguments){.command = &generate_command}, "techniques");
    nonet_request_listen(request, add_technique, &ids);
    nonet_ask(request, NULL, NULL);
    nonet_request_free(request);
    text_add_bytes(&ids, (const void *)&(char *){NULL}, sizeof(char *));
    return (const char *const *)ids.bytes;
}

static arguments parse_generate_arguments(int argc, char **argv) {
    static const char *const levels[] = {"easy", "medium", "hard", "expert", "extreme", NULL};
    static const char *const symmetries[] = {"none",   "rotational", "quarter",
                                             "mirror", "diagonal",   NULL};
    static const char *const variants[] = {
        "jigsaw",      "killer",    "kropki",          "xv",      "greater",
        "thermo",      "arrow",     "diagonal",        "windoku", "disjoint-groups",
        "anti-knight", "anti-king", "non-consecutive", NULL};
    const option options[] = {
        {"number", 'n', "N", .help = "make N puzzles, or N of each level named (default 1)"},
        {"difficulty", 'd', "LEVEL",
         "easy, medium, hard, expert or extreme, or several with commas (default: any)",
         .choices = levels},
        {"size", 0, "N", .help = "a grid of N rows, from 4 to 25 (default 9)"},
        {"variant", 0, "NAME,...",
         "jigsaw, killer, kropki, xv, greater, thermo, arrow, diagonal, windoku, disjoint-groups, "
         "anti-knight, anti-king or non-consecutive; or several with commas",
         .choices = variants},
        {"rating", 0, "LOW-HIGH", .help = "a range of ER, such as 2.5-4.0, in place of a level"},
        {"technique", 0, "ID",
         "the basics stall, and finish with this technique, such as x-wing or skyscraper",
         .choices = technique_ids()},
        {"givens", 0, "LOW-HIGH", .help = "a number of givens, or a range such as 20-22"},
        {"pattern", 0, "GRID",
         .help = "put the givens where this puzzle or file has a digit, or a drawing has an x"},
        {"symmetry", 0, "S", "none, rotational (the default), quarter, mirror or diagonal",
         .choices = symmetries},
        {"minimal", .help = "no given, or with --symmetry no group of givens, can go"},
        {"seed", 0, "S",
         .help = "the same number gives the same puzzles (default: drawn and reported)"},
        {"recipe", 0, "N",
         .help = "how a seed becomes puzzles: 2 (the default), or 1 for a stored seed"},
        {"start", 0, "K", .help = "skip the seed's first K puzzles"},
        {"effort", 0, "N",
         .help = "give up after N grids for one puzzle (default 20000, or 500000 with --givens, "
                 "--pattern or --technique)"},
        {0},
    };
    return parse_arguments(&generate_command, options, argc, argv);
}

static int run_generate(int argc, char **argv) {
    generation run = {.arguments = parse_generate_arguments(argc, argv),
                      .first_failure = UINT64_MAX};
    arguments *parsed = &run.arguments;
    read_pattern_file(parsed);

    /* Asked for none of its puzzles, the library says how long the run is. */
    nonet_request *request = start_request(parsed, "generate");
    set_number(request, "take", 0);
    uint64_t total = nonet_ask(request, NULL, NULL)->number;
    nonet_request_free(request);
    if (total == 0) {
        fail_usage(&generate_command, "--number takes a whole number from 1, not '0'");
    }

    output_open(parsed->output);
    if (!verb_option(parsed, "seed")) {
        set_verb_option(parsed, "seed", random_seed());
    }
    /* These may take a second each, so they are shared out and shown one at a time at first. */
    bool is_slow = verb_option(parsed, "technique") || verb_option(parsed, "pattern") ||
                   verb_option(parsed, "givens") || verb_option(parsed, "size") ||
                   verb_option(parsed, "variant");
    pipeline_plan work = {.context = &run,
                          .smallest_chunk = is_slow ? 1 : SMALLEST_CHUNK,
                          .largest_chunk = LARGEST_CHUNK,
                          .chunk_seconds = CHUNK_SECONDS,
                          .create_worker = create_worker,
                          .free_worker = free_worker,
                          .range = total,
                          .work = make_chunk};
    exit_status status = run_pipeline(&work, parsed->threads);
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
    .description = "Print new puzzles. Each has exactly one solution, and 'nonet rate' puts it in\n"
                   "the level or range asked for. Puzzle K depends only on K, the seed and the\n"
                   "options. Requests that differ in any option give unrelated puzzles.\n",
    .examples = "  nonet generate --difficulty hard\n"
                "  nonet generate -n 100 --difficulty easy,medium,hard --seed 1 -o book.txt\n"
                "  nonet generate -n 500 --rating 7.0-7.5 --seed 1 --start 500\n"
                "  nonet generate -n 10 --size 6 --variant killer\n"
                "  nonet generate -n 5 --givens 20-22\n"
                "  nonet generate -n 10 --technique x-wing\n",
    .takes = TAKES_FORMAT | TAKES_OUTPUT | TAKES_THREADS,
    .run = run_generate,
};
