#ifndef NONET_JS_PUZZLE_H
#define NONET_JS_PUZZLE_H

#include "bridge.h"

/* What puzzle_read read last. */
extern nonet_puzzle latest;

#endif
