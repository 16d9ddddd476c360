/* Gets the page, with its puzzle, into the user's browser. */
#ifndef NONET_CLI_BROWSER_H
#define NONET_CLI_BROWSER_H

#include "system/text.h"

#include <stdbool.h>

/* The link to an absolute path, as a terminated string. */
nonet_buffer link_to(const char *path, const nonet_buffer *fragment);

/* The bytes of the page. Fails if it cannot be read. */
nonet_buffer read_page(const char *page);

/* Whether a browser was started. */
bool open_in_browser(const char *page, const nonet_buffer *fragment);

#endif
