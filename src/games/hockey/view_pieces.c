/* The things on the table. */
#include "data/hockey.h"
#include "games/hockey/bot.h"
#include "games/hockey/lessons.h"
#include "games/hockey/rules.h"
#include "games/hockey/table.h"
#include "games/hockey/view.h"

#define HOMING_TICKS 24
#define DROP_TICKS 16
#define SHADOW 2
#define BLINK_TICKS 8
#define GLOW_TICKS 8

static void fill_disc(struct surface *surface, struct point at, int radius, enum colour colour)
{
    surface_fill(surface, shape_disc(at, radius), (struct paint){.colour = colour});
}

static void draw_shadow(struct surface *surface, struct point at, int radius)
{
    fill_disc(surface, point_offset(at, SHADOW / 2, SHADOW), radius, COLOUR_BLACK);
}

/* A disc in cells: round ends, and a body that tells each kind apart without colour. One ink does
 * for both, as each change of ink costs a terminal more than the whole row. */
static void draw_cell_disc(struct surface *surface, struct shape disc, char body,
                           const struct ramp *ramp)
{
    surface_fill(surface, disc, (struct paint){.glyph = body, .ink = ramp->tone[2]});
    surface_outline(surface, disc, (struct paint){.glyph = GLYPH_SLOPE, .ink = ramp->tone[2]});
}

static void draw_puck(struct surface *surface, struct point at, int radius)
{
    draw_shadow(surface, at, radius);
    fill_disc(surface, at, radius, COLOUR_RUST);
    fill_disc(surface, point_offset(at, 0, -1), radius - 1, COLOUR_YELLOW);
    fill_disc(surface, at, radius - 1, COLOUR_GOLD);
    fill_disc(surface, at, radius * 6 / 10, COLOUR_ORANGE);
    fill_disc(surface, point_offset(at, 0, 1), radius * 6 / 10 - 1, COLOUR_YELLOW);
    draw_cell_disc(surface, shape_disc(at, radius), '#', &ramp_gold);
}

static void draw_mallet(struct surface *surface, struct point at, int radius,
                        const struct ramp *ramp, char body)
{
    struct point knob = point_offset(at, 0, -radius / 8);
    int knob_radius = radius * 45 / 100;
    draw_shadow(surface, at, radius);
    fill_disc(surface, at, radius, ramp->tone[0]);
    fill_disc(surface, point_offset(at, 0, -1), radius - 2, ramp->tone[3]);
    fill_disc(surface, point_offset(at, 0, 1), radius - 2, ramp->tone[1]);
    fill_disc(surface, at, radius - 2, ramp->tone[2]);
    fill_disc(surface, at, radius * 70 / 100, ramp->tone[0]);
    fill_disc(surface, point_offset(at, 0, 1), radius * 70 / 100 - 1, ramp->tone[1]);
    fill_disc(surface, point_offset(at, 1, 1), knob_radius + 1, ramp->tone[0]);
    fill_disc(surface, knob, knob_radius, ramp->tone[2]);
    fill_disc(surface, point_offset(knob, -1, -1), knob_radius * 2 / 3, ramp->tone[3]);
    fill_disc(surface, point_offset(knob, -knob_radius / 3, -knob_radius / 3), 1 + radius / 16,
              COLOUR_WHITE);
    draw_cell_disc(surface, shape_disc(at, radius), body, ramp);
}

static void draw_bumper(const struct hockey *hockey, const struct hockey_field *field,
                        struct vec place, struct surface *surface)
{
    const struct impact *last = &hockey->impact[hockey->impacts];
    bool rung = last->kind == IMPACT_BUMPER && hockey->tick - last->tick < GLOW_TICKS &&
                hockey_within(last->at, place, CONTACT);
    struct point at = hockey_field_point(field, place);
    int radius = hockey_field_length(field, BUMPER_RADIUS);
    draw_shadow(surface, at, radius);
    fill_disc(surface, at, radius, COLOUR_WHITE);
    fill_disc(surface, at, radius - 1, rung ? COLOUR_WHITE : COLOUR_GRASS);
    fill_disc(surface, at, radius * 2 / 3, COLOUR_FOREST);
    fill_disc(surface, at, radius / 3, rung ? COLOUR_WHITE : COLOUR_LIME);
    draw_cell_disc(surface, shape_disc(at, radius), rung ? '*' : 'o', &ramp_green);
}

/* After a stoppage the mallets are home at once, but are seen to slide there. A lesson's stay. */
static struct vec shown_mallet(const struct hockey *hockey, int player)
{
    struct vec shown = hockey_shown(hockey, 0).mallet[player];
    if (hockey->phase == PHASE_PLAY || hockey_is_replaying(hockey)) {
        return shown;
    }
    struct vec stopped = hockey_as_it_was(hockey, 0)->mallet[player];
    int homing = hockey->phase == PHASE_CARD ? HOMING_TICKS : hockey->phase_ticks;
    fix left = FIX_ONE - FIX_RATIO(int_min(homing, HOMING_TICKS), HOMING_TICKS);
    return hockey->lesson > 0
               ? stopped
               : vec_add(shown, vec_scale(vec_sub(stopped, shown), fix_mul(left, left)));
}

/* A stunned one is grey, and one that is about to shoot its special blinks. */
static void draw_player(const struct hockey *hockey, const struct hockey_field *field, int player,
                        bool calm, struct surface *surface)
{
    static const char bodies[MAX_PLAYERS] = {'@', '%'};
    struct point at = hockey_field_point(field, shown_mallet(hockey, player));
    int radius = hockey_field_length(field, MALLET_RADIUS);
    bool blinks = calm || hockey->bot[player].tell_ticks / BLINK_TICKS % 2 == 0;
    if (hockey->mallet[player].grip == GRIP_STUNNED) {
        draw_mallet(surface, at, radius, &ramp_steel, '~');
    } else if (hockey_bot_is_telling(hockey, player) && blinks) {
        draw_mallet(surface, at, radius, &ramp_purple, '!');
    } else {
        draw_mallet(surface, at, radius, ramp_of_player(player), bodies[player]);
    }
    if (player == 0 && hockey_lesson_uses_finger(hockey)) {
        surface_sprite(surface, &art_hockey_fingertip, at, (struct sprite_style){0});
    }
}

/* A puck comes back just before play does, in a ring that closes on it. */
static void draw_served_puck(const struct hockey *hockey, const struct hockey_field *field,
                             int puck, struct surface *surface)
{
    struct point at = hockey_field_point(field, hockey_shown(hockey, 0).puck[puck].at);
    int radius = hockey_field_length(field, PUCK_RADIUS);
    int left = hockey_stoppage_ticks(hockey) - hockey->phase_ticks;
    if (hockey->phase == PHASE_PLAY || hockey_is_replaying(hockey)) {
        draw_puck(surface, at, radius);
    } else if (hockey->lesson == 0 && hockey->phase != PHASE_WON && left < DROP_TICKS) {
        surface_outline(surface, shape_disc(at, radius + radius * left / 4),
                        (struct paint){.colour = COLOUR_YELLOW});
        draw_puck(surface, at, radius);
    }
}

void hockey_draw_pieces(const struct hockey *hockey, const struct hockey_field *field, bool calm,
                        struct surface *surface)
{
    const struct bumpers *bumpers = hockey_bumpers(hockey);
    for (int i = 0; i < bumpers->count; i++) {
        draw_bumper(hockey, field, bumpers->at[i], surface);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_player(hockey, field, player, calm, surface);
    }
    for (int puck = 0; puck < hockey->pucks; puck++) {
        draw_served_puck(hockey, field, puck, surface);
    }
}
