#include "games/flappy/scene.h"

#define POINT_TICKS 8
#define MEDAL_TICKS 70
#define PLATE_RADIUS 4

/* A rim that ends there shares no cell with the scenery, which would need a third colour. */
static int line_edge_below(const struct viewport *view, int y)
{
    int lines = -fix_floor(-fix_div(FIX(y - view->visible.y), view->letter.y));
    return view->visible.y + viewport_lines(view, lines);
}

/* It hangs from the top of the screen, and keeps pipes and scenery away from the digits. */
static void draw_plate(const struct flappy_scene *scene, struct rect dots, enum colour rim)
{
    struct surface *surface = scene->surface;
    struct shape plate = flappy_dot_shape(scene, dots);
    surface_fill(surface, plate, (struct paint){.glyph = ' ', .paper = COLOUR_BLACK});
    surface_outline(surface, plate, (struct paint){.glyph = GLYPH_SLOPE, .ink = rim});
    if (viewport_is_blocky(&surface->view)) {
        plate.box.h = line_edge_below(&surface->view, rect_bottom(plate.box)) - plate.box.y;
    } else {
        plate.radius = PLATE_RADIUS;
    }
    surface_fill(surface, plate, (struct paint){.colour = COLOUR_NIGHT});
    surface_outline(surface, plate, (struct paint){.colour = rim});
}

/* In dots. Its top edge is off the screen. */
static struct rect place_plate(const struct flappy_scene *scene, int seat, const char *digits)
{
    const struct viewport *view = &scene->surface->view;
    int birds = seating_players(scene->game->seating);
    int place = seat - seating_first(scene->game->seating);
    int middle = flappy_dots(scene->visible.w * (place + 1) / (birds + 1), scene->dot.x);
    int text = int_max(viewport_text_width(view, digits, TEXT_LARGE),
                       viewport_text_width(view, "00", TEXT_LARGE));
    int width = flappy_dots(text + viewport_letters(view, 3), scene->dot.x);
    int height = flappy_dots(fix_round(view->capital.y + view->letter.y * 3 / 4), scene->dot.y);
    return (struct rect){middle - width / 2, -PLATE_RADIUS, width, height + PLATE_RADIUS};
}

/* A medal that has just been won, or else a racer's tally. */
static struct label caption_of(const struct flappy *game, int seat)
{
    const struct bird *bird = &game->birds[seat];
    enum medal medal = flappy_medal(bird->score);
    struct label caption = {{0}};
    if (medal != flappy_medal(int_max(bird->score - 1, 0)) &&
        game->tick - bird->scored < MEDAL_TICKS) {
        label_add(&caption, " ");
        label_add(&caption, flappy_medal_name(medal));
        label_add(&caption, "! ");
    } else if (flappy_has_tally(game)) {
        label_add(&caption, " WINS ");
        label_add_number(&caption, flappy_wins(game, seat), 1);
        label_add(&caption, " ");
    }
    return caption;
}

static void draw_score(const struct flappy_scene *scene, int seat)
{
    const struct flappy *game = scene->game;
    const struct bird *bird = &game->birds[seat];
    const struct viewport *view = &scene->surface->view;
    struct label digits = label_of_number(bird->score, 1);
    struct rect plate = place_plate(scene, seat, digits.text);
    enum colour own = ramp_of_player(seat)->tone[2];
    draw_plate(scene, plate, flappy_is_race(game) ? own : COLOUR_STEEL);

    struct text_style style = {flappy_is_race(game) ? own : COLOUR_WHITE, TEXT_LARGE,
                               .align = ALIGN_CENTRE};
    if (bird->score > 0 && game->tick - bird->scored < POINT_TICKS) {
        style.colour = COLOUR_GOLD;
    }
    struct point below =
        flappy_dot_centre(scene, (struct point){plate.x + plate.w / 2, rect_bottom(plate) - 1});
    struct point at = {below.x, viewport_line_y(view, 0) + fix_round(view->capital.y) / 2 - 1};
    surface_text(scene->surface, at, digits.text, style);

    style = (struct text_style){COLOUR_YELLOW, .align = ALIGN_CENTRE, .outlined = true};
    below.y += viewport_lines(view, 1) * 2 / 3;
    surface_text(scene->surface, below, caption_of(game, seat).text, style);
}

/* The spaces keep the turf's glyphs off it. */
static void draw_best(const struct flappy_scene *scene)
{
    int score = seating_people(scene->game->seating) > 0 ? flappy_top_score(scene->game) : 0;
    if (scene->view->apart) {
        score = scene->game->birds[scene->view->viewer].score; /* the other's is in their table */
    }
    bool beaten = score > scene->view->best;
    struct label label = label_of(beaten ? " NEW BEST " : " BEST ");
    label_add_number(&label, int_max(score, scene->view->best), 1);
    label_add(&label, " ");
    struct point at = {rect_right(scene->visible), viewport_line_y(&scene->surface->view, -2)};
    struct text_style style = {beaten ? COLOUR_YELLOW : COLOUR_CREAM, .align = ALIGN_RIGHT,
                               .outlined = true};
    surface_text(scene->surface, at, label.text, style);
}

static void draw_date(const struct flappy_scene *scene)
{
    const struct daily_view *daily = &scene->view->daily;
    struct label label = label_of(" ");
    label_add(&label, daily->date);
    if (daily->streak > 0) {
        label_add(&label, "  STREAK ");
        label_add_number(&label, daily->streak, 1);
    }
    label_add(&label, " ");
    struct point at = {scene->visible.x, viewport_line_y(&scene->surface->view, -2)};
    surface_text(scene->surface, at, label.text,
                 (struct text_style){COLOUR_CREAM, .outlined = true});
}

void flappy_draw_scores(const struct flappy_scene *scene)
{
    if (scene->view->daily.date != NULL) {
        draw_date(scene);
    }
    if (scene->view->best > 0) {
        draw_best(scene);
    }
    const struct flappy *game = scene->game;
    for (int seat = seating_first(game->seating);
         game->started && seat < seating_end(game->seating); seat++) {
        draw_score(scene, seat);
    }
}
