/* The shapes that rules are drawn with. */
#include "support/support.h"

#include <stdio.h>
#include <string.h>

static nonet_request *request;

/* Of an empty 6x6 with these rules, which are JSON with ' for ". */
static const nonet_value *drawing_of(const char *rules, const char *all) {
    char text[2048];
    snprintf(text, sizeof text, "{'size':6,'box':[2,3],'puzzle':'%s','rules':[%s]}",
             "....................................", rules);
    for (char *quote; (quote = strchr(text, '\''));) {
        *quote = '"';
    }
    nonet_sudoku *sudoku = nonet_sudoku_create();
    assert_int_equal(nonet_sudoku_read(sudoku, text, strlen(text), NULL), NONET_OK);
    nonet_request_start(request, "drawing");
    nonet_request_set(request, "all", all);
    const nonet_value *drawing = nonet_result_data(nonet_ask(request, sudoku, NULL));
    nonet_sudoku_free(sudoku);
    return drawing;
}

/* Every number and text in it, with spaces between. */
static void flatten(const nonet_value *value, char *out, size_t room) {
    if (*value->text && strcmp(value->name, "type") != 0) {
        size_t used = strlen(out);
        snprintf(out + used, room - used, "%s%s", used ? " " : "", value->text);
    }
    for (size_t i = 0; i < value->count; i++) {
        flatten(&value->items[i], out, room);
    }
}

static const char *flat(const nonet_value *value) {
    static char text[4096];
    *text = '\0';
    flatten(value, text, sizeof text);
    return text;
}

static const nonet_value *part(const nonet_value *drawing, size_t shape, const char *name) {
    const nonet_value *shapes = nonet_member(drawing, "shapes");
    assert_true(shape < shapes->count);
    return nonet_member(&shapes->items[shape], name);
}

static void a_cage_is_outlined_inside_its_cells_with_its_sum_in_the_first(void **state) {
    (void)state;
    const nonet_value *drawing =
        drawing_of("{'type':'cage','cells':['r3c3','r3c2','r2c3'],'sum':9}", NULL);
    assert_string_equal(flat(part(drawing, 0, "lines")),
                        "2.92 1.08 2.92 2.92 1.08 2.92 1.08 2.08 2.08 2.08 2.08 1.08");
    assert_string_equal(part(drawing, 1, "text")->text, "9");
    assert_int_equal((int)part(drawing, 1, "x")->number, 2);
    assert_int_equal((int)part(drawing, 1, "y")->number, 1);
    assert_string_equal(flat(nonet_member(drawing, "margin")), "0 0 0 0");
}

static void the_pieces_of_a_cage_share_a_letter(void **state) {
    (void)state;
    const nonet_value *drawing = drawing_of("{'type':'cage','cells':['r1c1','r2c2'],'sum':7},"
                                            "{'type':'cage','cells':['r5c1','r5c6']}",
                                            NULL);
    assert_int_equal(part(drawing, 0, "lines")->count, 2);
    assert_string_equal(part(drawing, 1, "text")->text, "7a");
    assert_string_equal(part(drawing, 2, "text")->text, "a");
    assert_string_equal(part(drawing, 4, "text")->text, "b");
}

static void clues_outside_get_room_and_never_share_a_place(void **state) {
    (void)state;
#define ROW "'cells':['r1c1','r1c2','r1c3','r1c4','r1c5','r1c6']"
    const nonet_value *drawing =
        drawing_of("{'type':'sandwich'," ROW ",'sum':5},{'type':'skyscraper'," ROW ",'count':2},"
                   "{'type':'little-killer','cells':['r6c2','r5c1'],'sum':4}",
                   NULL);
    assert_string_equal(flat(nonet_member(drawing, "margin")), "0 0 0.8 1.6");
    assert_true(part(drawing, 2, "y")->number > 6 && part(drawing, 2, "x")->number > 2);
    assert_string_equal(part(drawing, 3, "x")->text, "-0.4");
    assert_true(part(drawing, 5, "x")->number == -1.2);
}

static void two_marks_on_one_edge_lie_apart(void **state) {
    (void)state;
    const nonet_value *drawing = drawing_of("{'type':'white-dot','cells':['r1c1','r1c2']},"
                                            "{'type':'v','cells':['r1c2','r1c1']}",
                                            NULL);
    assert_true(part(drawing, 0, "x")->number == 1 && part(drawing, 1, "x")->number == 1);
    assert_true(part(drawing, 0, "y")->number != part(drawing, 1, "y")->number);
}

/* Outside clues are told apart only where a puzzle mixes them. */
static void every_type_has_its_words_and_a_look_of_its_own(void **state) {
    (void)state;
    const nonet_value *key = nonet_member(
        drawing_of("{'type':'sandwich'," ROW ",'sum':5},{'type':'x-sum'," ROW ",'sum':6}", "true"),
        "key");
    static char looks[33][4096];
    int blank = 0;
    assert_int_equal(key->count, 33);
    for (size_t i = 0; i < key->count; i++) {
        assert_true(strlen(nonet_member(&key->items[i], "text")->text) > 20);
        flatten(nonet_member(&key->items[i], "shapes"), looks[i], sizeof looks[i]);
        blank += !*looks[i];
        for (size_t j = 0; *looks[i] && j < i; j++) {
            assert_string_not_equal(looks[i], looks[j]);
        }
    }
    assert_int_equal(blank, 5); /* the rules that have no cells */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cage_is_outlined_inside_its_cells_with_its_sum_in_the_first),
        cmocka_unit_test(the_pieces_of_a_cage_share_a_letter),
        cmocka_unit_test(clues_outside_get_room_and_never_share_a_place),
        cmocka_unit_test(two_marks_on_one_edge_lie_apart),
        cmocka_unit_test(every_type_has_its_words_and_a_look_of_its_own),
    };
    request = nonet_request_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    nonet_request_free(request);
    return failures;
}
