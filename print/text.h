/* The publisher's own text, from arguments and files. The caller frees each result. */
#ifndef NONET_PRINT_TEXT_H
#define NONET_PRINT_TEXT_H

/* Valid UTF-8 with a space for each control character, and none at either end. */
char *tidy_line(const char *text);

/* The same for an argument, which messages call `what`. NULL gives an empty line. */
char *tidy_argument(const char *argument, const char *what);

/* The words of --symbols, between spaces or commas; if it has none, its characters as a reader
 * counts them. Free them with g_strfreev. */
char **split_symbols(const char *argument);

/* The lines of a UTF-8 file, without their ends; free them with g_strfreev. */
char **read_lines(const char *path);

#endif
