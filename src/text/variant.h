/* The signs that a puzzle has other rules than the classic ones. */
#ifndef NONET_TEXT_VARIANT_H
#define NONET_TEXT_VARIANT_H

#include "text/names.h"

enum { SIGN_SIZE = 28, KEY_SIZE = 48 };

typedef struct variant {
    const char *name;     /* "killer"; "" for one that is not known; NULL for classic Sudoku */
    char sign[SIGN_SIZE]; /* the start of the text that says so */
    bool is_doubtful;     /* "Killer" may be a level, and "diagonal" a symmetry */
} variant;

/* Keeps the mark that says more: a sure one, and then one with a name. */
void nonet_note_variant(variant *known, const variant *found);

/* A quick test that spares most titles and remarks the search for a variant's name. */
bool nonet_may_name_variant(span text);

/* How the value under a key may mark a variant. */
typedef enum sign_kind {
    SIGN_NONE,
    SIGN_TYPE,      /* "kind": by naming one */
    SIGN_VARIANT,   /* "variant": by being anything but classic */
    SIGN_RULES,     /* by words that the classic rules do not need */
    SIGN_TITLE,     /* by being "Killer Sudoku 12" or the like, or by telling of one */
    SIGN_FLAG,      /* "anti_knight": by being set */
    SIGN_WEAK_FLAG, /* "arrow", which has other meanings: by being true, or a list of shapes */
    SIGN_CAGES,     /* by not being empty */
    SIGN_REGIONS,   /* by not being the boxes */
    SIGN_BOXES,     /* by being false */
} sign_kind;

/* All that a name says of its value. */
typedef struct key {
    char text[KEY_SIZE]; /* the start of it */
    role role;
    cell_part cell_part;
    bool promises_puzzle;
    sign_kind sign;
    const char *variant; /* that it names */
} key;

key nonet_key_of(span name);

/* Records repeat their keys, and working one out is slow. */
enum { CACHED_KEYS = 64 };
typedef struct key_cache {
    key keys[CACHED_KEYS];
} key_cache;

/* The key lasts until the next call. */
const key *nonet_look_up_key(key_cache *cache, span name);

variant nonet_variant(const char *name, span text);

/* Anything but false, 0, null, "none", nothing and the like. */
bool nonet_is_set(span value);

/* The variant that one value under the key marks. */
variant nonet_variant_in_value(const key *under, span value);

/* The variant that the name of a type or a page speaks of. */
variant nonet_variant_in_name(span name);

/* The same for an address, whose words run together. Such a site may have classic puzzles too, so
 * the mark is doubtful. */
variant nonet_variant_in_site(span site);

/* Whether a line of text, such as "Type: killer" or "Classic Sudoku", says what the rules are. */
bool nonet_read_rules_label(key_cache *keys, span line, variant *out);

/* What 81 labels, 81 cell numbers or 81 pairs of coordinates make of the grid. */
typedef enum { REGIONS_NONE, REGIONS_BOXES, REGIONS_IRREGULAR } regions;
regions nonet_regions_in(const uint16_t *numbers, int count);
regions nonet_regions_in_text(span labels);

#endif
