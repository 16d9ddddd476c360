/* The parsers of one JSON value and of one XML element. */
#include "support/support.h"
#include "text/syntax/tree.h"

#include <stdlib.h>

typedef parsed parser(tree *, span);

static void draw(nonet_buffer *out, const node *self) {
    buffer_add(out, self->name.at, length_of(self->name));
    add_char(out, "0FT#$[{"[self->kind]);
    span text = nonet_text_of(self);
    buffer_add(out, text.at, length_of(text));
    int count = 0;
    FOR_CHILDREN(child, self) {
        add_string(out, count++ ? " " : "");
        draw(out, child);
    }
    assert_int_equal(count, self->count);
    add_string(out, self->kind >= NODE_LIST ? ")" : "");
}

static const struct {
    parser *parse;
    const char *text, *drawn;
} samples[] = {
    {nonet_parse_json, "{\"a\": [1, -2.5e3, \"x\"], \"b\": {}, \"c\": null, \"d\": true}",
     "{a[#1 #-2.5e3 $x) b{) c0 dT)"},
    {nonet_parse_json, "[\"a\\n\\\"\\u00e9\\ud83d\\ude00\", \"\\ud83d\\q\", \"\xFF\"]",
     "[$a\n\"\xC3\xA9\xF0\x9F\x98\x80 $\xEF\xBF\xBD\\q $\xFF)"},
    {nonet_parse_json, "{'a': (None, False,), 1: array([np.int64(5)], dtype=int8)}",
     "{a[0 F) 1[#5))"},
    {nonet_parse_json, "{a: /* b */ [5,,7], // c\n d: [1 2], e: array([1]).T, f: g(1, [2])}",
     "{a[#5 0 #7) d[#1 2) e#array([1]).T f#g(1, [2]))"},
    {nonet_parse_xml,
     "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c'>]><a x='1&#10;&amp;&b;'><!-- > --><b/>"
     "<c> d </c>e<f><![CDATA[<g>]]></f></a >",
     "a{x$1\n&&b; b$ c$d $e f$<g>)"},
};
enum { SAMPLES = sizeof samples / sizeof *samples };

static void samples_give_their_trees(void **state) {
    (void)state;
    tree made = {0};
    for (int i = 0; i < SAMPLES; i++) {
        char drawn[200];
        nonet_buffer out = string_buffer(drawn, sizeof drawn);
        span text = span_of(samples[i].text);
        assert_int_equal(samples[i].parse(&made, text), PARSED);
        assert_ptr_equal(made.end, text.end);
        draw(&out, root_of(&made));
        assert_string_equal(drawn, samples[i].drawn);
    }
    nonet_free_tree(&made);
}

static void a_value_cut_anywhere_asks_for_more(void **state) {
    (void)state;
    tree made = {0};
    for (int i = 0; i < SAMPLES; i++) {
        for (size_t size = 1; size < strlen(samples[i].text); size++) {
            char *text = memcpy(malloc(size), samples[i].text, size);
            if (samples[i].parse(&made, (span){text, text + size}) != PARSED_CUT) {
                fail_msg("%.*s: %s", (int)size, text, made.fault);
            }
            free(text);
        }
    }
    nonet_free_tree(&made);
}

static void faults_and_limits_are_told(void **state) {
    (void)state;
    static const char *const malformed[] = {
        "{\"a\": \"b\n\"}", "{\"a\" 1}", "{\"a\": 1\n{\"a\": 1}", "[1}", "<a></b>", "<a b></a>"};
    tree made = {0};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        parser *parse = *malformed[i] == '<' ? nonet_parse_xml : nonet_parse_json;
        assert_int_equal(parse(&made, span_of(malformed[i])), PARSED_MALFORMED);
        assert_non_null(made.fault);
    }
    static const char *const openers[] = {"[", "<a>", "array(", ","};
    for (int i = 0; i < 4; i++) {
        nonet_buffer text = {0};
        add_string(&text, i == 3 ? "[" : "");
        for (int left = i == 3 ? MOST_NODES : DEEPEST_TREE + 1; left > 0; left--) {
            add_string(&text, openers[i]);
        }
        assert_int_equal((i == 1 ? nonet_parse_xml : nonet_parse_json)(&made, span_in(&text)),
                         PARSED_LIMIT);
        nonet_buffer_free(&text);
    }
    nonet_free_tree(&made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_give_their_trees),
        cmocka_unit_test(a_value_cut_anywhere_asks_for_more),
        cmocka_unit_test(faults_and_limits_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
