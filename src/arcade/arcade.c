#include "arcade/arcade.h"

#include "arcade/scenes/menu.h"
#include "arcade/settings/wiring.h"
#include "arcade/ui/widgets.h"

void arcade_init(struct arcade *arcade, const char *folder)
{
    arcade->preferences = (struct preferences){.folder = folder,
                                               .notices = &arcade->notices,
                                               .from_files = settings_default(),
                                               .lasting = settings_default()};
    arcade->scoreboard.folder = folder;
    arcade->scoreboard.notices = &arcade->notices;
    arcade->progress.folder = folder;
    arcade->progress.notices = &arcade->notices;
    arcade->daily.folder = folder;
    arcade->daily.notices = &arcade->notices;
}

struct play_services arcade_play_services(struct arcade *arcade)
{
    return (struct play_services){.preferences = &arcade->preferences,
                                  .scoreboard = &arcade->scoreboard,
                                  .progress = &arcade->progress,
                                  .daily = &arcade->daily,
                                  .seeds = &arcade->seeds,
                                  .session = &arcade->session};
}

void arcade_open(struct arcade *arcade, struct backend *backend, struct seeds seeds)
{
    arcade->preferences.current = arcade->preferences.lasting;
    arcade->seeds = seeds;
    arcade->ui.backend = backend;
    arcade->ui.bindings = &arcade->preferences.current.bindings;
    wiring_apply(&arcade->preferences.current, backend);
    arcade->ui.device = device_expected(backend->abilities);
    arcade->scoreboard.for_visitors = arcade->preferences.for_visitors;
    arcade->progress.for_visitors = arcade->preferences.for_visitors;
    arcade->daily.for_visitors = arcade->preferences.for_visitors;
    scoreboard_load(&arcade->scoreboard);
    progress_load(&arcade->progress);
    menu_open(&arcade->ui, arcade_play_services(arcade));
}

void arcade_event(struct arcade *arcade, const struct event *event)
{
    bool dragged = fingers_event(&arcade->fingers, event);
    if (arcade->supervisor != NULL) {
        arcade->supervisor->event(arcade->supervisor, event, dragged);
    }
    ui_event(&arcade->ui, event);
}

microseconds arcade_look(struct arcade *arcade, microseconds now)
{
    return arcade->supervisor != NULL ? arcade->supervisor->look(arcade->supervisor, now) : NEVER;
}

void arcade_tick(struct arcade *arcade, microseconds now)
{
    if (arcade_is_still(arcade)) {
        return;
    }
    notices_tick(&arcade->notices);
    ui_tick(&arcade->ui, now);
    if (arcade->supervisor != NULL) {
        arcade->supervisor->tick(arcade->supervisor);
    }
}

int arcade_notice_line(const struct arcade *arcade)
{
    return stack_top(&arcade->ui.stack)->type->notices_on_top ? 0 : -1;
}

struct surface *arcade_draw(struct arcade *arcade)
{
    struct surface *surface = ui_draw(&arcade->ui);
    if (arcade->notices.ticks_left > 0) {
        widgets_draw_banner(surface, arcade_notice_line(arcade), arcade->notices.passing.text,
                            arcade->notices.is_news ? COLOUR_NAVY : COLOUR_MAROON);
    }
    if (arcade->supervisor != NULL) {
        arcade->supervisor->draw(arcade->supervisor, surface);
    }
    return surface;
}

bool arcade_is_paused(const struct arcade *arcade)
{
    return stack_paused(&arcade->ui.stack) != NULL;
}

bool arcade_is_still(const struct arcade *arcade)
{
    /* A supervisor counts the seconds until a paused game is abandoned. */
    bool counts_time =
        arcade->supervisor != NULL || arcade->ui.may_quit || stack_never_rests(&arcade->ui.stack);
    bool is_animated = stack_top(&arcade->ui.stack)->type->tick != NULL;
    return arcade->ui.asleep || (arcade_is_paused(arcade) && !counts_time && !is_animated);
}

bool arcade_is_played_out(const struct arcade *arcade)
{
    const struct play *play = play_find(&arcade->ui);
    return play != NULL && play_is_over(play);
}

struct sound_wish arcade_sound(const struct arcade *arcade)
{
    const struct settings *settings = &arcade->preferences.current;
    return (struct sound_wish){
        .music = ui_music(&arcade->ui),
        .music_held = arcade_is_paused(arcade),
        .music_volume = settings->music ? settings->volume : 0,
        .effects_volume = settings->effects ? settings->volume : 0,
    };
}
