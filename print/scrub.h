/* Takes out of a PDF what cairo always writes and a print shop asks not to have. Each call turns
 * some bytes into spaces, so that the file's table of offsets stays true. */
#ifndef NONET_PRINT_SCRUB_H
#define NONET_PRINT_SCRUB_H

#include <nonet.h>

/* For bytes that hold whole pages. Nothing that is drawn is transparent, but a preflight check that
 * finds the page declared so would ask for it to be flattened. */
void scrub_transparency(nonet_buffer *pages);

/* For the end of the file, where cairo puts its name and the date. False if they are not there. */
bool scrub_metadata(nonet_buffer *end);

#endif
