/* The page as a static site, which installs and works offline. */
#ifndef NONET_CLI_SITE_H
#define NONET_CLI_SITE_H

/* Copies the site that lies beside `page` into a folder, which it makes if need be. */
void write_site(const char *page, const char *folder);

/* Writes the copy whole or not at all. */
void copy_file(const char *source, const char *destination);

#endif
