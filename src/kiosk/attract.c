#include "kiosk/attract.h"

#include "arcade/scenes/demo.h"
#include "arcade/scenes/dressing.h"
#include "arcade/scenes/table.h"
#include "arcade/scores/today.h"
#include "arcade/ui/widgets.h"

#define DEMO_TICKS SECONDS(24)
#define TABLE_TICKS SECONDS(6)
#define MESSAGE_LINE (-4)
#define STRIP_LINES 3
#define TURN_TICKS (DEMO_TICKS + TABLE_TICKS)

struct attract {
    struct scene scene;
    struct preferences *preferences;
    const struct scoreboard *board;
    int game;
    struct demo demo;
    struct table_key table[MAX_GAMES]; /* the one of each game that was last shown, if any */
};

/* It starts with the one that has today's best, and then goes round those that have scores. */
static void choose_table(struct attract *attract)
{
    const struct scores *scores = &attract->board->scores;
    struct table_key *table = &attract->table[attract->game];
    bool is_first = table->game[0] == '\0';
    if (is_first) {
        struct table_key key = scoreboard_key(&attract->demo.match);
        const struct score *best = today_best(&attract->board->today, &key);
        *table = best != NULL ? best->key : key;
    }
    if (!is_first || scores_table(scores, table).count == 0) {
        *table = scores_next_table(scores, table);
    }
}

static void show_game(struct attract *attract, int from)
{
    attract->game = preferences_next_game(attract->preferences, from);
    demo_show(&attract->demo, attract->game);
    choose_table(attract);
}

static bool shows_table(const struct scene *scene)
{
    return scene->ticks % TURN_TICKS >= DEMO_TICKS;
}

static void tick(struct scene *scene, microseconds now)
{
    (void)now;
    struct attract *attract = (struct attract *)scene;
    if (scene->ticks % TURN_TICKS == 0) {
        show_game(attract, attract->game + 1);
    }
    if (!shows_table(scene)) {
        bool audible = attract->preferences->current.attract_sound;
        demo_tick(&attract->demo, audible ? &scene->ui->cues : NULL);
    }
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct attract *attract = (struct attract *)scene;
    if (event_is_press(event)) {
        attract->preferences->current.game = attract->game;
        ui_cue(scene->ui, "arcade.select");
        ui_ignore_presses(scene->ui);
        scene_close(scene);
    }
    return true;
}

static struct staging staging(const struct scene *scene)
{
    const struct attract *attract = (const struct attract *)scene;
    return shows_table(scene) ? (struct staging){0} : attract->demo.match.game->staging;
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct attract *attract = (const struct attract *)scene;
    if (shows_table(scene)) {
        table_lay_out(attract->board, &attract->table[attract->game], layout);
        layout->screen.h -= STRIP_LINES; /* clear of the invitation and the owner's words */
        layout_centre(layout);
    }
}

/* Between the banners, so that none cuts through a score or a goal. The top line is for today's
 * best, or trouble. */
static void draw_demo(const struct attract *attract, struct surface *surface)
{
    const struct viewport *view = &surface->view;
    bool has_message = attract->preferences->current.message[0] != '\0';
    struct rect window = view->visible;
    window.y += viewport_lines(view, 1);
    window.h -= viewport_lines(view, 1) + viewport_lines(view, STRIP_LINES + has_message);
    surface_fill_rect(surface, view->visible,
                      (struct paint){.colour = COLOUR_BLACK, .glyph = ' ', .paper = COLOUR_BLACK});
    if (!rect_is_empty(window)) {
        demo_draw(&attract->demo, window, surface);
    }
}

static void draw_todays_best(const struct attract *attract, struct surface *surface)
{
    struct table_key key = shows_table(&attract->scene) ? attract->table[attract->game]
                                                        : scoreboard_key(&attract->demo.match);
    const struct score *best = today_best(&attract->board->today, &key);
    if (best != NULL) {
        struct label text = label_of("TODAY'S BEST: ");
        label_add_number(&text, best->points, 1);
        if (table_key_has_level(&key)) {
            label_add(&text, " ON ");
            label_add(&text, label_of_name(level_names[best->key.level]).text);
        }
        widgets_draw_banner(surface, 0, text.text, COLOUR_PURPLE);
    }
}

static void draw(const struct scene *scene, struct surface *surface)
{
    if (shows_table(scene)) {
        dressing_draw_backdrop(scene, surface);
    } else {
        draw_demo((const struct attract *)scene, surface);
    }
    draw_todays_best((const struct attract *)scene, surface);
    bool touch = ui_abilities(scene->ui).contacts > 0;
    bool bright = scene->ticks / TICKS_PER_SECOND % 2 == 0;
    struct point at = {rect_centre(surface->view.visible).x, viewport_line_y(&surface->view, -2)};
    struct text_style style = {bright ? COLOUR_YELLOW : COLOUR_ORANGE, TEXT_LARGE, ALIGN_CENTRE,
                               .outlined = true};
    struct rect strip =
        rect_around(at, surface->view.visible.w, viewport_lines(&surface->view, STRIP_LINES));
    surface_fill_rect(surface, strip,
                      (struct paint){.colour = COLOUR_BLACK, .glyph = ' ', .paper = COLOUR_BLACK});
    surface_text(surface, at, touch ? "TOUCH TO PLAY" : "PRESS TO PLAY", style);
    const char *message = ((const struct attract *)scene)->preferences->current.message;
    if (message[0] != '\0') {
        widgets_draw_banner(surface, MESSAGE_LINE, message, COLOUR_NAVY);
    }
}

static const char *music(const struct scene *scene)
{
    const struct attract *attract = (const struct attract *)scene;
    return attract->preferences->current.attract_sound ? attract->demo.match.report.music : NULL;
}

const struct scene_type attract_scene = {
    .name = "attract",
    .size = sizeof(struct attract),
    .notices_on_top = true,
    .event = take_event,
    .tick = tick,
    .staging = staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = music,
};

void attract_open(struct ui *ui, struct play_services services)
{
    struct attract *attract = scene_open(ui, &attract_scene);
    attract->preferences = services.preferences;
    attract->board = services.scoreboard;
    attract->demo.preferences = services.preferences;
    attract->demo.seeds = services.seeds;
    show_game(attract, services.preferences->current.game);
}
