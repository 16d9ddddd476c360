#include "commands/commands.h"
#include "pipeline/answer.h"

/* As pencil marks, which read back. */
static void add_marks(const question *asked, nonet_form form) {
    const nonet_value *cells = member(asked, "candidates");
    uint32_t marks[NONET_MAX_CELLS] = {0};
    for (size_t cell = 0; cell < cells->count; cell++) {
        for (const char *at = cells->items[cell].text; *at; at++) {
            marks[cell] |= 1u << (*at <= '9' ? *at - '1' : *at - 'A' + 9);
        }
    }
    nonet_view view = nonet_sudoku_view(asked->result->sudoku);
    view.marks = marks;
    nonet_sudoku *marked = allocated(nonet_sudoku_create());
    if (nonet_sudoku_copy(marked, asked->result->sudoku) != NONET_OK ||
        nonet_sudoku_set(marked, &view) != NONET_OK) {
        fail("out of memory");
    }
    add_form(asked->out, marked, NULL, form);
    nonet_sudoku_free(marked);
}

static bool is_found(const question *asked) {
    return asked->result->status == NONET_UNIQUE || asked->result->status == NONET_MULTIPLE;
}

/* The words that follow the cells of a line, or the lines that stand above those of a sheet.
 * Without them the next command would take the candidates for a classic puzzle's. */
static void add_rules(const question *asked, nonet_form form) {
    if (nonet_sudoku_view(asked->result->sudoku).rule_count == 0) {
        return;
    }
    nonet_buffer puzzle = {0};
    add_form(&puzzle, asked->result->sudoku, NULL, form);
    const char *at = text_string(&puzzle);
    if (form == NONET_FORM_LINE) {
        text_add(asked->out, at + strcspn(at, " "));
    }
    for (; strncmp(at, "rules:", strlen("rules:")) == 0; at += strcspn(at, "\n") + 1) {
        text_add_bytes(asked->out, at, strcspn(at, "\n") + 1);
    }
    nonet_buffer_free(&puzzle);
}

static void add_line(const question *asked) {
    add_template(asked, is_found(asked) ? "{candidates}" : "{puzzle}");
    if (is_found(asked)) {
        add_rules(asked, NONET_FORM_LINE);
    }
    add_unusual_status(asked);
}

static void add_row(const question *asked) {
    add_template(asked, is_found(asked) ? "{puzzle},{status},{candidates}" : "{puzzle},{status},");
}

static void add_sheet(const question *asked) {
    const nonet_value *cells = member(asked, "candidates");
    size_t size = (size_t)nonet_sudoku_view(asked->result->sudoku).size;
    for (size_t cell = 0; cell < cells->count; cell++) {
        text_printf(asked->out, "%s%c", cells->items[cell].text, (cell + 1) % size ? ',' : '\n');
    }
}

static void add_board(const question *asked) {
    if (!is_found(asked)) {
        add_rows(asked->out, asked->arguments, asked->result->sudoku, NULL);
    } else if (asked->arguments->format == FORMAT_SHEET) {
        add_rules(asked, NONET_FORM_SHEET);
        add_sheet(asked);
    } else {
        add_marks(asked, NONET_FORM_MARKS_GRID);
    }
    add_unusual_status(asked);
}

static int run_candidates(int argc, char **argv) {
    arguments parsed = parse_arguments(&candidates_command, NULL, argc, argv);
    job work = {.forms = {"puzzle,status,candidates", .line = add_line, .board = add_board,
                          .csv = add_row}};
    return answer_all(&work, &parsed);
}

const command candidates_command = {
    .name = "candidates",
    .summary = "find the digits that each cell can still have",
    .description = "Print, for each cell, the digits that it has in some solution, however many\n"
                   "solutions there are. This shows a setter where an unfinished puzzle is still\n"
                   "open. One with no solution is printed as it came, with 'unsolvable'.\n",
    .examples = "  nonet candidates --format grid puzzle.txt\n"
                "  nonet candidates --format json puzzles.txt\n",
    .takes = TAKES_USUAL | TAKES_TIMEOUT | TAKES_KEEP,
    .run = run_candidates,
};
