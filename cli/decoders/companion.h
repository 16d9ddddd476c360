/* What the decoders share: their side of input/frame.h, and their limits. Each is a program of its
 * own, so that `nonet` loads none of their libraries and outlives their crashes. */
#ifndef NONET_CLI_COMPANION_H
#define NONET_CLI_COMPANION_H

#include "input/frame.h"
#include "system/report.h"

#include <nonet.h>

enum { MOST_MEGABYTES = 200, MOST_SECONDS = 60 };

/* From here on, the program ends when `nonet` does. */
void start_companion(void);

/* Gives up unless a frame is sent within MOST_SECONDS. */
void start_clock(void);

/* The next bytes of the file, or 0 at its end. */
size_t read_some(void *bytes, size_t room);

/* NULL if it has more than MOST_MEGABYTES. */
uint8_t *read_whole_file(size_t *size);

void send_frame(frame_kind kind, const void *bytes, size_t size, double fraction);
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void finish(void);

/* The scans last until the next call. */
const nonet_scan *scan_grids(const nonet_picture *picture);
void send_scans(const nonet_scan *scans, double fraction);

#endif
