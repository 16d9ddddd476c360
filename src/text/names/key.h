/* The meaning of a key, a column's header, an attribute or a label. */
#ifndef NONET_TEXT_NAMES_KEY_H
#define NONET_TEXT_NAMES_KEY_H

#include "text/names/names.h"

enum { KEY_SIZE = 48 };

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
    puzzle_rank rank;
    reply_rank reply;
    sign_kind sign;
    const char *variant; /* that it names */
} key;

key nonet_key_of(span name);

/* Records repeat their keys, and working one out is slow. */
enum { CACHED_KEYS = 128 };
typedef struct key_cache {
    key keys[CACHED_KEYS];
} key_cache;

/* The key lasts until the next call. */
const key *nonet_look_up_key(key_cache *cache, span name);

#endif
