#include "arcade/stats.h"

#include <stdio.h>

#define AVERAGED_OVER (MICROSECONDS_PER_SECOND / 2)

void stats_add_frame(struct stats *stats, microseconds began, microseconds ended)
{
    stats->busy += ended - began;
    stats->frames++;
    microseconds elapsed = ended - stats->since;
    if (elapsed < AVERAGED_OVER) {
        return;
    }
    double rate = (double)stats->frames * MICROSECONDS_PER_SECOND / (double)elapsed;
    double cost = (double)stats->busy / stats->frames / MICROSECONDS_PER_MS;
    *stats = (struct stats){.since = ended};
    snprintf(stats->shown.text, sizeof stats->shown.text, "%.0f fps %.2f ms", rate, cost);
}

void stats_draw(const struct stats *stats, struct surface *surface)
{
    const struct viewport *view = &surface->view;
    struct point at = {view->visible.x + viewport_letters(view, 1), viewport_line_y(view, -2)};
    surface_text(surface, at, stats->shown.text,
                 (struct text_style){.colour = COLOUR_LIME, .outlined = true});
}
