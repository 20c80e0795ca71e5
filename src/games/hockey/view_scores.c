/* Everything in hockey that is written: scores, the clock, names and announcements. */
#include "data/hockey.h"
#include "games/hockey/report.h"
#include "games/hockey/view.h"

#define SCORE_FROM_LINE FIX(78)
#define SCORE_FROM_WALL FIX(80)
#define CLOCK_SHOWN_TICKS SECONDS(4)
#define POINT_CLOCK_SHOWN_TICKS SECONDS(15)
#define TARGET_SHOWN_TICKS SECONDS(3)
#define FLASH_TICKS 6
#define LAMPS_FROM_WALL FIX(24)
#define LAMP_SOCKET_RADIUS 4
/* Over a level table, in columns from the middle. */
#define FIRST_LAMP_COLUMN 18
#define NAME_COLUMN 23
#define NAME_END_COLUMN 26
#define WINS_COLUMN 29
#define MOST_COLUMNS_INWARDS 5

static struct label countdown(const char *deed, int ticks)
{
    struct label text = label_of_number((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1);
    label_add(&text, " SEC TO ");
    label_add(&text, deed);
    return text;
}

static void write_in_half(const struct hockey_field *field, int player, const char *text,
                          enum colour colour, struct surface *surface)
{
    struct vec place = {CENTRE_X / 2 + FIX(30),
                        field->upright ? CENTRE_Y : TABLE_WIDE - SCORE_FROM_WALL};
    surface_text(surface, hockey_field_point(field, place_for(player, place)), text,
                 hockey_words_for(field, player, colour));
}

/* As a match begins, before either clock can need the place. */
static void draw_target(const struct hockey *hockey, const struct hockey_field *field, int player,
                        struct surface *surface)
{
    bool is_opening = hockey->phase == PHASE_PLAY && hockey->score[0] + hockey->score[1] == 0 &&
                      hockey->point_ticks < TARGET_SHOWN_TICKS;
    if (is_opening && seat_has_person(hockey->seating, player)) {
        struct label text = label_of("FIRST TO ");
        label_add_number(&text, hockey->winning_score, 1);
        write_in_half(field, player, text.text, COLOUR_SILVER, surface);
    }
}

/* Whichever will run out first: a puck's time in this half, or the time for the point. */
static void draw_clock(const struct hockey *hockey, const struct hockey_field *field, int player,
                       struct surface *surface)
{
    int left = hockey_tuning.point_ticks - hockey->point_ticks;
    bool would_forfeit = (hockey->held_ticks[0] > hockey->held_ticks[1]) == (player == 0);
    bool is_shown = would_forfeit && left <= POINT_CLOCK_SHOWN_TICKS;
    struct label text = countdown("SCORE", left);
    for (int puck = 0; puck < hockey->pucks; puck++) {
        int to_shoot = hockey_tuning.clock_ticks - hockey->clock[puck].ticks;
        if (hockey->clock[puck].half == player && to_shoot <= int_min(left, CLOCK_SHOWN_TICKS)) {
            is_shown = true;
            left = to_shoot;
            text = countdown("SHOOT", left);
        }
    }
    if (hockey->phase != PHASE_PLAY || !is_shown) {
        return;
    }
    enum colour colour = left > hockey_tuning.clock_warning_ticks ? COLOUR_SILVER : COLOUR_YELLOW;
    write_in_half(field, player, text.text, colour, surface);
}

static void draw_lamp(struct point at, bool lit, const struct ramp *ramp, struct surface *surface)
{
    const int side = 5;
    if (viewport_is_blocky(&surface->view)) {
        struct shape square = {rect_around(at, side, side), 0, ROUND_RIGID, ROUND_RIGID};
        surface_fill(surface, square, (struct paint){.colour = lit ? ramp->tone[2] : COLOUR_SLATE});
    } else {
        surface_sprite(surface, lit ? &art_hockey_lamp_lit : &art_hockey_lamp_dark, at,
                       (struct sprite_style){.tint = ramp});
    }
}

/* An upright table has no room round it, so they run from the centre line along the left wall. */
static void draw_lamps_on_table(const struct hockey *hockey, const struct hockey_field *field,
                                int player, struct surface *surface)
{
    const struct viewport *view = &surface->view;
    fix from_left = field->near == 0 ? LAMPS_FROM_WALL : TABLE_WIDE - LAMPS_FROM_WALL;
    struct point middle = hockey_field_point(field, (struct vec){CENTRE_X, from_left});
    int outwards = player == field->near ? 1 : -1;
    for (int goal = 0; goal < hockey->winning_score; goal++) {
        struct point at = point_offset(middle, 0, outwards * viewport_lines(view, goal + 1));
        surface_fill(surface, shape_disc(at, LAMP_SOCKET_RADIUS),
                     (struct paint){.colour = COLOUR_BLACK});
        draw_lamp(at, goal < hockey->score[player], ramp_of_player(player), surface);
    }
}

void hockey_draw_scores(const struct hockey *hockey, const struct hockey_field *field,
                        struct surface *surface)
{
    /* Upright they are on the left from either end, as the pause button is on the right. */
    bool is_turned = field->upright && field->near != 0;
    struct vec place = {CENTRE_X - SCORE_FROM_LINE,
                        is_turned ? TABLE_WIDE - SCORE_FROM_WALL : SCORE_FROM_WALL};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct point at = hockey_field_point(field, place_for(player, place));
        struct text_style style = hockey_words_for(field, player, ramp_of_player(player)->tone[2]);
        style.size = TEXT_LARGE;
        if (viewport_is_fine(&surface->view)) {
            hockey_draw_digit(field, at, hockey->score[player], player, surface);
        } else {
            surface_text(surface, at, label_of_number(hockey->score[player], 1).text, style);
        }
        if (field->upright) {
            draw_lamps_on_table(hockey, field, player, surface);
        }
        draw_target(hockey, field, player, surface);
        draw_clock(hockey, field, player, surface);
    }
}

/* Two people's matches at this sitting. */
static struct label wins_of(const struct hockey *hockey, int player)
{
    if (seating_people(hockey->seating) < MAX_PLAYERS || hockey->tally[0] + hockey->tally[1] == 0) {
        return label_of("");
    }
    struct label wins = label_of("WON ");
    label_add_number(&wins, hockey->tally[player], 1);
    return wins;
}

/* A small table brings the faces at its corners closer, and the names make way. In ASCII the faces
 * are a line lower. */
static int columns_inwards(const struct hockey_field *field, const struct viewport *view,
                           fix column)
{
    int to_face = FIX(field->box.w / 2 + field->rim) / column;
    return viewport_is_fine(view) ? int_clamp(NAME_END_COLUMN - to_face, 0, MOST_COLUMNS_INWARDS)
                                  : 0;
}

/* Over the table: a name, and a lamp for each goal towards the middle of the screen. */
static void draw_lamps(const struct hockey *hockey, const struct hockey_field *field, int player,
                       struct surface *surface)
{
    const struct viewport *view = &surface->view;
    const struct ramp *ramp = ramp_of_player(player);
    /* Drawn lamps do not shrink with the letters, as they would have to in a large terminal. */
    fix column = viewport_is_fine(view) ? int_max(view->letter.x, FIX(5)) : view->letter.x;
    int outwards = player == 0 ? -1 : 1;
    /* In the middle of a dot, so that every lamp rounds the same way. */
    int dot = FIX(rect_centre(field->box).x - view->visible.x) / view->grain.x;
    struct point middle = {view->visible.x + fix_floor(dot * view->grain.x + view->grain.x / 2),
                           field->box.y - field->rim - (viewport_lines(view, 1) + 1) / 2};
    middle.y = int_max(middle.y, viewport_line_y(view, 0));
    middle.x -= outwards * fix_round(columns_inwards(field, view, column) * column);
    struct text_style style = hockey_words_for(field, player, ramp->tone[3]);
    style.outlined = true;
    surface_text(surface, point_offset(middle, outwards * fix_round(NAME_COLUMN * column), 0),
                 hockey_name_of(hockey, player), style);
    style.colour = COLOUR_GOLD;
    style.roams = true;
    surface_text(surface, point_offset(middle, outwards * fix_round(WINS_COLUMN * column), 0),
                 wins_of(hockey, player).text, style);
    for (int goal = 0; goal < hockey->winning_score; goal++) {
        int across = outwards * fix_round((FIRST_LAMP_COLUMN - 2 * goal) * column);
        draw_lamp(point_offset(middle, across, 0), goal < hockey->score[player], ramp, surface);
    }
}

/* An upright table leaves room only for a name beside each goal. */
static void draw_name_at_goal(const struct hockey *hockey, const struct hockey_field *field,
                              int player, struct surface *surface)
{
    int beyond = (field->rim + field->goal + 1) / 2;
    struct point at = {field->box.x + field->box.w / 8, player == field->near
                                                            ? rect_bottom(field->box) + beyond
                                                            : field->box.y - beyond};
    surface_text(surface, at, hockey_name_of(hockey, player),
                 hockey_words_for(field, player, ramp_of_player(player)->tone[3]));
    at.x = rect_right(field->box) - field->box.w / 8;
    surface_text(surface, at, wins_of(hockey, player).text,
                 hockey_words_for(field, player, COLOUR_GOLD));
}

void hockey_draw_names(const struct hockey *hockey, const struct hockey_field *field,
                       struct surface *surface)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (field->upright) {
            draw_name_at_goal(hockey, field, player, surface);
        } else {
            draw_lamps(hockey, field, player, surface);
        }
    }
}

static const char *announcement(const struct hockey *hockey)
{
    if (hockey->phase == PHASE_FOUL) {
        return "TOO SLOW";
    }
    if (hockey->phase_ticks < hockey_tuning.goal_ticks * 2 / 3) {
        return hockey->forfeit ? "FREE POINT" : "GOAL!";
    }
    if (hockey_climbs_on(hockey)) {
        return "STEP UP!";
    }
    if (hockey->phase == PHASE_WON) {
        return hockey->phase_ticks < hockey_tuning.victory_ticks ? "GAME OVER" : "";
    }
    return hockey->score[hockey->last_winner] == hockey->winning_score - 1 ? "MATCH POINT" : "";
}

void hockey_draw_announcement(const struct hockey *hockey, const struct hockey_field *field,
                              bool calm, struct surface *surface)
{
    if (hockey->phase == PHASE_PLAY || hockey->phase == PHASE_CARD) {
        return;
    }
    if (hockey_is_replaying(hockey)) {
        struct vec place = {CENTRE_X / 2, field->upright ? CENTRE_Y : TABLE_WIDE - SCORE_FROM_WALL};
        struct text_style style = hockey_words_for(field, hockey->last_winner, COLOUR_YELLOW);
        style.outlined = true;
        surface_text(surface, hockey_field_point(field, place_for(hockey->last_winner, place)),
                     "<< REPLAY <<", style);
        return;
    }
    bool flash = !calm && hockey->phase != PHASE_FOUL && hockey->phase_ticks / FLASH_TICKS % 2 == 0;
    enum colour colour = flash ? COLOUR_YELLOW : ramp_of_player(hockey->last_winner)->tone[3];
    struct text_style style = hockey_words_for(field, hockey->last_winner, colour);
    style.size = TEXT_LARGE;
    struct vec place = field->upright
                           ? place_for(hockey->last_winner, (struct vec){FIX(300), CENTRE_Y})
                           : (struct vec){CENTRE_X, CENTRE_Y + FIX(150)};
    surface_text(surface, hockey_field_point(field, place), announcement(hockey), style);
}
