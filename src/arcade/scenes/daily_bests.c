#include "arcade/scenes/daily_bests.h"

#include <string.h>

#include "arcade/scenes/dressing.h"
#include "system/brief.h"

#define ROW_FORMAT "%-10.10s %8.8s"

enum {
    ID_MENU = 1,
};

struct daily_bests {
    struct scene scene;
    const struct daily_log *log;
    const struct game *game;
    struct date today;
    int streak;
};

static void press(struct scene *scene, int id)
{
    (void)id;
    scene_close(scene);
}

/* The one last played comes first. Returns how many there are. */
static int lay_out_runs(const struct daily_bests *bests, struct layout *layout)
{
    int count = 0;
    for (int i = bests->log->run_count - 1; i >= 0; i--) {
        const struct daily_run *run = &bests->log->runs[i];
        if (strcmp(run->game, bests->game->name) == 0) {
            bool is_today = strcmp(run->date.text, bests->today.text) == 0;
            struct label row = brief_of(ROW_FORMAT, is_today ? "TODAY" : run->date.text,
                                        label_of_number(run->points, 1).text);
            layout_line(layout, row.text, is_today ? COLOUR_GOLD : COLOUR_SILVER);
            count++;
        }
    }
    return count;
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct daily_bests *bests = (const struct daily_bests *)scene;
    layout_panel(layout, bests->game->title, COLOUR_GOLD);
    layout_line(layout, "DAILY", COLOUR_AQUA);
    layout_line(layout, brief_of(ROW_FORMAT, "COURSE", "BEST").text, COLOUR_AZURE);
    if (lay_out_runs(bests, layout) == 0) {
        layout_line(layout, "NO RUN YET. TODAY'S COURSE AWAITS!", COLOUR_GOLD);
    }
    struct label streak = brief_of("%d DAYS IN A ROW", bests->streak);
    layout_line(layout, bests->streak > 1 ? streak.text : "", COLOUR_LIME);
    layout_button(layout, row_part(layout_button_row(layout), 1, 2, 4), ID_MENU, "MENU");
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_backdrop(scene, surface);
    dressing_draw_hints(scene, "menu", surface);
}

static const struct scene_type daily_bests_scene = {
    .name = "scores",
    .size = sizeof(struct daily_bests),
    .takes_long_press = true,
    .back = ID_MENU,
    .press = press,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void daily_bests_open(struct ui *ui, struct daily *daily, const struct game *game)
{
    struct daily_bests *bests = scene_open(ui, &daily_bests_scene);
    bests->log = &daily->log;
    bests->game = game;
    bests->today = date_from_today(0);
    bests->streak = daily_look_up(daily, bests->today);
}
