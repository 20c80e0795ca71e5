#include "arcade/arcade.h"

#include "arcade/settings/choices.h"
#include "arcade/ui/navigation.h"
#include "arcade/ui/widgets.h"
#include "games/games.h"

#define DEAF_TIME ((microseconds)400 * MICROSECONDS_PER_MS)

void arcade_go(struct arcade *arcade, const struct scene *scene)
{
    arcade->came_from = arcade->scene;
    arcade->scene = scene;
    arcade->scene_ticks = 0;
    arcade->focus = NO_WIDGET;
    if (scene->enter != NULL) {
        scene->enter(arcade);
    }
}

void arcade_cue(struct arcade *arcade, const char *name)
{
    cues_add(&arcade->cues, name, FULL_STRENGTH);
}

void arcade_ignore_presses(struct arcade *arcade)
{
    arcade->deaf_until = arcade->now + DEAF_TIME;
}

bool arcade_keep(struct arcade *arcade, const struct setting *setting)
{
    struct failure failure;
    setting_copy(setting, &arcade->standing, &arcade->settings);
    enum store_result result =
        choices_remember(arcade->folder, setting, &arcade->settings, &arcade->filed, &failure);
    if (result != STORE_DONE) {
        const char *brief =
            result == STORE_FAILED ? "That choice cannot be saved" : "A damaged file was set aside";
        notices_add(&arcade->notices, brief, &failure);
    }
    return result != STORE_FAILED;
}

void arcade_chose(struct arcade *arcade, const struct setting *setting)
{
    if (!arcade->plan.kiosk) {
        arcade_keep(arcade, setting);
    }
}

void arcade_note_scores(struct arcade *arcade, enum store_result result,
                        const struct failure *failure)
{
    if (result != STORE_DONE) {
        const char *brief =
            result == STORE_FAILED ? "Scores cannot be saved" : "Damaged scores were set aside";
        notices_add(&arcade->notices, brief, failure);
    }
}

int arcade_offered_game(const struct arcade *arcade, int from)
{
    unsigned offered = arcade->plan.kiosk ? arcade->settings.games_on_offer : ~0U;
    int index = from % game_count;
    for (int tried = 0; tried < game_count && (offered >> index & 1) == 0; tried++) {
        index = (index + 1) % game_count;
    }
    return index;
}

const struct game *arcade_selected_game(const struct arcade *arcade)
{
    return games[arcade_offered_game(arcade, arcade->settings.game)];
}

bool arcade_open(struct arcade *arcade, struct backend *backend, struct plan plan,
                 struct failure *failure)
{
    arcade->backend = backend;
    arcade->plan = plan;
    arcade->settings = arcade->standing;
    arcade->rng = rng_seeded(plan.seed);
    arcade->device = device_expected(backend->abilities);
    if (!session_init(&arcade->play) || !session_init(&arcade->demo)) {
        return fail(failure, "out of memory; close other programs");
    }
    if (plan.calibrate && !calibration_is_possible(arcade)) {
        return fail(failure, "there is no touchscreen to calibrate; give --backend drm, and see "
                             "--list-devices");
    }
    struct failure trouble;
    arcade_note_scores(arcade, scores_load(&arcade->scores, arcade->folder, &trouble), &trouble);
    if (plan.calibrate || plan.test_input) {
        arcade_go(arcade, plan.calibrate ? &calibrate_scene : &input_test_scene);
    } else if (plan.game != NULL) {
        play_start(arcade, plan.game, arcade->settings.players);
    } else {
        arcade_go(arcade, &menu_scene);
    }
    return true;
}

void arcade_close(struct arcade *arcade)
{
    session_free(&arcade->play);
    session_free(&arcade->demo);
}

static struct surface *begin_frame(struct arcade *arcade)
{
    const struct scene *scene = arcade->scene;
    struct display *display = arcade->backend->display;
    struct staging staging = scene->staging != NULL ? scene->staging(arcade) : (struct staging){0};
    struct surface *surface = display->ops->begin(display, staging);
    layout_begin(&arcade->layout, &surface->view, arcade->backend->abilities.contacts > 0);
    if (scene->lay_out != NULL) {
        scene->lay_out(arcade, &arcade->layout);
    }
    return surface;
}

const struct layout *arcade_lay_out(struct arcade *arcade)
{
    begin_frame(arcade);
    return &arcade->layout;
}

static void press_widget(struct arcade *arcade, int index)
{
    if (index != NO_WIDGET && arcade->layout.widget[index].press != NULL) {
        const struct widget *widget = &arcade->layout.widget[index];
        arcade->focus = index;
        arcade_cue(arcade, "arcade.select");
        widget->press(arcade, widget->value);
    }
}

static void move_focus(struct arcade *arcade, int index)
{
    if (index == NO_WIDGET) {
        return;
    }
    const struct widget *widget = &arcade->layout.widget[index];
    arcade->focus = index;
    arcade_cue(arcade, "arcade.move");
    if (widget->selects && !widget->lit) {
        widget->press(arcade, widget->value);
    }
}

/* True if a finger or the mouse pressed a widget. */
static bool take_pointing(struct arcade *arcade, const struct event *event)
{
    bool presses = event->kind == EVENT_TOUCH_DOWN || event->kind == EVENT_MOUSE_CLICK;
    if (!presses && event->kind != EVENT_MOUSE_MOVE) {
        return false;
    }
    const struct layout *layout = arcade_lay_out(arcade);
    int index = navigation_at(layout, stage_point(&layout->view, event->at));
    if (presses) {
        press_widget(arcade, index);
    } else if (index != NO_WIDGET) {
        arcade->focus = index;
    }
    return presses && index != NO_WIDGET;
}

static void take_menu_key(struct arcade *arcade, const struct event *event)
{
    enum button button = navigation_button(&arcade->settings.bindings, event);
    if (event_is_key_press(event) && event->code == QUIT_KEY && button == BUTTON_COUNT) {
        arcade->quit = !arcade->plan.kiosk;
        return;
    }
    if (button == BUTTON_COUNT) {
        return;
    }
    const struct layout *layout = arcade_lay_out(arcade);
    int focus = navigation_focus(layout, arcade->focus);
    if (button < BUTTON_ACTION) {
        move_focus(arcade, navigation_neighbour(layout, focus, button));
    } else if (button == BUTTON_ACTION) {
        press_widget(arcade, focus);
    } else if (button == BUTTON_PAUSE && arcade->scene->back != NULL) {
        arcade_cue(arcade, "arcade.back");
        arcade->scene->back(arcade, 0);
    }
}

void arcade_event(struct arcade *arcade, const struct event *event)
{
    arcade->now = event->time > arcade->now ? event->time : arcade->now;
    arcade->device = device_of(event, arcade->device);
    bool dragged = fingers_event(&arcade->fingers, event);
    kiosk_event(arcade, event, dragged);
    if (event_is_press(event) && arcade->now < arcade->deaf_until) {
        return;
    }
    play_note_release(arcade, event);
    const struct scene *scene = arcade->scene;
    if (!take_pointing(arcade, event) && (scene->event == NULL || !scene->event(arcade, event))) {
        take_menu_key(arcade, event);
    }
}

void arcade_tick(struct arcade *arcade, microseconds now)
{
    const int longest_count = SECONDS(24 * 60 * 60);
    arcade->now = now > arcade->now ? now : arcade->now;
    if (arcade_is_still(arcade)) {
        return;
    }
    arcade->scene_ticks = (arcade->scene_ticks + 1) % longest_count;
    notices_tick(&arcade->notices);
    if (arcade->scene->tick != NULL) {
        arcade->scene->tick(arcade, now);
    }
    kiosk_tick(arcade);
}

struct surface *arcade_draw(struct arcade *arcade)
{
    struct surface *surface = begin_frame(arcade);
    arcade->scene->draw(arcade, surface);
    bool shows_focus = arcade->device != DEVICE_TOUCH;
    widgets_draw(&arcade->layout,
                 shows_focus ? navigation_focus(&arcade->layout, arcade->focus) : NO_WIDGET,
                 surface);
    kiosk_draw(arcade, surface);
    notices_draw(&arcade->notices, surface);
    return surface;
}

bool arcade_is_paused(const struct arcade *arcade)
{
    return arcade->scene == &pause_scene ||
           (arcade->scene == &help_scene && arcade->came_from == &pause_scene);
}

bool arcade_is_still(const struct arcade *arcade)
{
    /* A kiosk counts the seconds until a paused game is abandoned. */
    return arcade->asleep || (arcade_is_paused(arcade) && !arcade->plan.kiosk);
}

struct sound_wish arcade_sound(const struct arcade *arcade)
{
    const struct settings *settings = &arcade->settings;
    const struct scene *scene = arcade->scene;
    bool paused = arcade_is_paused(arcade);
    const char *tune = scene->music != NULL ? scene->music(arcade) : NULL;
    return (struct sound_wish){
        .music = paused ? arcade->play.report.music : tune,
        .music_held = paused,
        .music_volume = settings->music ? settings->volume : 0,
        .effects_volume = settings->effects ? settings->volume : 0,
    };
}
