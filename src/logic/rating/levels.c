#include "logic/logic.h"

static const struct {
    const char *name;
    int lowest, highest;
} levels[NONET_LEVELS] = {
    {"easy", 0, 14},
    {"medium", 15, 24},
    {"hard", 25, 41},
    {"expert", 42, 64},
    {"extreme", 65, NONET_RATING_STUCK},
};

const char *nonet_level_name(nonet_level level) {
    return (unsigned)level < NONET_LEVELS ? levels[level].name : NULL;
}

nonet_level nonet_level_of(int rating) {
    nonet_level level = NONET_LEVEL_EASY;
    while (level < NONET_LEVEL_EXTREME && rating > levels[level].highest) {
        level++;
    }
    return level;
}

nonet_status nonet_level_range(nonet_level level, int *lowest, int *highest) {
    if ((unsigned)level >= NONET_LEVELS || !lowest || !highest) {
        return NONET_INVALID;
    }
    *lowest = levels[level].lowest;
    *highest = levels[level].highest;
    return NONET_OK;
}
