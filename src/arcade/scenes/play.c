#include "arcade/scenes/play.h"

#include <string.h>

#include "arcade/scenes/end.h"
#include "arcade/scenes/pause.h"
#include "arcade/scenes/play_buttons.h"
#include "arcade/scenes/play_state.h"
#include "arcade/scenes/play_view.h"

#define NEWS_TICKS SECONDS(3)

static const struct scene_type play_scene;

static void update_controls(struct play *play)
{
    play->controls.seating = play_seating_here(play);
    play->controls.can_join = play_can_join(play);
    play->controls.facing = play_is_facing(play);
    play->controls.view = ui_lay_out(play->scene.ui)->view;
    play->controls.abilities = ui_abilities(play->scene.ui);
}

static void start(struct play *play, const struct game *game, struct game_setup setup,
                  int first_seat)
{
    struct ui *ui = play->scene.ui;
    setup.seed = seeds_for_play(play->services.seeds);
    daily_start(play->services.daily, game, &setup, date_from_today(0));
    match_start(&play->match, game, setup);
    controls_start(&play->controls, game, ui->bindings, first_seat, ui->device);
    play->rollback.remote = NULL;
    play->scene.never_rests = false;
    play->countdown = 0;
    play->new_awards = 0;
    play->news_ticks = 0;
    update_controls(play);
}

static struct play *open_scene(struct ui *ui, struct play_services services, int game)
{
    struct play *play = scene_open(ui, &play_scene);
    play->scene.name = games[game]->name;
    play->services = services;
    return play;
}

void play_open(struct ui *ui, struct play_services services, int game)
{
    struct play *play = open_scene(ui, services, game);
    int people = int_min(play_settings(play)->players, abilities_players(ui_abilities(ui)));
    struct game_setup setup = preferences_setup(services.preferences, game, people);
    start(play, games[game], setup,
          seating_people(setup.seating) > 0 ? play_settings(play)->seat : 0);
}

void play_open_remote(struct ui *ui, struct play_services services, int game,
                      struct game_setup setup, struct remote *remote)
{
    struct play *play = open_scene(ui, services, game);
    play->scene.never_rests = true;
    ui_allow_mashing(ui);
    daily_start_seeded(services.daily, games[game], setup, date_from_today(0));
    match_start(&play->match, games[game], setup);
    rollback_start(&play->rollback, &play->match, remote);
    controls_start(&play->controls, games[game], ui->bindings, remote->own_seat, ui->device);
    update_controls(play);
}

struct game_setup play_rematch_setup(struct play *play)
{
    struct game_setup setup = play->match.setup;
    if (play->match.variant->daily_point == NULL) {
        setup.seed = seeds_for_play(play->services.seeds);
    }
    if (play->rollback.phase == ROLLBACK_OVER) {
        memcpy(setup.tally, play->match.confirmed.report.tally, sizeof setup.tally);
    }
    return setup;
}

struct play *play_find(const struct ui *ui)
{
    return (struct play *)stack_find(&ui->stack, &play_scene);
}

const struct match *play_match(const struct play *play)
{
    return &play->match;
}

const struct rollback *play_rollback(const struct play *play)
{
    return play_is_networked(play) ? &play->rollback : NULL;
}

struct remote *play_remote(const struct play *play)
{
    return play->rollback.is_alone ? NULL : play->rollback.remote;
}

bool play_is_over(const struct play *play)
{
    return play_is_networked(play) ? play->rollback.phase != ROLLBACK_PLAYING
                                   : play->match.confirmed.report.over;
}

bool play_is_void(const struct play *play)
{
    return play_is_networked(play) && play->rollback.phase == ROLLBACK_DESYNCED;
}

award_set play_new_awards(const struct play *play)
{
    return play->new_awards;
}

static void cut_short(struct play *play)
{
    if (!play_is_void(play)) {
        scoreboard_cut_short(play->services.scoreboard, &play->match);
    }
}

/* Two people keep their sides and their tally, whichever of them pressed the button. */
static void start_another(struct play *play, struct game_setup setup)
{
    const struct controls before = play->controls;
    const struct game *game = play->match.game;
    const struct game_report *last = &play->match.confirmed.report;
    int people = int_min(play_people(play), abilities_players(ui_abilities(play->scene.ui)));
    setup.seating = seats_at_start(&game->variants[setup.variant], people, before.first_seat);
    bool are_two = seating_people(setup.seating) > 1;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int wins = last->over ? last->tally[seat] : setup.tally[seat];
        setup.tally[seat] = are_two ? wins : 0;
    }
    cut_short(play);
    start(play, game, setup, before.first_seat);
    if (are_two) {
        memcpy(play->controls.pad, before.pad, sizeof before.pad);
    }
    scene_close_above(&play->scene);
}

void play_leave(struct play *play)
{
    struct remote *remote = play_remote(play);
    if (remote != NULL) {
        remote->ops->wish(remote, WISH_LEAVE);
    }
    ui_go_home(play->scene.ui);
}

void play_ask_for_other_game(struct play *play)
{
    play->rollback.remote->ops->wish(play->rollback.remote, WISH_OTHER_GAME);
}

void play_again(struct play *play)
{
    struct remote *remote = play_remote(play);
    if (remote != NULL) {
        remote->ops->wish(remote, remote->own_wish == WISH_REMATCH ? WISH_NONE : WISH_REMATCH);
    } else {
        start_another(play, play->match.setup);
    }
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
    struct remote *remote = play_remote(play);
    if (remote != NULL && remote->own_wish == WISH_REMATCH) {
        remote->ops->wish(remote, WISH_NONE);
    }
    if (play_is_networked(play)) {
        rollback_resume(&play->rollback);
        ui_allow_mashing(play->scene.ui);
    } else {
        play->countdown =
            play->match.game->controls.resume_countdown ? COUNT_FROM * COUNT_TICKS : 0;
    }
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
        .people = play_people(play),
        .first_seat = play->controls.first_seat,
        .can_join = play_can_join(play),
    };
}

/* Of two people at one screen, either may have tapped it. */
static void choose(struct play *play, int index)
{
    struct ui *ui = play->scene.ui;
    struct game_choice choices[MAX_GAME_CHOICES];
    if (index < play_view_choices(play, &ui->layout.view, choices) &&
        !controls_are_shared(&play->controls)) {
        controls_choose(&play->controls, choices[index].target, ui->now);
    }
}

static void press(struct scene *scene, int id)
{
    struct play *play = (struct play *)scene;
    if (id >= PLAY_FIRST_CHOICE) {
        choose(play, id - PLAY_FIRST_CHOICE);
        return;
    }
    if (id == PLAY_JOIN) {
        controls_join(&play->controls);
        return;
    }
    if (play_is_networked(play)) {
        rollback_pause(&play->rollback);
    }
    pause_open(scene->ui, play, play->services.preferences);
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
        /* A glance at another window must not stop two people. */
        if (event->code != ONLY_UNFOCUSED || play_remote(play) == NULL) {
            press(scene, PLAY_PAUSE);
        }
    } else if (asks_to_pause(scene->ui->bindings, event)) {
        ui_cue(scene->ui, "arcade.pause");
        press(scene, PLAY_PAUSE);
    } else {
        update_controls(play);
        controls_event(&play->controls, event);
    }
    return true;
}

/* A tick of it has just passed. */
static void count_down(struct play *play, int left)
{
    if ((left + 1) % COUNT_TICKS == 0) {
        ui_cue(play->scene.ui, "arcade.count");
    }
    if (left == 0) {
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

static void follow_match(struct play *play)
{
    struct ui *ui = play->scene.ui;
    if (controls_are_turned(&play->controls)) {
        cues_turn_upright(&ui->cues, play->controls.first_seat);
    }
    if (play_is_void(play)) {
        daily_discard(play->services.daily);
    }
    daily_follow(play->services.daily, &play->match);
    if (play_is_over(play)) {
        scene_close_above(&play->scene);
        end_open(ui, play, play->services.scoreboard, play->services.daily);
    }
}

static void play_locally(struct play *play, microseconds now)
{
    update_controls(play);
    match_play(&play->match, controls_tick(&play->controls, now), &play->scene.ui->cues);
    update_controls(play); /* someone may have joined, and the gamepads are drawn next */
    take_awards(play);
    follow_match(play);
}

struct own_input {
    struct controls *controls;
    microseconds now;
};

static struct record take_own_record(void *context)
{
    struct own_input *input = context;
    return controls_tick(input->controls, input->now).seat[input->controls->first_seat];
}

/* The other side opens our panel, and closes it too, but waits while we are deeper in the menus or
 * cannot see. */
static void follow_their_pause(struct play *play)
{
    struct ui *ui = play->scene.ui;
    struct rollback *rollback = &play->rollback;
    if (!rollback_is_paused(rollback) || rollback_has_resumed(rollback, &rollback->own)) {
        return;
    }
    if (scene_is_on_top(&play->scene)) {
        ui_cue(ui, "arcade.pause");
        pause_open(ui, play, play->services.preferences);
        ui_ignore_mashing(ui, true);
    } else if (stack_top(&ui->stack)->type->pauses && !rollback->is_alone &&
               !ui->backend->is_hidden && rollback_has_resumed(rollback, &rollback->their)) {
        play_resume(play);
    }
}

/* A game's trophies do not say whose they are, so none is taken here. */
static void play_remotely(struct play *play, microseconds now)
{
    struct rollback *rollback = &play->rollback;
    bool was_over = play_is_over(play);
    int countdown = rollback->countdown;
    if (play->scene.ui->backend->is_hidden && scene_is_on_top(&play->scene)) {
        press(&play->scene, PLAY_PAUSE); /* the other side may start a match that we cannot see */
    }
    update_controls(play);
    rollback_tick(rollback, take_own_record, &(struct own_input){&play->controls, now},
                  &play->scene.ui->cues);
    play_link_measure(&play->gauge, rollback);
    if (rollback->countdown < countdown) {
        count_down(play, rollback->countdown);
    }
    follow_their_pause(play);
    if (!was_over) {
        follow_match(play);
    }
}

static void tick(struct scene *scene, microseconds now)
{
    struct play *play = (struct play *)scene;
    if (play_is_over(play) && !play_is_void(play)) {
        match_play(&play->match, (struct tick_records){0}, &scene->ui->cues);
    }
    if (play_is_networked(play)) {
        play_remotely(play, now);
    } else if (play->countdown > 0) {
        count_down(play, --play->countdown);
    } else if (!play_is_over(play)) {
        play_locally(play, now);
    }
}

static void on_close(struct scene *scene)
{
    struct play *play = (struct play *)scene;
    daily_leave(play->services.daily);
    cut_short(play);
    scoreboard_leave(play->services.scoreboard);
}

static const char *music(const struct scene *scene)
{
    return ((const struct play *)scene)->match.report.music;
}

static void trace(const struct scene *scene, struct tracer *tracer)
{
    const struct play *play = (const struct play *)scene;
    const struct match *match = &play->match;
    tracer->word(tracer, "variant", match->variant->name);
    tracer->counts(tracer, "score", match->report.score, MAX_PLAYERS);
    tracer->truth(tracer, "over", play_is_over(play));
    if (play_is_networked(play)) {
        play_link_trace(&play->rollback, tracer);
    }
    match->game->trace(match->now.state, tracer);
}

static const struct scene_type play_scene = {
    .size = sizeof(struct play),
    .press = press,
    .event = take_event,
    .overhear = overhear,
    .tick = tick,
    .close = on_close,
    .staging = play_view_staging,
    .lay_out = play_view_lay_out,
    .draw = play_view_draw,
    .music = music,
    .trace = trace,
};
