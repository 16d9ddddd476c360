#include "commands/commands.h"
#include "commands/reasoning.h"
#include "pipeline/format.h"
#include "system/timeout.h"

/* A puzzle's description, and the result of the call that gave it. */
typedef struct {
    nonet_status status;
    nonet_description facts;
} table_row;

static void add_grid_or(nonet_buffer *out, bool is_known, const nonet_grid *grid,
                        const char *otherwise) {
    if (is_known) {
        add_line(out, grid);
    } else {
        text_add(out, otherwise);
    }
}

static const char *level_of(const nonet_rating *rating) {
    return nonet_level_name(nonet_level_of(rating->er));
}

static void add_csv(nonet_buffer *out, const table_row *row) {
    const nonet_description *facts = &row->facts;
    text_printf(out, ",%s,", nonet_answer_status(row->status));
    add_grid_or(out, facts->has_solution, &facts->solution, "");
    text_printf(out, ",%d,", facts->givens);
    if (facts->rating) {
        add_ratings(out, facts->rating, ",");
    }
    text_printf(out, ",%s,", facts->rating ? level_of(facts->rating) : ",,");
    add_grid_or(out, facts->has_canonical, &facts->canonical, "");
    text_printf(out, ",%s,%s\n",
                facts->rating ? nonet_rating_technique(row->status, facts->rating) : "",
                facts->symmetry);
}

static void add_fields(nonet_buffer *out, const table_row *row) {
    const nonet_description *facts = &row->facts;
    text_add(out, "\t");
    add_grid_or(out, facts->has_solution, &facts->solution, "-");
    text_printf(out, "\t%d\t%s", facts->givens, facts->rating ? "" : "-");
    if (facts->rating) {
        add_ratings(out, facts->rating, "/");
    }
    text_printf(out, "\t%s\t",
                facts->rating ? level_of(facts->rating) : nonet_answer_status(row->status));
    add_grid_or(out, facts->has_canonical, &facts->canonical, "-");
    text_add(out, "\n");
}

static void add_remarks(nonet_buffer *out, const table_row *row) {
    const nonet_description *facts = &row->facts;
    text_printf(out, "# %s, %d given%s, symmetry: %s\n", nonet_answer_status(row->status),
                facts->givens, facts->givens == 1 ? "" : "s", facts->symmetry);
    if (facts->rating) {
        text_add(out, "# ");
        add_ratings(out, facts->rating, "/");
        text_printf(out, ", %s, %s\n", level_of(facts->rating),
                    nonet_rating_technique(row->status, facts->rating));
    }
    text_add(out, "# solution  ");
    add_grid_or(out, facts->has_solution, &facts->solution, "-");
    text_add(out, "\n# canonical ");
    add_grid_or(out, facts->has_canonical, &facts->canonical, "-");
    text_add(out, "\n\n");
}

static void answer_with_description(const question *asked) {
    const nonet_grid *puzzle = &asked->record->givens;
    time_limit timer;
    nonet_describe_options options = {.size = sizeof options,
                                      .marks = asked->record->candidates,
                                      .stop = start_time_limit(&timer, asked->arguments->timeout)};
    table_row row;
    row.status = nonet_describe_puzzle(asked->workspace, puzzle, &options, &row.facts);
    report_status(asked, row.status);
    output_format format = asked->arguments->format;
    if (format == FORMAT_JSON) {
        nonet_json_describe(asked->out, asked->subject, row.status, &row.facts);
        text_add(asked->out, "\n");
    } else if (is_board_format(format)) {
        add_rows(asked->out, asked->arguments, puzzle, NULL);
        add_remarks(asked->out, &row);
    } else {
        add_line(asked->out, puzzle);
        (format == FORMAT_CSV ? add_csv : add_fields)(asked->out, &row);
    }
}

static int run_describe(int argc, char **argv) {
    arguments parsed = parse_arguments(&describe_command, NULL, argc, argv);
    job work = {.csv_header =
                    "puzzle,status,solution,givens,er,ep,ed,level,canonical,technique,symmetry",
                .json_members = "lower_bound",
                .largest_chunk = 1024,
                .create_workspace = create_logic,
                .free_workspace = free_logic,
                .answer = answer_with_description};
    return answer_all(&work, &parsed);
}

const command describe_command = {
    .name = "describe",
    .summary = "make a table of puzzles, solutions and ratings",
    .description =
        "Print each puzzle with its solution, its number of givens, its ER/EP/ED, its\n"
        "level and its canonical form. An improper puzzle has 'multiple' or 'unsolvable'\n"
        "for a level. CSV and JSON add the hardest technique and the givens' symmetry.\n",
    .examples = "  nonet describe puzzle.txt\n"
                "  nonet describe --keep --format csv puzzles.txt -o table.csv\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_describe,
};
