#include "commands/commands.h"
#include "pipeline/answer.h"
#include "pipeline/format.h"
#include "system/machine.h"

#include <stdlib.h>

enum { LARGEST_CHUNK = 4096 };

typedef struct {
    uint64_t seed, copies;
} shuffle_settings;

/* The kept fields of one copy. */
typedef struct {
    nonet_field fields[NONET_MAX_FIELDS];
    char grids[NONET_MAX_FIELDS][NONET_CELLS + 1];
} shuffle_workspace;

static void *create_workspace(const void *settings) {
    (void)settings;
    return calloc(1, sizeof(shuffle_workspace));
}

/* A kept solution that stayed as it was would no longer be the puzzle's. */
static void shuffle_fields(shuffle_workspace *space, const nonet_subject *subject,
                           const nonet_shuffle_options *options) {
    for (size_t i = 0; i < subject->field_count; i++) {
        const char *value = subject->fields[i].value;
        space->fields[i] = subject->fields[i];
        if (strspn(value, ".0123456789") == NONET_CELLS && !value[NONET_CELLS]) {
            nonet_grid grid;
            for (int cell = 0; cell < NONET_CELLS; cell++) {
                grid.cells[cell] = value[cell] == '.' ? 0 : value[cell] - '0';
            }
            nonet_shuffle(&grid, options, &grid);
            nonet_write_line(&grid, space->grids[i]);
            space->fields[i].value = space->grids[i];
        }
    }
}

static void add_copy(const question *asked, const nonet_shuffle_options *options, bool has_marks) {
    const nonet_record *record = asked->record;
    nonet_grid givens;
    nonet_candidates shuffled;
    nonet_shuffle(&record->givens, options, &givens);
    if (has_marks) {
        nonet_shuffle_candidates(record->candidates, options, &shuffled);
    }
    const nonet_candidates *marks = has_marks ? &shuffled : NULL;
    output_format format = asked->arguments->format;
    add_kept_fields(asked);
    if (format == FORMAT_JSON) {
        nonet_json_shuffle(asked->out, asked->subject, &givens, marks);
    } else {
        add_marked_puzzle(asked->out, asked->arguments, &givens, marks);
    }
    if (format == FORMAT_CSV) {
        text_add(asked->out, ",");
        add_marked_puzzle(asked->out, asked->arguments, &record->givens,
                          has_marks ? record->candidates : NULL);
    }
    text_add(asked->out, is_board_format(format) ? "" : "\n");
}

static void answer_with_copies(const question *asked) {
    const shuffle_settings *settings = asked->settings;
    shuffle_workspace *space = asked->workspace;
    nonet_subject subject = *asked->subject;
    subject.fields = space->fields;
    question copy = *asked;
    copy.subject = &subject;
    bool has_marks = needs_marks(asked->record);
    nonet_shuffle_options options = {.size = sizeof options,
                                     .seed = settings->seed,
                                     .number = asked->first_number + asked->index};
    for (; options.copy < settings->copies; options.copy++) {
        shuffle_fields(space, asked->subject, &options);
        add_copy(&copy, &options, has_marks);
        reply_flush(asked->reply);
    }
}

static int run_shuffle(int argc, char **argv) {
    shuffle_settings settings = {.copies = 1};
    bool seeded = false;
    const option options[] = {
        {"number", 'n', "N", "print N copies of each puzzle (default 1)",
         .number = &settings.copies, .least = 1},
        {"seed", 0, "S", "the same number gives the same copies (default: drawn and reported)",
         .number = &settings.seed, .given = &seeded},
        {0},
    };
    arguments parsed = parse_arguments(&shuffle_command, options, argc, argv);
    settings.seed = seeded ? settings.seed : random_seed();
    job work = {.settings = &settings,
                .csv_header = "puzzle,original",
                .json_members = "candidates",
                .largest_chunk = LARGEST_CHUNK,
                .adds_own_fields = true,
                .create_workspace = create_workspace,
                .free_workspace = free,
                .answer = answer_with_copies};
    return answer_all(&work, &parsed);
}

const command shuffle_command = {
    .name = "shuffle",
    .summary = "disguise puzzles as random equivalent ones",
    .description =
        "Print random equivalent puzzles: digits renamed, lines, bands and stacks\n"
        "reordered, and half of them transposed. With --keep, a field that is a grid of\n"
        "81 characters, such as the solution, is shuffled to match.\n",
    .examples = "  nonet shuffle -n 10 --seed 1 puzzle.txt\n"
                "  nonet solve -f csv puzzles.txt | nonet shuffle -n 8 --keep -f csv\n",
    .takes = TAKES_USUAL | TAKES_KEEP,
    .run = run_shuffle,
};
