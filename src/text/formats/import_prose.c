/* Setters often give a rule in words alone. The words are held against the rules that were read. */
#include "text/formats/import.h"

#define TYPE(name) ((uint64_t)1 << RULE_##name)

/* A `sure` word names its rule wherever it stands. The others have more meanings. */
static const struct {
    uint64_t types;
    const char *sure, *others;
} terms[] = {
    {TYPE(ANTI_KNIGHT), "knight antiknight ", ""},
    {TYPE(ANTI_KING), "king antiking ", ""},
    {TYPE(THERMO) | TYPE(SLOW_THERMO), "thermo thermometer ", "bulb "},
    {TYPE(RENBAN), "renban ", ""},
    {TYPE(WHISPER), "whisper ", ""},
    {TYPE(PALINDROME), "palindrome ", ""},
    {TYPE(SANDWICH), "sandwich ", ""},
    {TYPE(SKYSCRAPER), "skyscraper ", ""},
    {TYPE(ZIPPER), "zipper ", ""},
    {TYPE(ENTROPIC), "entropic ", ""},
    {TYPE(MODULAR), "modular ", ""},
    {TYPE(DISJOINT_GROUPS), "", "disjoint position "},
    {TYPE(WHITE_DOT) | TYPE(BLACK_DOT) | TYPE(NEGATIVE), "kropki ", "dot ratio "},
    {TYPE(WHITE_DOT) | TYPE(NON_CONSECUTIVE) | TYPE(NEGATIVE) | TYPE(RENBAN), "nonconsecutive ",
     "consecutive "},
    {TYPE(X) | TYPE(V) | TYPE(NEGATIVE), "", "xv v "},
    {TYPE(CAGE) | TYPE(LITTLE_KILLER), "", "cage killer "},
    {TYPE(ARROW) | TYPE(LITTLE_KILLER) | TYPE(GREATER), "", "arrow "},
    {TYPE(DIAGONAL) | TYPE(LITTLE_KILLER), "", "diagonal "},
    {TYPE(REGION), "", "jigsaw irregular "},
    {TYPE(WINDOW) | TYPE(EXTRA_REGION) | TYPE(CAGE), "", "windoku hyper "},
    {TYPE(ODD) | TYPE(EVEN), "", "odd "},
    {TYPE(QUAD), "", "quad quadruple "},
};

/* All that it takes to state the classic rules. */
static const char plain_words[] =
    "normal standard classic regular usual ordinary sudoku rule apply applies place put fill enter "
    "the a an digit number from to through in into with each every all once exactly only so such "
    "that no not none repeat repeated may must can cannot appear contain row column box boxes "
    "region cell empty grid and or x of is are within same any e i have fun enjoy good luck ";

typedef struct reading {
    uint64_t types;
    bool is_rules; /* and not a title or a remark */
    span named, doubted;
} reading;

static void read_sentence(reading *self, span sentence) {
    bool is_denied = false;
    bool is_explained = false;
    span unknown = {sentence.at, sentence.at};
    span rest = sentence;
    for (span word; length_of(word = nonet_take_name_word(&rest)) > 0;) {
        is_denied |= nonet_is_word(word, "no not without ");
        unknown = length_of(unknown) || nonet_is_word(word, plain_words) ? unknown : word;
        for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
            bool is_sure = nonet_is_word(word, terms[i].sure);
            if (!is_sure && !nonet_is_word(word, terms[i].others)) {
                continue;
            }
            if (self->types & terms[i].types) {
                is_explained = true;
            } else {
                *(is_sure && self->is_rules && !is_denied ? &self->named : &self->doubted) = word;
            }
        }
    }
    bool says_all_are_given =
        !is_denied && !(self->types & (TYPE(NEGATIVE) | TYPE(NON_CONSECUTIVE))) &&
        nonet_has_word(sentence, "all ") && nonet_has_word(sentence, "given ");
    if (self->is_rules && !self->doubted.at &&
        (says_all_are_given || (!is_explained && length_of(unknown) > 0))) {
        self->doubted = trimmed(sentence);
    }
}

static void read_text(reading *self, span text) {
    for (span sentence; length_of(sentence = take_word(&text, ".;!\n")) > 0;) {
        read_sentence(self, sentence);
    }
}

span nonet_check_prose(importer *self) {
    reading found = {0};
    for (size_t i = 0; i < rule_count(&self->sudoku); i++) {
        found.types |= (uint64_t)1 << rule_at(&self->sudoku, i)->type;
    }
    FOR_CHILDREN(member, self->about) {
        if (nonet_is_remark(member)) {
            read_text(&found, member->text);
        }
    }
    found.is_rules = true;
    if (self->prose.at) {
        read_text(&found, self->prose);
    }
    if (found.named.at) {
        nonet_import_fault(self,
                           "this variant has a rule that is only in its text, at %q; Nonet reads "
                           "the rules that a puzzle lists, and not its prose",
                           found.named);
    }
    return found.doubted.at ? found.doubted : span_of("");
}
