#include "games/flappy/view.h"

#include "games/flappy/scene.h"

#define SHAKE_TICKS 12
#define POINT_TICKS 8
#define MEDAL_TICKS 70

static struct point jolt(const struct flappy *game)
{
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        const struct bird *bird = &game->birds[seat];
        int left = SHAKE_TICKS - (game->tick - bird->crashed);
        if (bird_has_crashed(bird) && left > 0) {
            return (struct point){(left / 2 % 2 == 0 ? 1 : -1) * (left + 3) / 4, 0};
        }
    }
    return (struct point){0, 0};
}

static void draw_score(const struct flappy_scene *scene, int seat)
{
    const struct flappy *game = scene->game;
    const struct bird *bird = &game->birds[seat];
    const struct viewport *view = &scene->surface->view;
    int birds = seating_players(game->seating);
    int place = seat - seating_first(game->seating);
    int capital = fix_round(view->capital.y);
    struct point at = {scene->visible.x + scene->visible.w * (place + 1) / (birds + 1),
                       viewport_line_y(view, 0) + capital / 2 - 1};

    int age = game->tick - bird->scored;
    struct text_style style = {COLOUR_WHITE, TEXT_LARGE, .align = ALIGN_CENTRE};
    if (bird->score > 0 && age < POINT_TICKS) {
        style.colour = COLOUR_GOLD;
    } else if (birds > 1) {
        style.colour = ramp_of_player(seat)->tone[2];
    }
    struct label digits = label_of_number(bird->score, 1);
    int width = viewport_text_width(view, digits.text, TEXT_LARGE) + viewport_letters(view, 1);
    flappy_blank(scene,
                 rect_around(point_offset(at, -fix_round(view->grain.x / 2), 0), width, capital));
    surface_text(scene->surface, at, digits.text, style);

    enum medal medal = flappy_medal(bird->score);
    if (medal != flappy_medal(int_max(bird->score - 1, 0)) && age < MEDAL_TICKS) {
        struct label news = label_of(flappy_medal_name(medal));
        label_add(&news, "!");
        at.y += (capital + viewport_lines(view, 1)) / 2;
        style.colour = COLOUR_YELLOW;
        style.size = TEXT_SMALL;
        style.outlined = true;
        surface_text(scene->surface, at, news.text, style);
    }
}

static void draw_best(const struct flappy_scene *scene)
{
    const struct viewport *view = &scene->surface->view;
    int score = seating_people(scene->game->seating) > 0 ? flappy_top_score(scene->game) : 0;
    bool beaten = score > scene->view->best;
    struct label label = label_of(beaten ? "NEW BEST " : "BEST ");
    label_add_number(&label, int_max(score, scene->view->best), 1);
    struct point at = {rect_right(scene->visible) - viewport_letters(view, 1),
                       viewport_line_y(view, -2)};
    struct text_style style = {beaten ? COLOUR_YELLOW : COLOUR_CREAM, .align = ALIGN_RIGHT,
                               .outlined = true};
    surface_text(scene->surface, at, label.text, style);
}

static void draw_scores(const struct flappy_scene *scene)
{
    if (scene->view->best > 0) {
        draw_best(scene);
    }
    const struct flappy *game = scene->game;
    for (int seat = seating_first(game->seating);
         game->started && seat < seating_end(game->seating); seat++) {
        draw_score(scene, seat);
    }
}

void flappy_draw(const struct flappy *game, const struct game_view *view, struct surface *surface)
{
    struct flappy_scene scene = flappy_frame_scene(game, view, surface);
    flappy_draw_backdrop(&scene);
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        flappy_clear_round_bird(&scene, seat);
    }
    /* Only what stands in front of the backdrop shakes, so no bare edge ever shows. */
    surface_shake(surface, view->calm ? (struct point){0, 0} : jolt(game));
    flappy_draw_pipes(&scene);
    surface_shake(surface, (struct point){0, 0});
    flappy_draw_ground(&scene);
    if (!view->preview) {
        flappy_draw_sign(&scene);
        draw_scores(&scene);
    }
    for (int seat = seating_end(game->seating) - 1; seat >= seating_first(game->seating); seat--) {
        flappy_draw_bird(&scene, seat);
    }
}
