/* What a timeline and the answers need of a search, beyond nonet.h. */
#ifndef NONET_WATCH_WATCH_H
#define NONET_WATCH_WATCH_H

#include <nonet.h>

/* "backtrack" or "propagate"; "place", "dead-end" and so on. NULL when out of range. */
const char *nonet_method_name(nonet_method method);
const char *nonet_event_name(nonet_event_kind kind);

/* Makes `copy` carry on exactly as `watch` would, without allocating. */
void nonet_watch_copy(nonet_watch *copy, const nonet_watch *watch);

#endif
