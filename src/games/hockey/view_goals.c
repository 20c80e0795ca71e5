/* The goals and their posts. */
#include "data/hockey.h"
#include "games/hockey/view.h"

#define GOAL_DEPTH FIX(48)
#define FRAME 4 /* stage pixels */
#define GLOW_TICKS 8

static void draw_post(const struct hockey *hockey, const struct hockey_field *field, struct vec at,
                      struct surface *surface)
{
    const struct impact *last = &hockey->impact[hockey->impacts];
    bool rung = last->kind == IMPACT_POST && hockey->tick - last->tick < GLOW_TICKS &&
                vec_distance(last->at, at) < CONTACT;
    struct point centre = hockey_field_point(field, at);
    int radius = hockey_field_length(field, POST_RADIUS);
    surface_fill(surface, shape_disc(centre, radius + 1), (struct paint){.colour = COLOUR_BLACK});
    surface_fill(surface, shape_disc(centre, radius),
                 (struct paint){.colour = rung ? COLOUR_WHITE : COLOUR_GOLD});
    surface_line(surface, centre, centre,
                 (struct paint){.colour = COLOUR_WHITE, .glyph = 'O', .ink = COLOUR_GOLD});
}

/* Round three sides of the net. `outwards` points away from the table. */
static void draw_frame(struct rect net, struct point outwards, const struct ramp *ramp,
                       struct surface *surface)
{
    struct rect frame = rect_inset(net, -FRAME, -FRAME);
    struct rect beyond_mouth = rect_offset(frame, FRAME * outwards.x, FRAME * outwards.y);
    struct rect all = surface_clip(surface, rect_intersect(beyond_mouth, surface->clip));
    surface_fill(surface, shape_rounded(frame, FRAME + 1), (struct paint){.colour = COLOUR_BLACK});
    surface_fill(surface, shape_rounded(rect_inset(frame, 1, 1), FRAME),
                 (struct paint){.colour = ramp->tone[2]});
    surface_fill_rect(surface, rect_inset(net, -1, -1), (struct paint){.colour = ramp->tone[1]});
    surface_clip(surface, all);
}

void hockey_draw_goal(const struct hockey *hockey, const struct hockey_field *field, int player,
                      struct surface *surface)
{
    bool breached =
        hockey_is_cheering(hockey) && !hockey_is_replaying(hockey) && hockey->last_winner != player;
    const struct ramp *ramp = breached ? &ramp_gold : ramp_of_player(player);
    struct vec back_corner = {-GOAL_DEPTH, CENTRE_Y - GOAL_HALF_WIDTH};
    struct vec front_corner = {0, CENTRE_Y + GOAL_HALF_WIDTH};
    struct rect net =
        hockey_field_box(field, place_for(player, back_corner), place_for(player, front_corner));
    int side = player == (field->upright ? field->near : 0) ? -1 : 1;

    draw_frame(net, field->upright ? (struct point){0, -side} : (struct point){side, 0}, ramp,
               surface);
    surface_fill_rect(
        surface, net,
        (struct paint){.material = &art_hockey_net, .origin = rect_centre(net), .tint = ramp});
    for (int way = -1; way <= 1; way += 2) {
        struct vec post = {-POST_RADIUS, CENTRE_Y + way * (GOAL_HALF_WIDTH + POST_RADIUS)};
        draw_post(hockey, field, place_for(player, post), surface);
    }
}
