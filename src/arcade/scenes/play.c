#include "arcade/scenes/play.h"

#include <string.h>

#include "arcade/controls/controls.h"
#include "arcade/scenes/end.h"
#include "arcade/scenes/pause.h"
#include "arcade/scenes/play_buttons.h"
#include "arcade/ui/widgets.h"

#define COUNT_TICKS MILLISECONDS(500)
#define COUNT_FROM 3
#define SEAM 2
#define NEWS_TICKS SECONDS(3)
/* Hints for a finger go once they have been read. Keys are harder to remember. */
#define TOUCH_HINT_TICKS SECONDS(8)

struct play {
    struct scene scene;
    struct play_services services;
    struct match match;
    struct controls controls;
    int countdown; /* ticks until a resumed game moves again */
    award_set new_awards;
    struct label news; /* of the latest */
    int news_ticks;    /* left to show it for */
};

static const struct scene_type play_scene;

static const struct settings *settings_of(const struct play *play)
{
    return &play->services.preferences->current;
}

static int people_in(const struct play *play)
{
    return seating_people(play->match.now.seats.seating);
}

static bool can_join(const struct play *play)
{
    return match_can_join(&play->match, other_seat(play->controls.first_seat));
}

static bool is_facing(const struct play *play)
{
    return settings_of(play)->cocktail && people_in(play) > 1;
}

static void update_controls(struct play *play)
{
    play->controls.seating = play->match.now.seats.seating;
    play->controls.can_join = can_join(play);
    play->controls.facing = is_facing(play);
    play->controls.view = ui_lay_out(play->scene.ui)->view;
    play->controls.abilities = ui_abilities(play->scene.ui);
}

static void start(struct play *play, const struct game *game, struct game_setup setup)
{
    struct ui *ui = play->scene.ui;
    int first_seat = seating_people(setup.seating) > 0 ? settings_of(play)->seat : 0;
    setup.seed = seeds_for_play(play->services.seeds);
    daily_start(play->services.daily, game, &setup, date_from_today(0));
    match_start(&play->match, game, setup);
    controls_start(&play->controls, game, ui->bindings, first_seat, ui->device);
    play->countdown = 0;
    play->new_awards = 0;
    play->news_ticks = 0;
    update_controls(play);
}

void play_open(struct ui *ui, struct play_services services, int game)
{
    struct play *play = scene_open(ui, &play_scene);
    play->scene.name = games[game]->name;
    play->services = services;
    int people = int_min(settings_of(play)->players, abilities_players(ui_abilities(ui)));
    start(play, games[game], preferences_setup(services.preferences, game, people));
}

struct play *play_find(const struct ui *ui)
{
    return (struct play *)stack_find(&ui->stack, &play_scene);
}

const struct match *play_match(const struct play *play)
{
    return &play->match;
}

award_set play_new_awards(const struct play *play)
{
    return play->new_awards;
}

/* Two people keep their sides and their tally, whichever of them pressed the button. */
static void start_another(struct play *play, struct game_setup setup)
{
    const struct controls before = play->controls;
    const struct game *game = play->match.game;
    const struct game_report *last = &play->match.confirmed.report;
    int people = int_min(people_in(play), abilities_players(ui_abilities(play->scene.ui)));
    setup.seating = seats_at_start(&game->variants[setup.variant], people, before.first_seat);
    bool are_two = seating_people(setup.seating) > 1;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int wins = last->over ? last->tally[seat] : setup.tally[seat];
        setup.tally[seat] = are_two ? wins : 0;
    }
    start(play, game, setup);
    if (are_two) {
        memcpy(play->controls.pad, before.pad, sizeof before.pad);
    }
    scene_close_above(&play->scene);
}

void play_again(struct play *play)
{
    start_another(play, play->match.setup);
}

/* The menu follows, so that the player comes back to where they have got to. */
void play_next(struct play *play)
{
    struct preferences *preferences = play->services.preferences;
    const struct next_game *next = &play->match.confirmed.report.next;
    struct game_setup setup = play->match.setup;
    if (next->level != setup.level) {
        preferences->current.level = (int)next->level;
        preferences_chose(preferences, SETTING(level));
    }
    setup.level = next->level;
    setup.variant = next->variant;
    start_another(play, setup);
}

void play_resume(struct play *play)
{
    bool counts = play->match.game->controls.resume_countdown;
    play->countdown = counts ? COUNT_FROM * COUNT_TICKS : 0;
    controls_settle(&play->controls);
    scene_close_above(&play->scene);
}

void play_on_alone(struct play *play)
{
    play_resume(play);
    controls_leave(&play->controls);
}

struct hint_context play_hint_context(const struct play *play)
{
    const struct ui *ui = play->scene.ui;
    return (struct hint_context){
        .scheme = &play->match.game->controls,
        .bindings = ui->bindings,
        .abilities = ui_abilities(ui),
        .device = ui->device.kind,
        .people = people_in(play),
        .first_seat = play->controls.first_seat,
        .can_join = can_join(play),
    };
}

static void press(struct scene *scene, int id)
{
    struct play *play = (struct play *)scene;
    if (id == PLAY_JOIN) {
        controls_join(&play->controls);
    } else {
        pause_open(scene->ui, play, play->services.preferences);
    }
}

/* The controls must hear of keys and fingers that let go, whatever is on top. */
static void overhear(struct scene *scene, const struct event *event)
{
    struct play *play = (struct play *)scene;
    if (event->kind == EVENT_HIDDEN) {
        controls_let_go(&play->controls);
    } else if (event->kind == EVENT_KEY_UP || event->kind == EVENT_PAD_UP ||
               event->kind == EVENT_TOUCH_UP) {
        controls_event(&play->controls, event);
    }
}

static bool asks_to_pause(const struct bindings *bindings, const struct event *event)
{
    struct binding binding;
    if (bindings_find(bindings, event, &binding)) {
        return binding.button == BUTTON_PAUSE && event_is_press(event);
    }
    /* Q sits beside W, so here it only pauses. */
    return bindings_quit(bindings, event);
}

static bool take_event(struct scene *scene, const struct event *event)
{
    struct play *play = (struct play *)scene;
    if (event->kind == EVENT_HIDDEN) {
        controls_let_go(&play->controls);
        press(scene, PLAY_PAUSE);
    } else if (asks_to_pause(scene->ui->bindings, event)) {
        ui_cue(scene->ui, "arcade.pause");
        press(scene, PLAY_PAUSE);
    } else {
        update_controls(play);
        controls_event(&play->controls, event);
    }
    return true;
}

static void count_down(struct play *play)
{
    if (play->countdown % COUNT_TICKS == 0) {
        ui_cue(play->scene.ui, "arcade.count");
    }
    if (--play->countdown == 0) {
        ui_cue(play->scene.ui, "arcade.go");
        controls_settle(&play->controls);
    }
}

static void take_awards(struct play *play)
{
    const struct game *game = play->match.game;
    award_set reported = play->match.confirmed.report.awards;
    award_set earned = progress_earn(play->services.progress, game, reported);
    play->news_ticks = int_max(play->news_ticks - 1, 0);
    play->new_awards |= earned;
    if (earned != 0) {
        play->news = label_of("NEW TROPHY: ");
        label_add(&play->news, game->awards[__builtin_ctz(earned)].title);
        play->news_ticks = NEWS_TICKS;
        ui_cue(play->scene.ui, "arcade.trophy");
    }
}

static void tick(struct scene *scene, microseconds now)
{
    struct play *play = (struct play *)scene;
    struct match *match = &play->match;
    if (play->countdown > 0) {
        count_down(play);
    } else if (match->confirmed.report.over) {
        match_play(match, (struct tick_records){0}, &scene->ui->cues);
    } else {
        update_controls(play);
        match_play(match, controls_tick(&play->controls, now), &scene->ui->cues);
        if (controls_are_turned(&play->controls)) {
            cues_turn_upright(&scene->ui->cues, play->controls.first_seat);
        }
        update_controls(play); /* someone may have joined, and the gamepads are drawn next */
        take_awards(play);
        daily_follow(play->services.daily, match);
        if (match->confirmed.report.over) {
            end_open(scene->ui, play, play->services.scoreboard, play->services.daily);
        }
    }
}

static void on_close(struct scene *scene)
{
    struct play *play = (struct play *)scene;
    daily_leave(play->services.daily);
    scoreboard_leave(play->services.scoreboard, &play->match);
}

static bool shows_thumbs(const struct play *play)
{
    return play->scene.ui->device.kind == DEVICE_TOUCH &&
           play->match.game->controls.touch == TOUCH_STICK && people_in(play) > 0;
}

static struct play_buttons buttons_of(const struct play *play)
{
    int contacts = ui_abilities(play->scene.ui).contacts;
    bool offers_join = shows_thumbs(play) && can_join(play) && contacts > 1;
    return (struct play_buttons){
        .for_fingers = contacts > 0,
        .between_halves = play->match.game->controls.touch == TOUCH_AIM,
        .matches_gamepad = shows_thumbs(play),
        .join = offers_join ? ramp_of_player(other_seat(play->controls.first_seat)) : NULL,
    };
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    struct abilities abilities = ui_abilities(scene->ui);
    if (abilities.contacts > 0 || abilities.mouse) {
        play_buttons_lay_out(buttons_of((const struct play *)scene), layout);
    }
}

/* A game that is seen from above can be played from either end. Any other has a right way up, so
 * two who face each other get a picture each. */
static struct staging staging(const struct scene *scene)
{
    const struct play *play = (const struct play *)scene;
    struct staging wanted = play->match.game->staging;
    wanted.split = is_facing(play) && !play->match.game->controls.turns_upright;
    return wanted;
}

static void draw_game(const struct play *play, int viewer, struct surface *surface)
{
    struct table_key key = scoreboard_key(&play->match);
    struct score_table table = scores_table(&play->services.scoreboard->scores, &key);
    struct game_view view = {.viewer = viewer,
                             .calm = !settings_of(play)->flashes,
                             .thumb_strip = shows_thumbs(play),
                             .facing = is_facing(play) && !surface->view.halved,
                             .corner_width = play_buttons_width(buttons_of(play), &surface->view),
                             .best = table.count > 0 ? table.entry->points : 0,
                             .awards = progress_of(play->services.progress, play->match.game)};
    daily_add_to_view(play->services.daily, &view);
    match_draw(&play->match, &view, surface);
}

/* Two touch gamepads in a row leave no room for them. */
static bool shows_hints(const struct play *play, const struct viewport *view)
{
    bool is_crowded = shows_thumbs(play) && people_in(play) > 1 && !view->upright && !view->halved;
    bool by_touch = play->scene.ui->device.kind == DEVICE_TOUCH;
    return !is_crowded && (!by_touch || play->match.now.tick < TOUCH_HINT_TICKS);
}

static void draw_hints(const struct play *play, struct surface *surface)
{
    if (play->news_ticks > 0) {
        widgets_draw_banner(surface, -1, play->news.text, COLOUR_PURPLE);
    } else if (shows_hints(play, &surface->view)) {
        struct hint_context context = play_hint_context(play);
        struct hints hints = hints_for_play(&context);
        hints_draw(&hints, surface);
    }
}

static void draw_view(const struct play *play, int viewer, struct surface *surface)
{
    draw_game(play, viewer, surface);
    if (!scene_is_on_top(&play->scene)) {
        return;
    }
    for (int seat = 0; seat < MAX_PLAYERS && shows_thumbs(play); seat++) {
        bool is_here = seat == viewer || !surface->view.halved;
        if (is_here && seat_has_person(play->match.now.seats.seating, seat)) {
            controls_draw(&play->controls, seat, surface);
        }
    }
    draw_hints(play, surface);
    if (play->countdown > 0) {
        struct label count = label_of_number((play->countdown - 1) / COUNT_TICKS + 1, 1);
        struct text_style style = {COLOUR_YELLOW, TEXT_LARGE, ALIGN_CENTRE, .outlined = true};
        surface_text(surface, rect_centre(surface->view.visible), count.text, style);
    }
}

/* The far player's is drawn first, in the near half, and then turned to face them. */
static void draw_both_halves(const struct play *play, struct surface *surface)
{
    struct viewport whole = surface->view;
    surface->view = viewport_near_half(&whole);
    surface_clip(surface, surface->view.visible);
    draw_view(play, other_seat(play->controls.first_seat), surface);
    surface_turn_round(surface);
    draw_view(play, play->controls.first_seat, surface);
    struct rect seam = rect_around(rect_centre(whole.visible), whole.visible.w + 1, SEAM);
    surface->view = whole;
    surface_clip(surface, whole.visible);
    surface_fill_rect(surface, seam, (struct paint){.colour = COLOUR_BLACK});
}

static void draw(const struct scene *scene, struct surface *surface)
{
    const struct play *play = (const struct play *)scene;
    if (viewport_is_split(&surface->view)) {
        draw_both_halves(play, surface);
        return;
    }
    draw_view(play, play->controls.first_seat, surface);
    /* In landscape the far player's bottom line has the scores on it. */
    if (is_facing(play) && surface->view.upright && scene_is_on_top(scene) &&
        shows_hints(play, &surface->view)) {
        surface_turn_round(surface);
        draw_hints(play, surface);
        surface_turn_round(surface);
    }
}

static const char *music(const struct scene *scene)
{
    return ((const struct play *)scene)->match.report.music;
}

static void trace(const struct scene *scene, struct tracer *tracer)
{
    const struct match *match = &((const struct play *)scene)->match;
    tracer->word(tracer, "variant", match->variant->name);
    tracer->counts(tracer, "score", match->report.score, MAX_PLAYERS);
    tracer->truth(tracer, "over", match->confirmed.report.over);
    match->game->trace(match->now.state, tracer);
}

static const struct scene_type play_scene = {
    .size = sizeof(struct play),
    .press = press,
    .event = take_event,
    .overhear = overhear,
    .tick = tick,
    .close = on_close,
    .staging = staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = music,
    .trace = trace,
};
