#include "commands/commands.h"
#include "pipeline/answer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

/* The jobs are serial, so one thread at a time has this. */
typedef struct {
    bool prints_duplicates;
    uint64_t distinct_against; /* the first members of the set, which came from --against */
    uint64_t kept, repeated, found_against;
} tally;

static void count_against(const question *asked) {
    tally *counts = asked->settings;
    const nonet_result *result = asked->result;
    if (result->count > counts->distinct_against) {
        counts->distinct_against = result->count;
    }
}

static void add_unless_seen(const question *asked) {
    tally *counts = asked->settings;
    const nonet_result *result = asked->result;
    if (result->status == NONET_OK) {
        bool is_against = result->number < counts->distinct_against;
        counts->kept += !result->is_repeat;
        counts->repeated += result->is_repeat && !is_against;
        counts->found_against += result->is_repeat && is_against;
    }
    if (result->status != NONET_OK || result->is_repeat == counts->prints_duplicates) {
        add_result(asked);
    }
}

static bool reads_standard_input(char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(names[i], "-") == 0) {
            return true;
        }
    }
    return false;
}

/* Going on without all of these would let through the very puzzles that are to be kept out. */
static exit_status read_against(job work, const arguments *parsed, const string_list *against) {
    if (reads_standard_input(against->items, against->count) &&
        (!parsed->input_count || reads_standard_input(parsed->inputs, parsed->input_count))) {
        fail_usage(&dedupe_command, "standard input cannot be both --against and an input");
    }
    work.answer = count_against;
    arguments earlier = *parsed;
    earlier.inputs = against->items;
    earlier.input_count = against->count;
    earlier.format = FORMAT_LINE;
    exit_status status = STATUS_SUCCESS;
    if (!gather_all(&work, &earlier, &status)) {
        fail("nothing is written, since the puzzles of --against could not all be read");
    }
    return status;
}

static int run_dedupe(int argc, char **argv) {
    tally counts = {0};
    string_list against = {0};
    bool compares_solutions = false;
    const option options[] = {
        {"against", 0, "FILE", "also drop puzzles equivalent to one in FILE; may be repeated",
         .strings = &against},
        {"solutions", 0, NULL, "also drop those that share a solution with one in --against",
         .flag = &compares_solutions},
        {"exact", .help = "compare puzzles cell by cell, as they are"},
        {"duplicates", 0, NULL, "print the puzzles that would be dropped instead",
         .flag = &counts.prints_duplicates},
        {0},
    };
    arguments parsed = parse_arguments(&dedupe_command, options, argc, argv);
    if (compares_solutions && !against.count) {
        fail_usage(&dedupe_command, "--solutions needs --against");
    }
    set_verb_option(&parsed, "solutions", compares_solutions ? "add" : "ignore");
    job work = {.forms = {"puzzle", "candidates", .keeps_marks = true, .invalid_row = "-"},
                .settings = &counts,
                .smallest_chunk = 64,
                .largest_chunk = 4096,
                .shared_set = allocated(nonet_set_create()),
                .answer = add_unless_seen};
    int status_against = against.count ? (int)read_against(work, &parsed, &against) : 0;
    set_verb_option(&parsed, "solutions", compares_solutions ? "compare" : "ignore");
    int status = answer_all(&work, &parsed);
    if (isatty(STDERR_FILENO) && against.count) {
        say("%" PRIu64 " new, %" PRIu64 " repeated, %" PRIu64 " found in --against", counts.kept,
            counts.repeated, counts.found_against);
    } else if (isatty(STDERR_FILENO) && counts.kept) {
        say("%" PRIu64 " distinct, %" PRIu64 " repeated", counts.kept, counts.repeated);
    }
    nonet_set_free(work.shared_set);
    free(against.items);
    return status > status_against ? status : status_against;
}

const command dedupe_command = {
    .name = "dedupe",
    .summary = "drop puzzles that are earlier ones in disguise",
    .description =
        "Print each puzzle, unless an equivalent one came before it or is in --against.\n"
        "Puzzles are equivalent when they have the same canonical form, and the forms are\n"
        "compared in full. Each distinct puzzle takes about 41 bytes of memory.\n",
    .examples = "  nonet dedupe puzzles.txt -o distinct.txt\n"
                "  nonet dedupe --against puzzle.txt --keep --format csv puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_KEEP,
    .run = run_dedupe,
};
