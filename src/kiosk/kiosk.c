#include "kiosk/kiosk.h"

#include "arcade/ui/widgets.h"
#include "kiosk/attract.h"
#include "kiosk/sleep.h"

#define WARNING_TICKS SECONDS(10)
#define MINUTES(count) SECONDS(60 * (count))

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
        struct owner_services services = {.preferences = &arcade->preferences,
                                          .scoreboard = &arcade->scoreboard};
        ui_go_home(&arcade->ui);
        pin_open(&arcade->ui, &kiosk->lock, services);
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
    return allowed + (is_in_game(kiosk) ? WARNING_TICKS : 0) - kiosk->idle_ticks;
}

/* Whatever the visitor switched or signed is forgotten. */
static void end_visit(struct arcade *arcade)
{
    preferences_forget_visitor(&arcade->preferences);
    ui_go_home(&arcade->ui);
    scoreboard_forget_names(&arcade->scoreboard);
    arcade->ui.device = device_expected(ui_abilities(&arcade->ui));
    attract_open(&arcade->ui, arcade_play_services(arcade));
}

static void tick(struct supervisor *supervisor)
{
    const int longest_idle = MINUTES(48 * 60);
    struct kiosk *kiosk = (struct kiosk *)supervisor;
    if (top_type(kiosk) == &sleep_scene) {
        return;
    }
    tick_hold(kiosk);
    kiosk->idle_ticks = int_min(kiosk->idle_ticks + 1, longest_idle);
    int sleep_after = MINUTES(settings_of(kiosk)->sleep_minutes);
    if (top_type(kiosk) != &attract_scene) {
        if (ticks_until_attract(kiosk) <= 0) {
            end_visit(kiosk->arcade);
        }
    } else if (sleep_after > 0 && kiosk->idle_ticks >= sleep_after) {
        sleep_open(&kiosk->arcade->ui);
    }
}

static void draw(const struct supervisor *supervisor, struct surface *surface)
{
    const struct kiosk *kiosk = (const struct kiosk *)supervisor;
    int left = ticks_until_attract(kiosk);
    if (is_in_game(kiosk) && left <= WARNING_TICKS) {
        bool touch = ui_abilities(&kiosk->arcade->ui).contacts > 0;
        struct label text = label_of("STILL THERE?  ");
        label_add(&text, touch ? "TOUCH TO PLAY ON  " : "PRESS TO PLAY ON  ");
        label_add_number(&text, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1);
        surface_fill_rect(surface, surface->view.visible, (struct paint){.blend = BLEND_DARKEN});
        widgets_draw_banner(surface, -1, text.text, COLOUR_CRIMSON);
    }
    if (owner_may_enter(kiosk)) {
        long_press_draw(&kiosk->hold, surface);
    }
}

void kiosk_supervise(struct kiosk *kiosk, struct arcade *arcade)
{
    *kiosk = (struct kiosk){.supervisor = {.event = take_event, .tick = tick, .draw = draw},
                            .arcade = arcade};
    arcade->supervisor = &kiosk->supervisor;
    arcade->preferences.for_visitors = true;
    arcade->ui.locked = true;
}
