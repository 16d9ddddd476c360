/* The grid that counts in a reply, however that is written. */
#include "check/proposal/reply.h"
#include "check/proposal/verify.h"
#include "support/support.h"
#include "text/chars/span.h"

#include <stdio.h>
#include <stdlib.h>

/* `row` has an @ for each cell, and a # for its number. */
typedef struct layout {
    const char *before, *row, *between, *after;
} layout;

#define SPACED "@ @ @ @ @ @ @ @ @"
#define COMMAS "@, @, @, @, @, @, @, @, @"
#define BARS "| @ | @ | @ | @ | @ | @ | @ | @ | @ |"
#define THREE(text) text text text

static const layout layouts[] = {
    {"", "@@@@@@@@@", "", ""},
    {"It is ", "@@@@@@@@@", "", ". Done."},
    {"**", "@@@@@@@@@", "", "**"},
    {"Attempt 2 - `", "@@@@@@@@@", "", "`"},
    {"\\boxed{", "@@@@@@@@@", "", "}"},
    {"", "@@@@@@@@@", "/", ""},
    {"", SPACED, " ", "."},
    {"```text\n", "@@@@@@@@@", "\r\n", "\r\n```"},
    {"Here is the completed 9x9 grid: ", SPACED, "\n", "."},
    {"", SPACED, "\n\n", ""},
    {"", "- " SPACED, "\n", ""},
    {"", "#. " SPACED, "\n", ""},
    {"", "#) @@@@@@@@@", "\n", ""},
    {"", "**Row #:** " COMMAS " \xE2\x9C\x93", "\n", ""},
    {"", "Row # " SPACED " (sum 45)", "\n", ""},
    {"", "Row #: " SPACED, "; ", ""},
    {"", "**@** @ @ | @ [@] @ | *@* @ (@)", "\n------+------+------\n", ""},
    {"", "\x1b[1m@\x1b[0m @ @ @ @ @ @ @ \x1b[36m@\x1b[0m", "\n", ""},
    {"\xE2\x94\x8C\xE2\x94\x80\n", THREE("\xE2\x94\x82 @ @ @ "), "\n", ""},
    {"\xE7\xAD\x94\xE6\xA1\x88", THREE("@\xEF\xBC\x8C@\xEF\xBC\x8C@\xEF\xBC\x8C"), "\n", ""},
    {"| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|:-:|---|---|---|---|---|---|---|\n", BARS, "\n",
     ""},
    {"|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n", "| # " BARS, "\n|---|---|\n", ""},
    {"| | C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n|-|-|\n", "| **R#** " BARS, "\n", ""},
    {"[", "[" COMMAS "]", ", ", "]"},
    {"(", "(" COMMAS ")", ",\n", ")"},
    {"array([", "[" THREE("@. @. @. ") "]", "\n ", "])"},
    {"[", "[@.0, @.0, @.0, @.0, @.0, @.0, @.0, @.0, @.0]", ",", "]"},
    {"[\n", " [\n" THREE("  @,\n  \"@\",\n  @,\n") " ]", ",\n", "\n]"},
    {"[", "@, @, @, @,\n @, @, @, @, @", ", ", "]"},
    {"{", "\"row#\": [" COMMAS "]", ", ", "}"},
    {"{\"grid\": \"", SPACED, "\\n", "\", \"confidence\": 1}"},
    {"$$\\begin{array}{|*{9}{c|}}\\hline\n",
     "@ & @ & \\mathbf{@} & \\color{red}{@} & @ & @ & @ & @ & @", " \\\\ \\cline{1-9}\n",
     "\\end{array}$$"},
    {"\\begin{bmatrix}", "@&@&@&@&@&@&@&@&@", "\\\\", "\\end{bmatrix}"},
    {"<table>", "<tr>\n" THREE("<td>@</td>\n<td class=\"a1\">@</td><td>@</td>") "</tr>", "\n",
     "</table>"},
    {"     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n", "[#,] " SPACED, "\n", ""},
};
enum { LAYOUTS = sizeof layouts / sizeof *layouts };

static void add_grid(nonet_buffer *out, const layout *form, const nonet_grid *grid) {
    add_string(out, form->before);
    for (int row = 0, cell = 0; row < 9; row++) {
        add_string(out, row ? form->between : "");
        for (const char *at = form->row; *at; at++) {
            add_char(out, *at == '@' ? '0' + grid->cells[cell++] : *at == '#' ? '1' + row : *at);
        }
    }
    add_string(out, form->after);
}

static nonet_flaw flaw_of(const nonet_grid *puzzle, const char *reply) {
    nonet_verification result;
    assert_int_equal(nonet_verify(puzzle, NULL, reply, &result), NONET_OK);
    return result.flaw;
}

static void assert_flaw(const nonet_grid *puzzle, const char *reply, nonet_flaw flaw) {
    if (flaw_of(puzzle, reply) != flaw) {
        fail_msg("%s, not %s, for:\n%s", nonet_flaw_name(flaw_of(puzzle, reply)),
                 nonet_flaw_name(flaw), reply);
    }
}

/* With 1 to 9 along its first row, which then looks like a header. */
static nonet_grid in_order(nonet_grid grid) {
    uint8_t names[10] = {0};
    for (int cell = 0; cell < 9; cell++) {
        names[grid.cells[cell]] = cell + 1;
    }
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        grid.cells[cell] = names[grid.cells[cell]];
    }
    return grid;
}

static void the_last_grid_counts_in_every_layout(void **state) {
    (void)state;
    static const char *const remarks[] = {
        "",
        "\n",
        "\n\nEach row has the digits 1, 2, 3, 4, 5, 6, 7, 8, 9.",
        "\nChecks:\nRow 1: 1 2 3 4 5 6 7 8 9\nRow 2: 1 2 3 4 5 6 7 8 9\nand so on",
        "\n" THREE(THREE("Column 1: 1 2 3 4 5 6 7 8 9\n")),
        "\n\nBoxes:\n" THREE(THREE("1 2 3 4 5 6 7 8 9\n")),
        "\nThat took 1234 steps, from r1c1=5 to r9c9=9, on 2024-01-01."};
    uint64_t seed = 1;
    const nonet_grid none = {0};
    char text[8192];
    for (int trial = 0; trial < 3 * LAYOUTS * LAYOUTS; trial++) {
        nonet_grid right = random_solution(&seed);
        right = trial % 5 ? right : in_order(right);
        nonet_grid wrong = right;
        uint8_t *slip = &wrong.cells[random_below(&seed, NONET_CELLS)];
        *slip = *slip % 9 + 1;
        bool ends_right = trial % 3;
        nonet_buffer out = string_buffer(text, sizeof text);
        add_grid(&out, &layouts[trial / 3 / LAYOUTS], ends_right ? &wrong : &right);
        add_string(&out, "\nWait, let me try that again.\n");
        add_grid(&out, &layouts[trial / 3 % LAYOUTS], ends_right ? &right : &wrong);
        add_string(&out, remarks[random_below(&seed, sizeof remarks / sizeof *remarks)]);
        assert_flaw(&none, text, ends_right ? NONET_FLAW_NONE : NONET_FLAW_CLASH);
    }
}

#define TOP "534678912\n672195348\n198342567\n859761423\n"
#define BOTTOM "713924856\n961537284\n287419635\n345286179\n"
#define RIGHT TOP "426853791\n" BOTTOM
#define WRONG TOP "426853719\n" BOTTOM

static void tags_and_damage_decide(void **state) {
    (void)state;
    static const struct {
        const char *reply;
        nonet_flaw flaw;
    } cases[] = {
        {NULL, NONET_FLAW_MISSING},
        {"[]", NONET_FLAW_MISSING},
        {"I cannot solve this 9x9 puzzle.", NONET_FLAW_MISSING},
        {"5.34679E+80", NONET_FLAW_LENGTH},
        {"<answer>" RIGHT "</answer>" WRONG, NONET_FLAW_NONE},
        {"<ANSWER>" WRONG "</ANSWER>" RIGHT, NONET_FLAW_CLASH},
        {"<answer>" WRONG "</answer><final_answer>" RIGHT "</final_answer>", NONET_FLAW_NONE},
        {"<answer>" RIGHT "</answer> in <answer></answer> tags", NONET_FLAW_NONE},
        {RIGHT "<answer>no idea</answer>", NONET_FLAW_MISSING},
        {"use <answer> tags\n" RIGHT "<answer>no idea</answer>", NONET_FLAW_MISSING},
        {RIGHT "<answer>" TOP, NONET_FLAW_MISSING},
        {WRONG "<answer>" RIGHT, NONET_FLAW_NONE},
        {RIGHT "</answer>" WRONG, NONET_FLAW_NONE},
        {"<think>" WRONG "</think>" RIGHT, NONET_FLAW_NONE},
        {WRONG RIGHT, NONET_FLAW_NONE},
        {RIGHT "\n" WRONG, NONET_FLAW_CLASH},
        {RIGHT "So:\n" TOP BOTTOM, NONET_FLAW_LENGTH},
        {RIGHT "345286179", NONET_FLAW_LENGTH},
        {"345286179\n" RIGHT, NONET_FLAW_LENGTH},
        {RIGHT "So:\n" TOP "42685379\n1" BOTTOM, NONET_FLAW_LENGTH},
        {RIGHT "So:\n" TOP "5 4 2 6 8 5 3 7 9 1\n" BOTTOM, NONET_FLAW_LENGTH},
        {RIGHT "So:\n" TOP "4 2 6 a 5 3 7 9 1\n" BOTTOM, NONET_FLAW_CHARACTER},
        {RIGHT "So:\n" TOP "4268537..\n" BOTTOM, NONET_FLAW_EMPTY},
        {TOP "4 2 6 - 5 * 7 9 1\n" BOTTOM, NONET_FLAW_EMPTY},
        {TOP "| 4 | 2 |   | 8 | 5 | 3 | 7 | 9 | 1 |\n" BOTTOM, NONET_FLAW_EMPTY},
        {RIGHT "\"notes\": [" THREE(THREE(THREE(THREE("\"\",")))) "]", NONET_FLAW_NONE},
        {TOP "4 2 6 . 5 . . . .\n" BOTTOM, NONET_FLAW_EMPTY},
        {TOP "[\"4\", \"2\", \".\", \"\", \"5\", '', '.', \"9\", \"\"]\n" BOTTOM, NONET_FLAW_EMPTY},
        {TOP "[4, 2, 6, null, 5, 3, 7, 9, -1]\n" BOTTOM, NONET_FLAW_EMPTY},
        {TOP "\xEF\xBC\x94\xEF\xBC\x92 6 8 5 3 7 9 1\n" BOTTOM, NONET_FLAW_NONE},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_flaw(&(nonet_grid){0}, cases[i].reply, cases[i].flaw);
    }
}

/* Sentences are passed over in blocks, so a row is tried at every distance from their start. */
static void a_row_is_found_after_any_sentence(void **state) {
    (void)state;
    static const char sentence[] =
        "Looking at line 5, only r5c5 = 4 is left, and so (as you say) 1, 4 and 7 go "
        "in the others, which gives";
    static const char *const starts[] = {": 534678912", " 5 3 4 6 7 8 9 1 2",
                                         " [5,3,4,6,7,8,9,1,2]", "\n534678912", ": 5346789"};
    for (int length = 2; length < (int)sizeof sentence; length++) {
        for (int i = 0; i < 5 && is_letter(sentence[length - 1]) && is_letter(sentence[length - 2]);
             i++) {
            char text[512];
            snprintf(text, sizeof text, WRONG "%.*s%s\n%s%s", length, sentence, starts[i],
                     &(RIGHT)[10], sentence);
            assert_flaw(&(nonet_grid){0}, text, i < 4 ? NONET_FLAW_NONE : NONET_FLAW_LENGTH);
        }
    }
}

static void every_size_is_found(void **state) {
    (void)state;
    static const char *const spellings[] = {"%c", "%c ", "[%c]", "%d ", "%d,"};
    for (int size = 4; size <= NONET_MAX_SIZE; size++) {
        for (int form = 0; form < 10; form++) {
            char text[4096];
            char *at = text + sprintf(text, "I think A is right:\n");
            uint8_t cells[NONET_MAX_CELLS];
            for (int cell = 0; cell < size * size; cell++) {
                int digit = cells[cell] = (cell / size + cell) % size + 1;
                at += sprintf(at, spellings[form % 5],
                              form % 5 < 3 ? ".123456789ABCDEFGHIJKLMNOP"[digit] : digit);
                at += sprintf(at, form < 5 && cell % size == size - 1 ? "\n" : "%s", "");
            }
            proposal found;
            nonet_find_proposal((span){text, at}, size, &found);
            assert_int_equal(found.count, size * size);
            assert_memory_equal(found.cells, cells, size * size);
        }
    }
}

/* For the sanitizers, which see a read past a text that has no terminator. */
static void any_text_is_safe(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "1", "1 ",         "123456789", "\n",       "[",         "]",    "|",           ",", "-",
        "*", "\\",         "\\begin{",  "<",        ">",         "x",    ".",           " ", "\x1b",
        "a", "and so on ", "<tr>",      "<answer>", "</answer>", "\xE2", "\xE2\x94\x82"};
    uint64_t seed = 2;
    for (int trial = 0; trial < 3000; trial++) {
        nonet_buffer out = {0};
        int kinds = 1 + random_below(&seed, sizeof pieces / sizeof *pieces);
        for (int left = 1 + random_below(&seed, trial % 20 ? 150 : 3000); left > 0; left--) {
            add_string(&out, pieces[random_below(&seed, kinds)]);
        }
        char *text = malloc(out.size + 1);
        add_char(&out, '1');
        memcpy(text, out.bytes, out.size);
        int size = 4 + random_below(&seed, 22);
        proposal found;
        nonet_find_proposal((span){text, text + out.size}, size, &found);
        for (int cell = 0; found.count == size * size && cell < found.count; cell++) {
            assert_true(found.cells[cell] <= size || found.cells[cell] == STRAY);
        }
        free(text);
        nonet_buffer_free(&out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_grid_counts_in_every_layout),
        cmocka_unit_test(tags_and_damage_decide),
        cmocka_unit_test(a_row_is_found_after_any_sentence),
        cmocka_unit_test(every_size_is_found),
        cmocka_unit_test(any_text_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
