/* Draws a search with ncurses, on a screen of any size. */
#ifndef NONET_CLI_SCREEN_H
#define NONET_CLI_SCREEN_H

#include <nonet.h>

/* Call once ncurses has started. Nothing is told by colour alone. */
void choose_colours(bool wanted);

void draw_screen(const nonet_scene *scene, double speed, bool paused);

#endif
