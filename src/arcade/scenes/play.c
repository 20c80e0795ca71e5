/* A game being played, with its pause button, hints and touch controls. */
#include "arcade/arcade.h"

#define COUNT_TICKS MILLISECONDS(500)
#define COUNT_FROM 3
/* Hints for a finger go once they have been read. Keys are harder to remember. */
#define TOUCH_HINT_TICKS SECONDS(8)
#define SMALL_BUTTON ((struct size){4, 1})

void play_start(struct arcade *arcade, const struct game *game, int people)
{
    struct game_setup setup = {
        .seed = arcade->plan.seeded ? arcade->plan.seed : rng_next(&arcade->rng),
        .people = people,
        .level = (enum level)arcade->settings.level,
        .classic = arcade->settings.classic_table,
    };
    session_start(&arcade->play, game, setup);
    controls_start(&arcade->controls, game, &arcade->settings.bindings, people);
    arcade->memory.countdown = 0;
    arcade_go(arcade, &play_scene);
}

void play_again(struct arcade *arcade, int unused)
{
    (void)unused;
    play_start(arcade, arcade->play.game, arcade->play.report.people);
}

void play_resume(struct arcade *arcade, int unused)
{
    (void)unused;
    bool counts = arcade->play.game->controls.resume_countdown;
    arcade->memory.countdown = counts ? COUNT_FROM * COUNT_TICKS : 0;
    controls_settle(&arcade->controls);
    arcade_go(arcade, &play_scene);
}

static void brief_controls(struct arcade *arcade)
{
    arcade->controls.people = arcade->play.report.people;
    arcade->controls.view = arcade_lay_out(arcade)->view;
    arcade->controls.abilities = arcade->backend->abilities;
}

void play_note_release(struct arcade *arcade, const struct event *event)
{
    bool releases =
        event->kind == EVENT_KEY_UP || event->kind == EVENT_PAD_UP || event->kind == EVENT_TOUCH_UP;
    if (event->kind == EVENT_HIDDEN) {
        controls_let_go(&arcade->controls);
    } else if (releases && arcade->play.game != NULL && arcade->scene != &play_scene) {
        controls_event(&arcade->controls, event);
    }
}

static void pause_game(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, &pause_scene);
}

static bool take_event(struct arcade *arcade, const struct event *event)
{
    struct binding binding;
    bool bound = bindings_find(&arcade->settings.bindings, event, &binding);
    /* Q sits beside W, so here it only pauses. */
    bool asks = bound ? binding.button == BUTTON_PAUSE && event_is_press(event)
                      : event_is_key_press(event) && event->code == QUIT_KEY;
    if (asks) {
        arcade_cue(arcade, "arcade.pause");
    }
    if (asks || event->kind == EVENT_HIDDEN) {
        pause_game(arcade, 0);
    } else {
        brief_controls(arcade);
        controls_event(&arcade->controls, event);
    }
    return true;
}

static void count_down(struct arcade *arcade)
{
    int *countdown = &arcade->memory.countdown;
    if (*countdown % COUNT_TICKS == 0) {
        arcade_cue(arcade, "arcade.count");
    }
    if (--*countdown == 0) {
        arcade_cue(arcade, "arcade.go");
        controls_settle(&arcade->controls);
    }
}

static void tick(struct arcade *arcade, microseconds now)
{
    if (arcade->memory.countdown > 0) {
        count_down(arcade);
        return;
    }
    struct game_input input;
    brief_controls(arcade);
    controls_tick(&arcade->controls, now, &input);
    session_step(&arcade->play, input, &arcade->cues);
    if (arcade->play.report.over) {
        arcade_go(arcade, &end_scene);
    }
}

static void join(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->controls.seat[1].joining = true;
}

static bool shows_thumbs(const struct arcade *arcade)
{
    return arcade->device == DEVICE_TOUCH && arcade->play.game->controls.touch == TOUCH_STICK &&
           arcade->play.report.people > 0;
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    const struct viewport *view = &layout->view;
    int finger_letters = -fix_floor(-fix_div(FIX(viewport_finger(view)), view->letter.x));
    struct size size = {finger_letters, layout->button_lines};
    size = arcade->backend->abilities.contacts > 0 ? size : SMALL_BUTTON;
    if (arcade->backend->abilities.contacts > 0 || arcade->backend->abilities.mouse) {
        struct rect corner = {layout->screen.w - size.w, 0, size.w, size.h};
        struct widget *button = layout_button(layout, corner, "PAUSE", pause_game, 0);
        button->kind = WIDGET_PAUSE;
        button->tint = shows_thumbs(arcade) ? &ramp_steel : NULL;
    }
    if (shows_thumbs(arcade) && arcade->play.report.people == 1 && !arcade->play.report.decided &&
        arcade->backend->abilities.contacts > 1) {
        /* Under the pause button, far from both thumbs. */
        struct rect grid = {layout->screen.w - size.w, size.h, size.w, size.h};
        layout_button(layout, grid, "+2P", join, 0)->tint = ramp_of_player(1);
    }
}

struct staging play_staging(const struct arcade *arcade)
{
    return arcade->play.game->staging;
}

struct hint_context play_hint_context(const struct arcade *arcade, const struct game *game,
                                      int people)
{
    return (struct hint_context){&game->controls, &arcade->settings.bindings,
                                 arcade->backend->abilities, arcade->device, people};
}

static void draw_game(const struct arcade *arcade, struct surface *surface)
{
    const struct session *play = &arcade->play;
    struct score_table table = scores_table(&arcade->scores, play->game->name, play->setup.level);
    struct game_view view = {.calm = !arcade->settings.flashes,
                             .thumb_strip = shows_thumbs(arcade),
                             .best = table.count > 0 ? table.entry->points : 0};
    play->game->draw(play->state, &view, surface);
    surface_clip(surface, surface->view.visible);
    surface_shake(surface, (struct point){0, 0});
}

void play_draw_dimmed(const struct arcade *arcade, struct surface *surface)
{
    draw_game(arcade, surface);
    surface_fill_rect(surface, surface->view.visible, (struct paint){.blend = BLEND_DARKEN});
}

/* Two touch gamepads in a row leave no room for them. */
static bool shows_hints(const struct arcade *arcade, const struct viewport *view)
{
    bool is_crowded = shows_thumbs(arcade) && arcade->play.report.people > 1 && !view->upright;
    return !is_crowded && (arcade->device != DEVICE_TOUCH || arcade->play.ticks < TOUCH_HINT_TICKS);
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    draw_game(arcade, surface);
    if (shows_thumbs(arcade)) {
        controls_draw(&arcade->controls, surface);
    }
    if (shows_hints(arcade, &surface->view)) {
        struct hint_context context =
            play_hint_context(arcade, arcade->play.game, arcade->play.report.people);
        struct hints hints = hints_for_play(&context);
        hints_draw(&hints, surface);
    }
    if (arcade->memory.countdown > 0) {
        struct label count = label_of_number((arcade->memory.countdown - 1) / COUNT_TICKS + 1, 1);
        struct text_style style = {COLOUR_YELLOW, TEXT_LARGE, ALIGN_CENTRE, .outlined = true};
        surface_text(surface, rect_centre(surface->view.visible), count.text, style);
    }
}

static const char *music(const struct arcade *arcade)
{
    return arcade->play.report.music;
}

const struct scene play_scene = {
    .event = take_event,
    .tick = tick,
    .staging = play_staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = music,
};
