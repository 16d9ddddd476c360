/* Nonet: solve, read, explain, rate and generate classic 9x9 Sudoku.
 *
 * Files, threads and exiting are left to the caller, and there is no global state. Any function
 * may be called from many threads at once, provided each handle is used by one thread at a time.
 * Arguments are checked: a null pointer or a value out of range gives NONET_INVALID. Every
 * nonet_*_create returns NULL when memory runs out, and every nonet_*_free accepts NULL. */
#ifndef NONET_H
#define NONET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(__wasm__) && !defined(_WIN32)
#define NONET_API __attribute__((visibility("default")))
#else
#define NONET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "nonet/grid.h"

#include "nonet/buffer.h"

#include "nonet/solve.h"

#include "nonet/text.h"

#include "nonet/check.h"

#include "nonet/watch.h"

#include "nonet/logic.h"

#include "nonet/catalogue.h"

#include "nonet/generate.h"

#include "nonet/collection.h"

#include "nonet/scan.h"

#include "nonet/answer.h"

#ifdef __cplusplus
}
#endif
#endif
