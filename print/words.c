#include "words.h"

#include "system/text.h"
#include "text.h"

#include <glib.h>

enum { MOST_PLACEHOLDERS = 3, LONGEST_WORD = 1000 };

static const struct {
    const char *key, *text;
    const char *placeholders[MOST_PLACEHOLDERS];
} built_in[WORDS] = {
    {"easy", "Easy", {0}},
    {"medium", "Medium", {0}},
    {"hard", "Hard", {0}},
    {"expert", "Expert", {0}},
    {"extreme", "Extreme", {0}},
    [WORD_PUZZLE] = {"puzzle", "Puzzle {n}", {"{n}"}},
    [WORD_PUZZLES] = {"puzzles", "Puzzles", {0}},
    [WORD_PUZZLE_RANGE] = {"puzzle-range", "Puzzles {first}–{last}", {"{first}", "{last}"}},
    [WORD_ANSWERS] = {"answers", "Answers", {0}},
    [WORD_ANSWER_ON_PAGE] = {"answer-on-page", "Answer on page {n}", {"{n}"}},
    [WORD_ANSWERS_ON_PAGE] = {"answers-on-page", "Answers on page {n}", {"{n}"}},
    [WORD_ANSWERS_ON_PAGES] = {"answers-on-pages",
                               "Answers on pages {first}–{last}",
                               {"{first}", "{last}"}},
    [WORD_TITLE] = {"title", "Sudoku", {0}},
    [WORD_SUMMARY] = {"summary",
                      "{n} puzzles, {easiest} to {hardest}",
                      {"{n}", "{easiest}", "{hardest}"}},
    [WORD_CONTENTS] = {"contents", "Contents", {0}},
    [WORD_RULES] = {"rules", "How to play", {0}},
    [WORD_RULES_GOAL] = {"rules-goal",
                         "Fill the empty cells so that every row, every column and every box of "
                         "three by three holds each digit from 1 to 9 once.",
                         {0}},
    [WORD_RULES_METHOD] = {"rules-method",
                           "Each puzzle has one solution, and reasoning will find it. Look for a "
                           "digit with only one place left in a box, a row or a column.",
                           {0}},
    [WORD_RULES_EXAMPLE] = {"rules-example", "Here are a finished row, column and box.", {0}},
    [WORD_RULES_GOAL_MIXED] =
        {"rules-goal-mixed",
         "Fill the empty cells so that nothing repeats in a row, a column or a box. Any further "
         "rules are stated with the puzzles that have them.",
         {0}},
    [WORD_RULES_GRID] = {"rules-grid",
                         "Put each of {symbols} once in every row, column and box.",
                         {"{symbols}"}},
    [WORD_RULES_GRID_NO_BOXES] = {"rules-grid-no-boxes",
                                  "Put each of {symbols} once in every row and column.",
                                  {"{symbols}"}},
    [WORD_CLASSIC] = {"classic", "Classic", {0}},
    [WORD_KROPKI] = {"kropki", "Kropki", {0}},
    [WORD_XV] = {"xv", "XV", {0}},
    [WORD_NAME] = {"name", "Name", {0}},
};

const char *word(const wording *words, word_id id) {
    return words->replaced[id] ? words->replaced[id] : built_in[id].text;
}

char *rule_words(const wording *words, const nonet_value *item) {
    const char *own =
        words->rules ? g_hash_table_lookup(words->rules, nonet_member(item, "type")->text) : NULL;
    return own ? g_strdup(own)
               : g_strconcat(nonet_member(item, "name")->text, ": ",
                             nonet_member(item, "text")->text, NULL);
}

/* Which of a word's placeholders starts here, or -1. */
static int placeholder_at(word_id id, const char *at) {
    for (int i = 0; i < MOST_PLACEHOLDERS && built_in[id].placeholders[i]; i++) {
        if (g_str_has_prefix(at, built_in[id].placeholders[i])) {
            return i;
        }
    }
    return -1;
}

char *word_with_texts(const wording *words, word_id id, const char *const texts[]) {
    GString *filled = g_string_new("");
    for (const char *at = word(words, id); *at;) {
        int placeholder = placeholder_at(id, at);
        if (placeholder < 0) {
            g_string_append_c(filled, *at++);
        } else {
            g_string_append(filled, texts[placeholder]);
            at += strlen(built_in[id].placeholders[placeholder]);
        }
    }
    return g_string_free(filled, FALSE);
}

char *word_with_numbers(const wording *words, word_id id, uint64_t first, uint64_t second) {
    char digits[2][NUMBER_SIZE];
    g_snprintf(digits[0], sizeof digits[0], "%" G_GUINT64_FORMAT, first);
    g_snprintf(digits[1], sizeof digits[1], "%" G_GUINT64_FORMAT, second);
    return word_with_texts(words, id, (const char *[MOST_PLACEHOLDERS]){digits[0], digits[1], ""});
}

/* A lost number would go unnoticed until the book came back from the press. */
static void check_placeholders(word_id id, const char *text, const char *path, int line) {
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        if (placeholder_at(id, brace) < 0) {
            fail("%s:%d: '%s' has only the places in braces that '%s' has", path, line,
                 built_in[id].key, built_in[id].text);
        }
    }
    const char *needed = built_in[id].placeholders[0];
    if (needed && *text && id != WORD_SUMMARY && !strstr(text, needed)) {
        fail("%s:%d: '%s' needs %s where its number goes, as in '%s'", path, line, built_in[id].key,
             needed, built_in[id].text);
    }
}

/* Words that are left as listed stay the library's, which suits them to each puzzle. */
static bool replace_rule(wording *words, const char *name, const char *text,
                         const nonet_value *rules) {
    for (size_t i = 0; g_str_has_prefix(name, "rule-") && i < rules->count; i++) {
        const char *type = nonet_member(&rules->items[i], "type")->text;
        if (g_ascii_strcasecmp(name + strlen("rule-"), type) == 0) {
            g_hash_table_remove(words->rules, type);
            char *listed = rule_words(words, &rules->items[i]);
            if (strcmp(listed, text) != 0) {
                g_hash_table_insert(words->rules, g_strdup(type), g_strdup(text));
            }
            g_free(listed);
            return true;
        }
    }
    return false;
}

static void replace_word(wording *words, char *entry, const nonet_value *rules, const char *path,
                         int line) {
    char *equals = strchr(entry, '=');
    if (!equals) {
        fail("%s:%d: a line should read like 'answers = Lösungen'", path, line);
    }
    *equals = '\0';
    const char *key = g_strstrip(entry);
    const char *text = g_strstrip(equals + 1);
    if (g_utf8_strlen(text, -1) > LONGEST_WORD) {
        fail("%s:%d: '%s' is longer than %d characters", path, line, key, LONGEST_WORD);
    }
    if (replace_rule(words, key, text, rules)) {
        return;
    }
    word_id id = 0;
    while (id < WORDS && g_ascii_strcasecmp(key, built_in[id].key) != 0) {
        id++;
    }
    if (id == WORDS) {
        fail("%s:%d: no word is called '%s'; 'nonet print --list-words' lists them", path, line,
             key);
    }
    check_placeholders(id, text, path, line);
    g_free(words->replaced[id]);
    words->replaced[id] = strcmp(text, built_in[id].text) == 0 ? NULL : g_strdup(text);
}

void read_words(wording *words, const char *path, const nonet_value *key) {
    words->rules = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    char **lines = read_lines(path);
    for (int i = 0; lines[i]; i++) {
        char *entry = tidy_line(lines[i]);
        if (*entry && *entry != '#') {
            replace_word(words, entry, key, path, i + 1);
        }
        g_free(entry);
    }
    g_strfreev(lines);
}

void free_words(wording *words) {
    g_clear_pointer(&words->rules, g_hash_table_unref);
    for (word_id id = 0; id < WORDS; id++) {
        g_free(words->replaced[id]);
    }
}

void list_words(nonet_buffer *out, const wording *words, const nonet_value *key) {
    text_add(out,
             "# For 'nonet print --words FILE'. Change what follows each =, but not what is in "
             "braces.\n");
    for (word_id id = 0; id < WORDS; id++) {
        text_printf(out, "%s = %s\n", built_in[id].key, word(words, id));
    }
    for (size_t i = 0; i < key->count; i++) {
        char *stated = rule_words(words, &key->items[i]);
        text_printf(out, "rule-%s = %s\n", nonet_member(&key->items[i], "type")->text, stated);
        g_free(stated);
    }
}
