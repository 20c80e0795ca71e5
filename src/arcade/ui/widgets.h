/* What widgets look like. */
#ifndef TTYCADE_ARCADE_UI_WIDGETS_H
#define TTYCADE_ARCADE_UI_WIDGETS_H

#include "arcade/ui/layout.h"

void widgets_draw(const struct layout *layout, const struct widget *focused,
                  struct surface *surface);
/* The part of a WIDGET_WINDOW that is inside its frame. */
struct rect widgets_window_inside(const struct layout *layout, const struct widget *window);
/* A strip across the screen with a message on it. Lines count as in viewport_line_y. */
void widgets_draw_banner(struct surface *surface, int line, const char *text, enum colour colour);

#endif
