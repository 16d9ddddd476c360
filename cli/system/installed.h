/* The other files of this Nonet: beside the command in a build folder, or else where an install
 * puts them, wherever its prefix has moved to. */
#ifndef NONET_CLI_INSTALLED_H
#define NONET_CLI_INSTALLED_H

/* The absolute path of the page, for the caller to free; or NULL. */
char *find_page(void);

/* Whatever needs a library beyond libc is a companion program, since loading the library would slow
 * the start of every command. This is its absolute path, for the caller to free; or NULL. */
char *find_companion(const char *name);

/* Becomes that program, and returns only if there is none. argv[0] is overwritten. */
void run_companion(const char *name, char **argv);

/* For the caller to free. Parsing reorders the words, and a companion must get them as typed. */
char **copy_of_words(int argc, char **argv);

#endif
