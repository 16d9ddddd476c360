#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { SMALLEST_CHUNK = 64, LARGEST_CHUNK = 4096 };

/* The jobs are serial, so one thread at a time has this. */
typedef struct {
    nonet_set *forms;
    size_t forms_against; /* the first members, which came from --against */
    uint64_t kept, repeated, found_against;
} tally;

typedef struct {
    tally *tally;
    bool exact, prints_duplicates;
} dedupe_settings;

static void *create_forms(const void *settings) {
    (void)settings;
    return malloc(LARGEST_CHUNK * sizeof(nonet_grid));
}

static void find_forms(const puzzle_batch *puzzles, void *workspace, const void *settings) {
    nonet_grid *forms = workspace;
    for (size_t i = 0; i < puzzles->count; i++) {
        forms[i] = puzzles->givens[i];
        if (!((const dedupe_settings *)settings)->exact) {
            nonet_canon(&forms[i], &forms[i]);
        }
    }
}

/* Returns the number of the puzzle's form in the set. */
static size_t add_form(const question *asked) {
    const dedupe_settings *settings = asked->settings;
    const nonet_grid *forms = asked->workspace;
    size_t number = 0;
    nonet_status status = nonet_set_add(settings->tally->forms, &forms[asked->index], &number);
    if (status != NONET_OK) {
        fail("%s after %zu distinct puzzles", status == NONET_LIMIT ? "no room" : "out of memory",
             nonet_set_size(settings->tally->forms));
    }
    return number;
}

/* Warns if it cannot. */
static bool can_compare(const question *asked) {
    bool has_marks = needs_marks(asked->record);
    if (has_marks) {
        note_puzzle(asked, "warning: a puzzle that needs its pencil marks is not compared");
    }
    return !has_marks;
}

static void remember_puzzle(const question *asked) {
    if (can_compare(asked)) {
        add_form(asked);
    }
}

static bool is_duplicate(const question *asked, tally *counts) {
    size_t known = nonet_set_size(counts->forms);
    size_t number = add_form(asked);
    counts->found_against += number < counts->forms_against;
    counts->repeated += number >= counts->forms_against && number < known;
    return number < known;
}

static void answer_unless_seen(const question *asked) {
    const dedupe_settings *settings = asked->settings;
    const nonet_record *record = asked->record;
    const nonet_candidates *marks = can_compare(asked) ? NULL : record->candidates;
    bool is_new = marks || !is_duplicate(asked, settings->tally);
    settings->tally->kept += is_new;
    if (is_new == settings->prints_duplicates) {
        return;
    }
    add_kept_fields(asked);
    if (asked->arguments->format == FORMAT_JSON) {
        nonet_json_dedupe(asked->out, asked->subject, marks);
    } else {
        add_marked_puzzle(asked->out, asked->arguments, &record->givens, marks);
    }
    text_add(asked->out, is_board_format(asked->arguments->format) ? "" : "\n");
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
    work.answer = remember_puzzle;
    arguments earlier = {
        .inputs = against->items, .input_count = against->count, .threads = parsed->threads};
    exit_status status = STATUS_SUCCESS;
    if (!gather_all(&work, &earlier, &status)) {
        fail("nothing is written, since the puzzles of --against could not all be read");
    }
    return status;
}

static int run_dedupe(int argc, char **argv) {
    tally counts = {0};
    dedupe_settings settings = {.tally = &counts};
    string_list against = {0};
    const option options[] = {
        {"against", 0, "FILE", "also drop puzzles equivalent to one in FILE; may be repeated",
         .strings = &against},
        {"exact", 0, NULL, "compare puzzles cell by cell, as they are", .flag = &settings.exact},
        {"duplicates", 0, NULL, "print the puzzles that would be dropped instead",
         .flag = &settings.prints_duplicates},
        {0},
    };
    arguments parsed = parse_arguments(&dedupe_command, options, argc, argv);
    counts.forms = allocated(nonet_set_create());
    job work = {.settings = &settings,
                .csv_header = "puzzle",
                .json_members = "candidates",
                .invalid_row = "-",
                .smallest_chunk = SMALLEST_CHUNK,
                .largest_chunk = LARGEST_CHUNK,
                .is_serial = true,
                .adds_own_fields = true,
                .create_workspace = create_forms,
                .free_workspace = free,
                .prepare = find_forms,
                .answer = answer_unless_seen};
    int status_against = against.count ? (int)read_against(work, &parsed, &against) : 0;
    counts.forms_against = nonet_set_size(counts.forms);
    int status = answer_all(&work, &parsed);
    if (isatty(STDERR_FILENO) && against.count) {
        say("%" PRIu64 " new, %" PRIu64 " repeated, %" PRIu64 " found in --against", counts.kept,
            counts.repeated, counts.found_against);
    } else if (isatty(STDERR_FILENO) && counts.kept) {
        say("%" PRIu64 " distinct, %" PRIu64 " repeated", counts.kept, counts.repeated);
    }
    nonet_set_free(counts.forms);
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
