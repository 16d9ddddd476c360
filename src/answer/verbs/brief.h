/* Keeps a hint short enough to read: a long step is told by its start and its result. */
#ifndef NONET_ANSWER_VERBS_BRIEF_H
#define NONET_ANSWER_VERBS_BRIEF_H

#include <nonet.h>

/* Sets `briefs`, `shown` and `note`, which lie in `storage`. False when memory runs out. */
bool nonet_shorten_hint(nonet_hint *hint, nonet_buffer *storage);

#endif
