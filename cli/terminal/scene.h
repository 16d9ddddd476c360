/* A search at one moment, as the library's verbs give it. */
#ifndef NONET_CLI_SCENE_H
#define NONET_CLI_SCENE_H

#include <nonet.h>

typedef struct {
    nonet_method method;
    const nonet_value *now;      /* the result of "scene" */
    const nonet_value *geometry; /* and that of "geometry" */
} scene;

/* By digit. */
static const char SYMBOLS[] = ".123456789ABCDEFGHIJKLMNOP";

static inline uint64_t number_in(const nonet_value *object, const char *name) {
    return (uint64_t)nonet_member(object, name)->number;
}

#endif
