/* How JavaScript and the library meet; src/bridge.ts is the other side. The script fills `text` and
 * calls an export, which has the library write JSON into `answer` and returns the status of that.
 * Running out of memory for a handle traps, which the script sees as an exception. */
#ifndef NONET_JS_BRIDGE_H
#define NONET_JS_BRIDGE_H

#include <nonet.h>

/* Linters read these files as native code, which has no such attributes. */
#ifdef __wasm__
#define WASM(...) __attribute__((__VA_ARGS__))
#else
#define WASM(...)
#endif

/* Declares and begins to define a function that the script calls by `name`. */
#define EXPORT(type, name, parameters)                                                             \
    WASM(export_name(#name)) type export_##name parameters;                                        \
    type export_##name parameters

extern char *text;               /* what the script has handed over */
extern nonet_buffer answer;      /* empty when a call begins */
extern const nonet_stop timeout; /* asks to stop once the call's time is up */

/* Makes `text` hold at least `size` bytes, of any value. */
char *text_room(size_t size);

/* Returns its argument, or traps if that is NULL. */
void *required(void *allocation);

#endif
