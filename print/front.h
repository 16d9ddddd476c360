/* The pages that hold no puzzle: those at the front, and the openings of sections. */
#ifndef NONET_PRINT_FRONT_H
#define NONET_PRINT_FRONT_H

#include "pen.h"

/* These set the book's running text, which pagination needs to know the length of. */
void compose_front_matter(book_plan *book);
void compose_rules(book_plan *book); /* once the entries are known */

void draw_title_page(const page_pen *pen);
void draw_front_page(const page_pen *pen);
void draw_contents(const page_pen *pen);
void draw_rules(const page_pen *pen);
void draw_opening(const page_pen *pen);

#endif
