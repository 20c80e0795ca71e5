/* The picture as a whole, and the three things that move. */
#include "games/hockey/view.h"

#define SHAKE_TICKS 14
#define HOMING_TICKS 24
#define DROP_TICKS 16
#define SHADOW 2

static void fill_disc(struct surface *surface, struct point at, int radius, enum colour colour)
{
    surface_fill(surface, shape_disc(at, radius), (struct paint){.colour = colour});
}

static void draw_shadow(struct surface *surface, struct point at, int radius)
{
    fill_disc(surface, point_offset(at, SHADOW / 2, SHADOW), radius, COLOUR_BLACK);
}

/* A disc in cells: round ends, and a body that tells the three apart without colour. One ink does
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

static void draw_mallet(struct surface *surface, struct point at, int radius, int player,
                        bool armed)
{
    const struct ramp *ramp = ramp_of_player(player);
    struct point knob = point_offset(at, 0, -radius / 8);
    int knob_radius = radius * 45 / 100;
    draw_shadow(surface, at, radius);
    fill_disc(surface, at, radius, armed ? COLOUR_WHITE : ramp->tone[0]);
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

    static const char bodies[MAX_PLAYERS] = {'@', '%'};
    draw_cell_disc(surface, shape_disc(at, radius), (char)(armed ? '*' : bodies[player]), ramp);
}

/* After a stoppage the mallets are home at once, but are seen to slide there. */
static struct vec shown_mallet(const struct hockey *hockey, int player)
{
    struct vec at = hockey->mallet[player].at;
    if (hockey->phase == PHASE_PLAY || hockey->phase_ticks >= HOMING_TICKS) {
        return at;
    }
    fix left = FIX_ONE - FIX_RATIO(hockey->phase_ticks, HOMING_TICKS);
    return vec_add(at, vec_scale(vec_sub(hockey->stopped_mallet[player], at), fix_mul(left, left)));
}

/* The puck comes back just before play does, in a ring that closes on it. */
static void draw_served_puck(const struct hockey *hockey, const struct hockey_field *field,
                             struct surface *surface)
{
    struct point at = hockey_field_point(field, hockey->puck.at);
    int radius = hockey_field_length(field, PUCK_RADIUS);
    int left = (hockey->phase == PHASE_GOAL ? hockey_tuning.goal_ticks : hockey_tuning.foul_ticks) -
               hockey->phase_ticks;
    if (hockey->phase == PHASE_PLAY) {
        draw_puck(surface, at, radius);
    } else if (hockey->phase != PHASE_WON && left < DROP_TICKS) {
        surface_outline(surface, shape_disc(at, radius + radius * left / 4),
                        (struct paint){.colour = COLOUR_YELLOW});
        draw_puck(surface, at, radius);
    }
}

static struct point shake_of(const struct hockey *hockey)
{
    int strength =
        hockey_is_cheering(hockey) ? int_max(0, SHAKE_TICKS - hockey->phase_ticks + 4) / 5 : 0;
    return (struct point){hockey->phase_ticks / 2 % 2 == 0 ? strength : -strength, 0};
}

void hockey_draw(const struct hockey *hockey, const struct game_view *view, struct surface *surface)
{
    struct hockey_field field = hockey_fit_field(&surface->view, view->viewer, view->preview);
    field.facing = view->facing;
    if (!view->calm && !view->preview) {
        surface_shake(surface, shake_of(hockey));
    }
    hockey_draw_table(hockey, &field, view->calm, surface);
    if (view->preview) {
        hockey_draw_roster(&field, hockey->level, surface);
    } else {
        hockey_draw_scores(hockey, &field, surface);
    }
    hockey_draw_trail(hockey, &field, surface);
    hockey_draw_sparks(hockey, &field, surface);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_mallet(surface, hockey_field_point(&field, shown_mallet(hockey, player)),
                    hockey_field_length(&field, MALLET_RADIUS), player,
                    hockey->mallet[player].armed_ticks > 0);
    }
    draw_served_puck(hockey, &field, surface);
    surface_shake(surface, (struct point){0, 0});
    if (hockey_is_cheering(hockey)) {
        hockey_draw_confetti(hockey, &field, surface);
    }
    if (!view->preview) {
        hockey_draw_names(hockey, &field, surface);
        hockey_draw_announcement(hockey, &field, view->calm, surface);
    }
}
