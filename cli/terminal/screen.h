/* Draws a search with ncurses, on a screen of any size. */
#ifndef NONET_CLI_SCREEN_H
#define NONET_CLI_SCREEN_H

#include <nonet.h>

/* By nonet_method: the kinds of event that it has counters for, and then 0. */
extern const uint8_t counted_events[2][5];

/* Call once ncurses has started. Nothing is told by colour alone. */
void choose_colours(bool wanted);

void draw_screen(const nonet_scene *scene, double speed, bool paused);

#endif
