/* The words for a refusal and for a marking. */
#ifndef NONET_SCAN_MESSAGE_H
#define NONET_SCAN_MESSAGE_H

#include <nonet.h>

/* As in JSON. NULL for none, and when out of range. */
const char *nonet_refusal_name(nonet_refusal refusal);
const char *nonet_marking_name(nonet_marking marking);

/* Fills in `message`. */
void nonet_word_scan(nonet_scan *scan);

#endif
