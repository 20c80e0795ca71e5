/* A kiosk with nobody at it: bots play each game in turn, between score tables, until the screen
 * goes to sleep. */
#include "arcade/arcade.h"
#include "games/games.h"

#define DEMO_TICKS SECONDS(24)
#define TABLE_TICKS SECONDS(6)
#define TURN_TICKS (DEMO_TICKS + TABLE_TICKS)

static void show_game(struct arcade *arcade, int from)
{
    arcade->memory.shown_game = arcade_offered_game(arcade, from);
    arcade->memory.shown_level = (enum level)arcade->settings.level;
    demo_start(arcade, games[arcade->memory.shown_game]);
}

/* Whatever the last visitor switched or signed is forgotten. */
static void enter(struct arcade *arcade)
{
    arcade->settings = arcade->standing;
    arcade->memory.initials[0] = '\0';
    arcade->device = device_expected(arcade->backend->abilities);
    calibration_restore(arcade);
    show_game(arcade, arcade->settings.game);
}

static bool shows_table(const struct arcade *arcade)
{
    return arcade->scene_ticks % TURN_TICKS >= DEMO_TICKS;
}

static void tick(struct arcade *arcade, microseconds now)
{
    (void)now;
    if (arcade->scene_ticks % TURN_TICKS == 0) {
        show_game(arcade, arcade->memory.shown_game + 1);
    }
    if (!shows_table(arcade)) {
        demo_tick(arcade, arcade->settings.attract_sound);
    }
}

static bool take_event(struct arcade *arcade, const struct event *event)
{
    if (event_is_press(event)) {
        arcade->settings.game = arcade->memory.shown_game;
        arcade_cue(arcade, "arcade.select");
        arcade_go(arcade, &menu_scene);
        arcade_ignore_presses(arcade);
    }
    return true;
}

static struct staging staging(const struct arcade *arcade)
{
    return shows_table(arcade) ? (struct staging){0} : arcade->demo.game->staging;
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    if (shows_table(arcade)) {
        scores_lay_out_table(arcade, layout);
        layout_centre(layout);
    }
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    if (shows_table(arcade)) {
        menu_draw_backdrop(arcade, surface);
    } else {
        demo_draw(arcade, NULL, surface);
    }
    bool touch = arcade->backend->abilities.contacts > 0;
    bool bright = arcade->scene_ticks / TICKS_PER_SECOND % 2 == 0;
    struct point at = {rect_centre(surface->view.visible).x, viewport_line_y(&surface->view, -2)};
    struct text_style style = {bright ? COLOUR_YELLOW : COLOUR_ORANGE, TEXT_LARGE, ALIGN_CENTRE,
                               .outlined = true};
    struct rect strip = rect_around(at, surface->view.visible.w, viewport_lines(&surface->view, 3));
    surface_fill_rect(surface, strip,
                      (struct paint){.colour = COLOUR_BLACK, .glyph = ' ', .paper = COLOUR_BLACK});
    surface_text(surface, at, touch ? "TOUCH TO PLAY" : "PRESS TO PLAY", style);
}

static const char *music(const struct arcade *arcade)
{
    if (!arcade->settings.attract_sound) {
        return NULL;
    }
    return arcade->demo.report.music;
}

const struct scene attract_scene = {
    .name = "attract",
    .enter = enter,
    .event = take_event,
    .tick = tick,
    .staging = staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = music,
};
