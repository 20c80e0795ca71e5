#include "kiosk/trouble.h"

#include "arcade/ui/widgets.h"

#define TURN_TICKS SECONDS(4)

const struct notice *trouble_shown(const struct notices *notices, int ticks)
{
    const struct notice *lasting[TROUBLE_TOPICS];
    int count = 0;
    for (enum trouble_topic topic = 0; topic < TROUBLE_TOPICS; topic++) {
        if (notices_has(notices, topic)) {
            lasting[count++] = &notices->lasting[topic];
        }
    }
    if (count == 0) {
        return NULL;
    }
    return lasting[notices_has(notices, TROUBLE_INPUT) ? 0 : ticks / TURN_TICKS % count];
}

/* Nobody can play, so this one may cover the picture. */
static void draw_missing_input(const struct notice *trouble, struct surface *surface)
{
    const char *const lines[] = {
        "", trouble->brief.text, "", "Plug in a touchscreen,", "a pad or a keyboard.", ""};
    const struct viewport *view = &surface->view;
    int first = (FIX(view->visible.h) / view->letter.y - COUNT_OF(lines)) / 2;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        widgets_draw_banner(surface, first + i, lines[i], COLOUR_MAROON);
    }
}

void trouble_draw(const struct notices *notices, int ticks, int line, struct surface *surface)
{
    const struct notice *trouble = trouble_shown(notices, ticks);
    if (trouble == &notices->lasting[TROUBLE_INPUT]) {
        draw_missing_input(trouble, surface);
    } else if (trouble != NULL) {
        widgets_draw_banner(surface, line, trouble->brief.text, COLOUR_MAROON);
    }
}
