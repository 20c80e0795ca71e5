#include "arcade/scenes/play_view.h"

#include "arcade/scenes/play_buttons.h"
#include "arcade/scenes/play_state.h"
#include "arcade/ui/widgets.h"

#define SEAM 2
/* Hints for a finger go once they have been read. Keys are harder to remember. */
#define TOUCH_HINT_TICKS SECONDS(8)

static bool shows_thumbs(const struct play *play)
{
    return play->scene.ui->device.kind == DEVICE_TOUCH &&
           play->match.game->controls.touch == TOUCH_STICK && play_people(play) > 0;
}

static struct play_buttons buttons_of(const struct play *play)
{
    int contacts = ui_abilities(play->scene.ui).contacts;
    bool offers_join = shows_thumbs(play) && play_can_join(play) && contacts > 1;
    return (struct play_buttons){
        .for_fingers = contacts > 0,
        .between_halves = play->match.game->controls.touch == TOUCH_AIM,
        .matches_gamepad = shows_thumbs(play),
        .join = offers_join ? ramp_of_player(other_seat(play->controls.first_seat)) : NULL,
    };
}

/* Without the best score and the trophies: this is asked for at every tick and event. */
static struct game_view view_of(const struct play *play, int viewer, const struct viewport *window)
{
    return (struct game_view){.viewer = viewer,
                              .calm = !play_settings(play)->flashes,
                              .thumb_strip = shows_thumbs(play),
                              .by_touch = play->scene.ui->device.kind == DEVICE_TOUCH,
                              .facing = play_is_facing(play) && !window->halved,
                              .apart = play_is_networked(play),
                              .corner_width = play_buttons_width(buttons_of(play), window)};
}

int play_view_choices(const struct play *play, const struct viewport *window,
                      struct game_choice choices[MAX_GAME_CHOICES])
{
    const struct game *game = play->match.game;
    if (game->list_choices == NULL || play_people(play) == 0 || viewport_is_split(window)) {
        return 0;
    }
    struct game_view view = view_of(play, play->controls.first_seat, window);
    return game->list_choices(play->match.now.state, &view, window, choices);
}

static void lay_out_choices(const struct play *play, struct layout *layout)
{
    struct game_choice choices[MAX_GAME_CHOICES];
    int count = play_view_choices(play, &layout->view, choices);
    for (int i = 0; i < count; i++) {
        struct rect grid = layout_grid_box(layout, choices[i].box);
        layout_add(layout, WIDGET_SPOT, grid)->id = PLAY_FIRST_CHOICE + i;
    }
}

void play_view_lay_out(const struct scene *scene, struct layout *layout)
{
    struct abilities abilities = ui_abilities(scene->ui);
    if (abilities.contacts > 0 || abilities.mouse) {
        play_buttons_lay_out(buttons_of((const struct play *)scene), layout);
        lay_out_choices((const struct play *)scene, layout);
    }
}

/* A game that is seen from above can be played from either end. Any other has a right way up, so
 * two who face each other get a picture each. */
struct staging play_view_staging(const struct scene *scene)
{
    const struct play *play = (const struct play *)scene;
    struct staging wanted = play->match.game->staging;
    wanted.split = play_is_facing(play) && !play->match.game->controls.turns_upright;
    return wanted;
}

static void draw_game(const struct play *play, int viewer, struct surface *surface)
{
    struct table_key key = scoreboard_key(&play->match);
    struct score_table table = scores_table(&play->services.scoreboard->scores, &key);
    struct game_view view = view_of(play, viewer, &surface->view);
    view.best = table.count > 0 ? table.entry->points : 0;
    view.awards = progress_of(play->services.progress, play->match.game);
    daily_add_to_view(play->services.daily, &view);
    if (play_is_networked(play)) {
        struct snapshot eased;
        easing_apply(&play->rollback.easing, &play->match, &eased);
        match_draw_snapshot(&play->match, &eased, &view, surface);
    } else {
        match_draw(&play->match, &view, surface);
    }
}

/* Two touch gamepads in a row leave no room for them. */
static bool shows_hints(const struct play *play, const struct viewport *view)
{
    bool is_crowded =
        shows_thumbs(play) && play_people(play) > 1 && !view->upright && !view->halved;
    bool by_touch = play->scene.ui->device.kind == DEVICE_TOUCH;
    return !is_crowded && (!by_touch || play->match.now.tick < TOUCH_HINT_TICKS);
}

static void draw_hints(const struct play *play, struct surface *surface)
{
    struct hint_context context = play_hint_context(play);
    struct hints hints =
        shows_hints(play, &surface->view) ? hints_for_play(&context) : (struct hints){0};
    if (play->news_ticks > 0) {
        widgets_draw_banner(surface, -1, play->news.text, COLOUR_PURPLE);
    } else if (play_is_networked(play)) {
        play_link_draw(&play->gauge, &play->rollback, &hints, surface);
    } else if (hints.count > 0) {
        hints_draw(&hints, surface);
    }
}

static void draw_countdown(const struct play *play, struct surface *surface)
{
    int left = play_is_networked(play) ? play->rollback.countdown : play->countdown;
    if (left == 0) {
        return;
    }
    struct label count = label_of_number((left - 1) / COUNT_TICKS + 1, 1);
    struct text_style style = {COLOUR_YELLOW, TEXT_LARGE, ALIGN_CENTRE, .outlined = true};
    surface_text(surface, rect_centre(surface->view.visible), count.text, style);
    if (play_is_networked(play)) {
        play_link_draw_seat(&play->rollback, surface);
    }
}

static void draw_view(const struct play *play, int viewer, struct surface *surface)
{
    if (!scene_is_on_top(&play->scene)) {
        draw_game(play, viewer, surface);
        return;
    }
    if (play_is_networked(play) && play->rollback.countdown > 0) {
        surface->covered = play_link_countdown_box(&surface->view);
    }
    draw_game(play, viewer, surface);
    surface->covered = (struct rect){0};
    for (int seat = 0; seat < MAX_PLAYERS && shows_thumbs(play); seat++) {
        bool is_here = seat == viewer || !surface->view.halved;
        if (is_here && seat_has_person(play_seating_here(play), seat)) {
            controls_draw(&play->controls, seat, surface);
        }
    }
    draw_hints(play, surface);
    draw_countdown(play, surface);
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

void play_view_draw(const struct scene *scene, struct surface *surface)
{
    const struct play *play = (const struct play *)scene;
    if (viewport_is_split(&surface->view)) {
        draw_both_halves(play, surface);
        return;
    }
    draw_view(play, play->controls.first_seat, surface);
    /* In landscape the far player's bottom line has the scores on it. */
    if (play_is_facing(play) && surface->view.upright && scene_is_on_top(scene) &&
        shows_hints(play, &surface->view)) {
        surface_turn_round(surface);
        draw_hints(play, surface);
        surface_turn_round(surface);
    }
}
