/* Makes or replaces a file whole or not at all, by way of a temporary one. One at a time. */
#ifndef NONET_CLI_REPLACE_H
#define NONET_CLI_REPLACE_H

#include <sys/stat.h>

/* Opens the temporary file, which a failure or a signal removes. `earlier` is NULL for a new file.
 */
int start_replacement(const char *name, const struct stat *earlier);

/* The first puts it in its place, once it is closed. The second does nothing if there is none. */
void finish_replacement(void);
void drop_replacement(void);

/* From now on nothing replaces this open file, of which something could not be read. For one thread
 * at a time. */
void never_replace(int file);

/* Fails with errno as the cause. */
_Noreturn void fail_to_write(const char *name);

#endif
