/* Gets the page, with its puzzle, into the user's browser. */
#ifndef NONET_CLI_BROWSER_H
#define NONET_CLI_BROWSER_H

#include "shared/text.h"

#include <stdbool.h>

/* The link to an absolute path, as a terminated string. */
text link_to(const char *path, const text *fragment);

/* The bytes of the page. Fails if it cannot be read. */
text read_page(const char *page);

/* Whether a browser was started. */
bool open_in_browser(const char *page, const text *fragment);

#endif
