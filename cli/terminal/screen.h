/* Draws a search with ncurses, on a screen of any size. */
#ifndef NONET_CLI_SCREEN_H
#define NONET_CLI_SCREEN_H

#include "terminal/scene.h"

/* By nonet_method: the kinds of event that it has counters for, and then NULL. */
extern const char *const counted_events[2][5];

/* Call once ncurses has started. Nothing is told by colour alone. */
void choose_colours(bool wanted);

void draw_screen(const scene *shown, double speed, bool paused);

#endif
