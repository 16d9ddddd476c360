/* Gets the page, with its puzzle, into the user's browser. */
#ifndef NONET_CLI_BROWSER_H
#define NONET_CLI_BROWSER_H

#include "system/text.h"

#include <stdbool.h>

/* The link to an absolute path, as a terminated string. */
nonet_buffer link_to(const char *path, const nonet_buffer *fragment);

enum { LARGEST_PAGE_KB = 10000 };

/* Whether a browser was started. */
bool open_in_browser(const char *page, const nonet_buffer *fragment);

#endif
