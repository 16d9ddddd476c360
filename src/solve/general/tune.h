#ifndef TUNE_H
#define TUNE_H
#ifdef TUNING
#include <stdlib.h>
#define TUNE(name, value)                                                                          \
    ({                                                                                             \
        static int v = -99;                                                                        \
        if (v == -99)                                                                              \
            v = getenv(#name) ? atoi(getenv(#name)) : (value);                                     \
        v;                                                                                         \
    })
#else
#define TUNE(name, value) (value)
#endif
#endif
