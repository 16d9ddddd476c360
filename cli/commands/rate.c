#include "commands/commands.h"
#include "commands/reasoning.h"
#include "shared/format.h"

/* A rating as the output shows it. */
typedef struct {
    const nonet_rating *rating; /* NULL for an improper puzzle */
    const char *status, *level, *technique;
    bool start_is_bound; /* EP and ED are unfinished too */
} verdict;

static void add_ratings(text *out, const verdict *found, const char *between) {
    const nonet_rating *rating = found->rating;
    const int values[] = {rating->er, rating->ep, rating->ed};
    for (int i = 0; i < 3; i++) {
        text_add(out, i ? between : "");
        add_tenths(out, values[i]);
        text_add(out, (i ? found->start_is_bound : rating->lower_bound) ? "+" : "");
    }
}

/* The fields after the puzzle. */
static void add_fields(text *out, const verdict *found, const char *between) {
    if (!found->rating) {
        text_add(out, found->status);
        return;
    }
    add_ratings(out, found, "/");
    text_add(out, between);
    text_add(out, found->level);
    text_add(out, between);
    text_add(out, found->technique);
}

static void add_csv(text *out, const verdict *found) {
    text_printf(out, ",%s,", found->status);
    if (found->rating) {
        add_ratings(out, found, ",");
        text_printf(out, ",%s,%s\n", found->level, found->technique);
    } else {
        text_add(out, ",,,,\n");
    }
}

static void add_json(text *out, const verdict *found) {
    const nonet_rating *rating = found->rating;
    text_printf(out, ",\"status\":\"%s\"", found->status);
    if (rating) {
        text_add(out, ",\"er\":");
        add_tenths(out, rating->er);
        text_add(out, ",\"ep\":");
        add_tenths(out, rating->ep);
        text_add(out, ",\"ed\":");
        add_tenths(out, rating->ed);
        text_printf(out, ",\"level\":\"%s\",\"technique\":\"%s\",\"lower_bound\":%s", found->level,
                    found->technique, rating->lower_bound ? "true" : "false");
    }
    text_add(out, "}\n");
}

static void add_verdict(const question *asked, const verdict *found) {
    text *out = asked->out;
    if (asked->arguments->format == FORMAT_JSON) {
        add_json_puzzle(out, asked->givens);
        add_json(out, found);
    } else if (asked->arguments->format == FORMAT_CSV) {
        add_line(out, asked->givens);
        add_csv(out, found);
    } else if (is_board_format(asked->arguments->format)) {
        text remark = {0};
        add_fields(&remark, found, ", ");
        text_add_bytes(&remark, "", 1);
        add_board(out, asked->arguments, asked->givens, NULL, remark.bytes);
        text_free(&remark);
    } else {
        add_line(out, asked->givens);
        text_add(out, "\t");
        add_fields(out, found, "\t");
        text_add(out, "\n");
    }
}

static int count_empty(const nonet_grid *grid) {
    int count = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        count += !grid->cells[cell];
    }
    return count;
}

static void answer_with_rating(const question *asked) {
    patience timer;
    nonet_rate_options options = {
        .size = sizeof options,
        .marks = asked->candidates,
        .stop = start_patience(&timer, asked, *(const double *)asked->settings)};
    nonet_status status =
        has_dead_cell(asked) ? NONET_UNSOLVABLE
                             : nonet_rate(asked->workspace, asked->givens, &options, &timer.rating);
    const nonet_rating *rating = timer.rating;
    verdict found = {.rating = rating, .status = report_status(asked, status)};
    if (rating) {
        found.level = nonet_level_name(nonet_level_of(rating->er));
        found.technique = *rating->technique ? rating->technique : "none";
    }
    if (rating && rating->lower_bound) {
        found.technique = found.status;
        found.start_is_bound = rating->empty_cells == count_empty(asked->givens);
    }
    add_verdict(asked, &found);
}

static int run_rate(int argc, char **argv) {
    double seconds = 0;
    const option options[] = {timeout_option(&seconds), {0}};
    arguments parsed = parse_arguments(&rate_command, options, argc, argv);
    job work = {.settings = &seconds,
                .csv_header = "puzzle,status,er,ep,ed,level,technique",
                .largest_share = 1024,
                .create_workspace = create_logic,
                .free_workspace = free_logic,
                .answer = answer_with_rating};
    return answer_all(&work, &parsed);
}

const command rate_command = {
    .name = "rate",
    .summary = "rate how hard puzzles are",
    .description =
        "Print each puzzle with its ER/EP/ED, its level and its hardest technique, on the\n"
        "scale of Sudoku Explainer 1.2.1. ER rates the hardest step, EP the hardest up to\n"
        "the first digit, and ED the first step. The levels are easy (ER below 1.5),\n"
        "medium (2.5), hard (4.2), expert (6.5) and extreme. A rating that --timeout cuts\n"
        "short is a lower bound, and is marked with a plus: 9.5+.\n",
    .examples = "  nonet rate puzzles.txt\n"
                "  nonet rate --timeout 2 --format csv puzzles.txt\n",
    .takes = TAKES_ALL,
    .run = run_rate,
};
