#include "kiosk/kiosk.h"

#include <assert.h>
#include <stdlib.h>

#include "arcade/ui/widgets.h"
#include "kiosk/attract.h"
#include "kiosk/owner/devices.h"
#include "kiosk/sleep.h"
#include "kiosk/trouble.h"

#define WARNING_TICKS SECONDS(10)
#define FILES_CHECK_TICKS SECONDS(2)
/* The clock may be set at any time, as a Pi has none of its own. */
#define CLOCK_CHECK_TIME ((microseconds)60 * MICROSECONDS_PER_SECOND)
#define MINUTES(count) SECONDS(60 * (count))
#define LOBBY_TICKS MINUTES(5)

static const struct settings *settings_of(const struct kiosk *kiosk)
{
    return &kiosk->arcade->preferences.current;
}

static const struct scene_type *top_type(const struct kiosk *kiosk)
{
    return stack_top(&kiosk->arcade->ui.stack)->type;
}

static void take_event(struct supervisor *supervisor, const struct event *event, bool dragged)
{
    struct kiosk *kiosk = (struct kiosk *)supervisor;
    if (event_is_press(event) || dragged || event->kind == EVENT_MOUSE_MOVE) {
        kiosk->idle_ticks = 0;
    }
    long_press_event(&kiosk->hold, &kiosk->arcade->ui, event);
}

static bool owner_may_enter(const struct kiosk *kiosk)
{
    return settings_of(kiosk)->pin[0] != '\0' && top_type(kiosk)->takes_long_press;
}

static void tick_hold(struct kiosk *kiosk)
{
    struct arcade *arcade = kiosk->arcade;
    if (long_press_tick(&kiosk->hold, &arcade->fingers, arcade->ui.now) && owner_may_enter(kiosk)) {
        ui_go_home(&arcade->ui);
        pin_open(&arcade->ui, &kiosk->lock, kiosk->owner);
    }
}

static bool is_in_game(const struct kiosk *kiosk)
{
    return play_find(&kiosk->arcade->ui) != NULL && !arcade_is_played_out(kiosk->arcade);
}

/* A game gets a countdown first. */
static int ticks_until_attract(const struct kiosk *kiosk)
{
    int allowed = SECONDS(settings_of(kiosk)->idle_seconds);
    if (top_type(kiosk)->waits_for_others) {
        allowed = int_max(allowed, LOBBY_TICKS);
    }
    return allowed + (is_in_game(kiosk) ? WARNING_TICKS : 0) - kiosk->idle_ticks;
}

/* Whatever the visitor switched or won is forgotten. */
static void end_visit(struct arcade *arcade)
{
    preferences_forget_visitor(&arcade->preferences);
    ui_go_home(&arcade->ui);
    progress_forget_visitor(&arcade->progress);
    arcade->ui.device = device_expected(ui_abilities(&arcade->ui));
    attract_open(&arcade->ui, arcade_play_services(arcade));
}

static time_t wall_clock(const struct kiosk *kiosk, microseconds now)
{
    bool is_made_up = kiosk->arcade->ui.backend->unpaced;
    return is_made_up ? kiosk->started + (time_t)(now / MICROSECONDS_PER_SECOND) : time(NULL);
}

/* With no input, nothing could wake it, and the screen has to say so. */
static bool must_stay_awake(const struct kiosk *kiosk, microseconds now)
{
    return notices_has(&kiosk->arcade->notices, TROUBLE_INPUT) ||
           hours_include(&settings_of(kiosk)->hours, wall_clock(kiosk, now));
}

static microseconds look(struct supervisor *supervisor, microseconds now)
{
    struct kiosk *kiosk = (struct kiosk *)supervisor;
    struct scene *top = stack_top(&kiosk->arcade->ui.stack);
    if (top->type != &sleep_scene) {
        return NEVER;
    }
    if (must_stay_awake(kiosk, now)) {
        kiosk->idle_ticks = 0;
        scene_close(top);
        return now;
    }
    return settings_of(kiosk)->hours.count > 0 ? now + CLOCK_CHECK_TIME : NEVER;
}

static void count_plays(struct kiosk *kiosk)
{
    const struct play *play = play_find(&kiosk->arcade->ui);
    int tick = play != NULL ? play_match(play)->now.tick : 0;
    if (tick == 1 && kiosk->last_match_tick != 1 &&
        seating_people(play_match(play)->setup.seating) > 0) {
        plays_count(&kiosk->plays, play_match(play)->game->name);
    }
    kiosk->last_match_tick = tick;
    if (!is_in_game(kiosk)) {
        plays_save(&kiosk->plays);
    }
}

/* An owner who mends or changes a settings file sees it take effect, once nobody is playing. */
static void follow_settings_files(struct kiosk *kiosk)
{
    struct arcade *arcade = kiosk->arcade;
    bool is_unused = arcade->ui.stack.depth == 1 || top_type(kiosk) == &attract_scene;
    if (kiosk->ticks % FILES_CHECK_TICKS != 0 || !is_unused ||
        !preferences_files_have_changed(&arcade->preferences)) {
        return;
    }
    struct failure reported;
    preferences_load(&arcade->preferences, &reported);
    end_visit(arcade);
    owner_devices_apply(arcade->ui.backend, settings_of(kiosk));
}

/* The hints are for whatever has just been plugged in. */
static void follow_input(struct kiosk *kiosk)
{
    struct ui *ui = &kiosk->arcade->ui;
    if (kiosk->lacked_input) {
        ui->device = device_expected(ui_abilities(ui));
    }
    kiosk->lacked_input = notices_has(&kiosk->arcade->notices, TROUBLE_INPUT);
}

static void tick(struct supervisor *supervisor)
{
    const int longest_count = MINUTES(48 * 60);
    struct kiosk *kiosk = (struct kiosk *)supervisor;
    if (top_type(kiosk) == &sleep_scene) {
        return;
    }
    kiosk->ticks = (kiosk->ticks + 1) % longest_count;
    kiosk->idle_ticks = int_min(kiosk->idle_ticks + 1, longest_count);
    tick_hold(kiosk);
    count_plays(kiosk);
    follow_settings_files(kiosk);
    follow_input(kiosk);
    int sleep_after = MINUTES(settings_of(kiosk)->sleep_minutes);
    if (top_type(kiosk) != &attract_scene) {
        if (ticks_until_attract(kiosk) <= 0) {
            end_visit(kiosk->arcade);
        }
    } else if (sleep_after > 0 && kiosk->idle_ticks >= sleep_after &&
               !must_stay_awake(kiosk, kiosk->arcade->ui.now)) {
        sleep_open(&kiosk->arcade->ui);
    }
}

/* Only missing input is worth spoiling a game, or the owner's pages, for. */
static bool shows_trouble(const struct kiosk *kiosk)
{
    return kiosk->arcade->ui.stack.depth == 1 || top_type(kiosk) == &attract_scene ||
           notices_has(&kiosk->arcade->notices, TROUBLE_INPUT);
}

static void draw(const struct supervisor *supervisor, struct surface *surface)
{
    const struct kiosk *kiosk = (const struct kiosk *)supervisor;
    int left = ticks_until_attract(kiosk);
    if (is_in_game(kiosk) && left <= WARNING_TICKS) {
        bool touch = ui_abilities(&kiosk->arcade->ui).contacts > 0;
        struct label text = label_of("STILL THERE?  ");
        label_add(&text, touch ? "TOUCH THE SCREEN  " : "PRESS A BUTTON  ");
        label_add_number(&text, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1);
        surface_fill_rect(surface, surface->view.visible, (struct paint){.blend = BLEND_DARKEN});
        widgets_draw_banner(surface, -1, text.text, COLOUR_CRIMSON);
    }
    if (owner_may_enter(kiosk)) {
        long_press_draw(&kiosk->hold, surface);
    }
    if (shows_trouble(kiosk)) {
        int line = arcade_notice_line(kiosk->arcade);
        trouble_draw(&kiosk->arcade->notices, kiosk->ticks, line, surface);
    }
}

static void trace(const struct supervisor *supervisor, struct tracer *tracer)
{
    const struct kiosk *kiosk = (const struct kiosk *)supervisor;
    const struct notice *trouble = trouble_shown(&kiosk->arcade->notices, kiosk->ticks);
    if (trouble != NULL && shows_trouble(kiosk)) {
        tracer->word(tracer, "trouble", trouble->brief.text);
    }
}

void kiosk_supervise(struct kiosk *kiosk, struct arcade *arcade, struct sound *sound)
{
    assert(arcade->preferences.for_visitors);
    *kiosk = (struct kiosk){
        .supervisor =
            {.event = take_event, .look = look, .tick = tick, .draw = draw, .trace = trace},
        .arcade = arcade,
        .owner = {.preferences = &arcade->preferences,
                  .scoreboard = &arcade->scoreboard,
                  .daily = &arcade->daily,
                  .plays = &kiosk->plays,
                  .sound = sound,
                  .controls_power = getenv("TTYCADE_POWER_BY_EXIT") != NULL},
        .started = time(NULL),
    };
    arcade->supervisor = &kiosk->supervisor;
    arcade->ui.locked = true;
    plays_load(&kiosk->plays, arcade->preferences.folder, &arcade->notices);
}

void kiosk_finish(struct kiosk *kiosk)
{
    plays_save(&kiosk->plays);
}
