#include "arcade/kiosk.h"

#include "arcade/arcade.h"
#include "arcade/ui/widgets.h"

#define WARNING_TICKS SECONDS(10)
#define HOLD_TICKS SECONDS(3)
#define LONGEST_REPEAT_DELAY ((microseconds)700 * MICROSECONDS_PER_MS)
#define CORNER FIX_RATIO(15, 100)
#define MINUTES(count) SECONDS(60 * (count))

static bool is_in_corner(struct vec at)
{
    return int_min(at.x, FIX_ONE - at.x) < CORNER && int_min(at.y, FIX_ONE - at.y) < CORNER;
}

static void note_button_hold(struct kiosk *kiosk, const struct event *event)
{
    bool repeats = event->kind == EVENT_KEY_TYPED && kiosk->hold.active;
    kiosk->hold.ticks = repeats ? kiosk->hold.ticks : 0;
    kiosk->hold.active = event_is_press(event);
    kiosk->hold.by_button = true;
    kiosk->hold.lapses =
        event->kind == EVENT_KEY_TYPED ? event->time + LONGEST_REPEAT_DELAY : NEVER;
}

void kiosk_event(struct arcade *arcade, const struct event *event, bool dragged)
{
    struct kiosk *kiosk = &arcade->kiosk;
    if (event_is_press(event) || dragged || event->kind == EVENT_MOUSE_MOVE) {
        kiosk->idle_ticks = 0;
    }
    struct binding binding;
    if (arcade->asleep || event->kind == EVENT_HIDDEN) {
        kiosk->hold.active = false;
    } else if (event->kind == EVENT_TOUCH_DOWN && is_in_corner(event->at)) {
        *kiosk = (struct kiosk){.hold = {.active = true, .finger = event->id}};
    } else if (bindings_find(&arcade->settings.bindings, event, &binding) &&
               binding.button == BUTTON_PAUSE) {
        note_button_hold(kiosk, event);
    }
}

static bool is_still_held(const struct arcade *arcade)
{
    if (arcade->kiosk.hold.by_button) {
        return arcade->now < arcade->kiosk.hold.lapses;
    }
    const struct finger *finger = fingers_find(&arcade->fingers, arcade->kiosk.hold.finger);
    return finger != NULL && is_in_corner(finger->at);
}

static void tick_hold(struct arcade *arcade)
{
    struct kiosk *kiosk = &arcade->kiosk;
    kiosk->hold.active = kiosk->hold.active && is_still_held(arcade);
    if (!kiosk->hold.active || ++kiosk->hold.ticks < HOLD_TICKS) {
        return;
    }
    kiosk->hold.active = false;
    /* In a game, a thumb may rest in a corner for any length of time. */
    if (arcade->settings.pin[0] != '\0' && arcade->scene->admits_owner) {
        arcade_go(arcade, &pin_scene);
    }
}

/* A game gets a countdown first. */
static int ticks_until_attract(const struct arcade *arcade)
{
    bool warns = arcade->scene == &play_scene || arcade_is_paused(arcade);
    int allowed = SECONDS(arcade->settings.idle_seconds) + (warns ? WARNING_TICKS : 0);
    return allowed - arcade->kiosk.idle_ticks;
}

void kiosk_tick(struct arcade *arcade)
{
    const int longest_idle = MINUTES(48 * 60);
    bool exempt =
        arcade->plan.test_input || arcade->plan.calibrate || arcade->scene == &sleep_scene;
    if (!arcade->plan.kiosk || exempt) {
        return;
    }
    tick_hold(arcade);
    struct kiosk *kiosk = &arcade->kiosk;
    kiosk->idle_ticks = int_min(kiosk->idle_ticks + 1, longest_idle);
    int sleep_after = MINUTES(arcade->settings.sleep_minutes);
    if (arcade->scene != &attract_scene) {
        if (ticks_until_attract(arcade) <= 0) {
            arcade_go(arcade, &attract_scene);
        }
    } else if (sleep_after > 0 && kiosk->idle_ticks >= sleep_after) {
        arcade_go(arcade, &sleep_scene);
    }
}

void kiosk_draw(const struct arcade *arcade, struct surface *surface)
{
    const int banner_line = -4;
    bool in_game = arcade->scene == &play_scene || arcade_is_paused(arcade);
    int left = ticks_until_attract(arcade);
    if (arcade->plan.kiosk && in_game && left <= WARNING_TICKS) {
        bool touch = arcade->backend->abilities.contacts > 0;
        struct label text = label_of("STILL THERE?  ");
        label_add(&text, touch ? "TOUCH TO PLAY ON  " : "PRESS TO PLAY ON  ");
        label_add_number(&text, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1);
        widgets_draw_banner(surface, banner_line, text.text, COLOUR_CRIMSON);
    }
}
