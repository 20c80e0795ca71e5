#include "arcade/notices.h"

#include <string.h>

#include "arcade/ui/widgets.h"

#define SHOWN_TICKS SECONDS(5)

void notices_add(struct notices *notices, const char *brief, const struct failure *whole)
{
    notices->brief = brief;
    notices->ticks_left = SHOWN_TICKS;
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->kept[i].message, whole->message) == 0) {
            return;
        }
    }
    if (notices->count < MAX_NOTICES) {
        notices->kept[notices->count++] = *whole;
    }
}

void notices_tick(struct notices *notices)
{
    notices->ticks_left = int_max(0, notices->ticks_left - 1);
}

void notices_draw(const struct notices *notices, struct surface *surface)
{
    if (notices->ticks_left > 0) {
        widgets_draw_banner(surface, 0, notices->brief, COLOUR_MAROON);
    }
}

void notices_print(struct notices *notices, FILE *to)
{
    for (int i = 0; i < notices->count; i++) {
        fprintf(to, "ttycade: %s\n", notices->kept[i].message);
    }
    notices->count = 0;
}
