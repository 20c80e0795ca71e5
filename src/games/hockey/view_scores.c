/* Everything in hockey that is written: scores, the clock, names and announcements. */
#include "data/hockey.h"
#include "games/hockey/bot.h"
#include "games/hockey/view.h"

#define SCORE_FROM_LINE FIX(78)
#define SCORE_FROM_WALL FIX(80)
#define PORTRAIT_LETTERS 12
#define PORTRAIT_LINES 5
#define CLOCK_SHOWN_TICKS SECONDS(4)
#define INTRODUCTION_TICKS SECONDS(2)
#define FLASH_TICKS 6

const char *hockey_name_of(const struct hockey *hockey, int player)
{
    if (!seat_has_person(hockey->seating, player)) {
        return hockey_tuning.opponents[hockey->bot[player].level].name;
    }
    return player == 0 ? "RED" : "BLUE";
}

const struct sprite *hockey_portrait_of(enum level level)
{
    static const struct sprite *const portraits[LEVEL_COUNT] = {
        &art_hockey_pip, &art_hockey_brick, &art_hockey_viper, &art_hockey_zero};
    return portraits[level];
}

static struct text_style words_for(const struct hockey_field *field, int player, enum colour colour)
{
    return (struct text_style){.colour = colour,
                               .align = ALIGN_CENTRE,
                               .quarter_turns = field->facing && player != field->near ? 2 : 0};
}

static void draw_clock(const struct hockey *hockey, const struct hockey_field *field,
                       struct surface *surface)
{
    int left = hockey_tuning.clock_ticks - hockey->clock_ticks;
    if (hockey->phase != PHASE_PLAY || left > CLOCK_SHOWN_TICKS) {
        return;
    }
    struct label text = label_of("SHOOT! ");
    label_add_number(&text, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1);
    struct vec place = {CENTRE_X / 2 + FIX(30), TABLE_WIDE - SCORE_FROM_WALL};
    struct text_style style =
        words_for(field, hockey->clock_half,
                  left > hockey_tuning.clock_warning_ticks ? COLOUR_SILVER : COLOUR_YELLOW);
    place = field->upright ? (struct vec){place.x, CENTRE_Y} : place;
    surface_text(surface, hockey_field_point(field, place_for(hockey->clock_half, place)),
                 text.text, style);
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
        struct text_style style = words_for(field, player, ramp_of_player(player)->tone[2]);
        style.size = TEXT_LARGE;
        if (viewport_is_fine(&surface->view)) {
            hockey_draw_digit(field, at, hockey->score[player], player, surface);
        } else {
            surface_text(surface, at, label_of_number(hockey->score[player], 1).text, style);
        }
    }
    draw_clock(hockey, field, surface);
}

static void draw_opponent(enum level level, bool chosen, struct point at, int line,
                          struct surface *surface)
{
    struct label name = label_of(chosen ? "> " : "");
    label_add(&name, hockey_tuning.opponents[level].name);
    label_add(&name, chosen ? " <" : "");
    surface_sprite(surface, hockey_portrait_of(level), at,
                   (struct sprite_style){.tint = chosen ? ramp_of_player(1) : &ramp_steel});
    surface_text(surface, point_offset(at, 0, 2 * line), name.text,
                 (struct text_style){.colour = chosen ? COLOUR_YELLOW : COLOUR_STEEL,
                                     .align = ALIGN_CENTRE});
}

void hockey_draw_roster(const struct hockey_field *field, enum level chosen,
                        struct surface *surface)
{
    const struct viewport *view = &surface->view;
    int flank = field->box.x - view->visible.x;
    int line = viewport_lines(view, 1);
    if (flank < viewport_letters(view, PORTRAIT_LETTERS) ||
        view->visible.h < PORTRAIT_LINES * 2 * line) {
        return;
    }
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        int in = (flank - line) / 2;
        struct point at = {level < LEVEL_HARD ? view->visible.x + in
                                              : rect_right(view->visible) - in,
                           view->visible.y + view->visible.h * (level % 2 == 0 ? 1 : 3) / 4};
        draw_opponent(level, level == chosen, point_offset(at, 0, -line / 3), line, surface);
    }
}

/* Over the table: a name, and a lamp for each goal towards the middle of the screen. */
static void draw_tally(const struct hockey *hockey, const struct hockey_field *field, int player,
                       struct surface *surface)
{
    const int name_column = 23;
    const int first_lamp_column = 18;
    const struct viewport *view = &surface->view;
    const struct ramp *ramp = ramp_of_player(player);
    /* Drawn lamps do not shrink with the letters, as they would have to in a large terminal. */
    fix column = viewport_is_fine(view) ? int_max(view->letter.x, FIX(5)) : view->letter.x;
    int outwards = player == 0 ? -1 : 1;
    /* In the middle of a dot, so that every lamp rounds the same way. */
    int dot = FIX(rect_centre(field->box).x - view->visible.x) / view->grain.x;
    struct point middle = {view->visible.x + fix_floor(dot * view->grain.x + view->grain.x / 2),
                           field->box.y - field->rim - (viewport_lines(view, 1) + 1) / 2};
    struct text_style style = words_for(field, player, ramp->tone[3]);
    style.outlined = true;
    surface_text(surface, point_offset(middle, outwards * fix_round(name_column * column), 0),
                 hockey_name_of(hockey, player), style);
    for (int goal = 0; goal < hockey_tuning.winning_score; goal++) {
        int across = outwards * fix_round((first_lamp_column - 2 * goal) * column);
        surface_sprite(surface,
                       goal < hockey->score[player] ? &art_hockey_lamp_lit : &art_hockey_lamp_dark,
                       point_offset(middle, across, 0), (struct sprite_style){.tint = ramp});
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
                 words_for(field, player, ramp_of_player(player)->tone[3]));
}

void hockey_draw_names(const struct hockey *hockey, const struct hockey_field *field,
                       struct surface *surface)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (field->upright) {
            draw_name_at_goal(hockey, field, player, surface);
        } else {
            draw_tally(hockey, field, player, surface);
        }
    }
}

static void draw_introduction(const struct hockey *hockey, const struct hockey_field *field,
                              struct surface *surface)
{
    int seat = seat_has_person(hockey->seating, 0) ? 1 : 0;
    const struct opponent *opponent = &hockey_tuning.opponents[hockey->bot[seat].level];
    /* Upright, the words would reach the score. */
    struct vec place = {CENTRE_X - (field->upright ? FIX(275) : FIX(240)), CENTRE_Y};
    struct point at = hockey_field_point(field, place_for(seat, place));
    struct text_style style = {.colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .outlined = true};
    int line = viewport_lines(&surface->view, 1);
    surface_sprite(surface, hockey_portrait_of(hockey->bot[seat].level), point_offset(at, 0, -line),
                   (struct sprite_style){.tint = ramp_of_player(seat)});
    surface_text(surface, point_offset(at, 0, 2 * line), opponent->name, style);
    style.colour = COLOUR_SKY;
    surface_text(surface, point_offset(at, 0, 3 * line), opponent->style, style);
}

static const char *announcement(const struct hockey *hockey)
{
    if (hockey->phase == PHASE_FOUL) {
        return "TOO SLOW";
    }
    if (hockey->phase_ticks < hockey_tuning.goal_ticks * 2 / 3) {
        return "GOAL!";
    }
    if (hockey->phase == PHASE_WON) {
        return hockey->phase_ticks < hockey_tuning.victory_ticks ? "GAME OVER" : "";
    }
    return hockey->score[hockey->last_winner] == hockey_tuning.winning_score - 1 ? "MATCH POINT"
                                                                                 : "";
}

void hockey_draw_announcement(const struct hockey *hockey, const struct hockey_field *field,
                              bool calm, struct surface *surface)
{
    if (hockey->phase == PHASE_PLAY) {
        bool waiting = hockey->match_ticks < INTRODUCTION_TICKS &&
                       seat_has_person(hockey->seating, hockey->clock_half);
        if (waiting && seating_people(hockey->seating) == 1) {
            draw_introduction(hockey, field, surface);
        }
        return;
    }
    bool flash = !calm && hockey->phase != PHASE_FOUL && hockey->phase_ticks / FLASH_TICKS % 2 == 0;
    enum colour colour = flash ? COLOUR_YELLOW : ramp_of_player(hockey->last_winner)->tone[3];
    struct text_style style = words_for(field, hockey->last_winner, colour);
    style.size = TEXT_LARGE;
    struct vec place = field->upright
                           ? place_for(hockey->last_winner, (struct vec){FIX(300), CENTRE_Y})
                           : (struct vec){CENTRE_X, CENTRE_Y + FIX(150)};
    surface_text(surface, hockey_field_point(field, place), announcement(hockey), style);
}
