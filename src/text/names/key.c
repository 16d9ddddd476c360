#include "text/names/variant.h"

key nonet_key_of(span name) {
    name.end = length_of(name) < KEY_SIZE ? name.end : name.at + KEY_SIZE - 1;
    key self = {.role = nonet_role_of(name),
                .cell_part = nonet_cell_part_of(name),
                .rank = nonet_puzzle_rank(name),
                .reply = nonet_reply_rank(name)};
    if (self.reply > REPLY_NONE && self.rank == RANK_NONE && self.role != ROLE_PRIVATE) {
        self.role = self.reply == REPLY_SOLUTION ? ROLE_SOLUTION : ROLE_PREDICTION;
    }
    memcpy(self.text, name.at, length_of(name));
    nonet_find_sign(&self, name);
    return self;
}

const key *nonet_look_up_key(key_cache *cache, span name) {
    name.end = length_of(name) < KEY_SIZE ? name.end : name.at + KEY_SIZE - 1;
    size_t length = length_of(name);
    unsigned hash = length;
    if (length > 0) {
        hash += (uint8_t)name.at[0] * 31u + (uint8_t)name.at[length / 2] * 13u +
                (uint8_t)name.end[-1] * 7u + (uint8_t)name.at[length - 1 - (length > 1)] * 3u;
    }
    key *pair = &cache->keys[(size_t)(hash % (CACHED_KEYS / 2)) * 2];
    for (int i = 0; i < 2; i++) {
        if (!pair[i].text[length] && memcmp(pair[i].text, name.at, length) == 0) {
            return &pair[i];
        }
    }
    pair[1] = pair[0];
    pair[0] = nonet_key_of(name);
    return pair;
}
