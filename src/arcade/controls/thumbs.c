#include "arcade/controls/thumbs.h"

#define LIT_TICKS 8
#define RIM 2

/* Half of an upright screen is too narrow for a row, but has height to spare. */
static void stagger(struct thumbs_layout *layout)
{
    struct rect zone = layout->zone;
    int radius = zone.w / 5;
    int inset = radius * 5 / 4;
    layout->radius = radius;
    layout->stick = (struct point){zone.x + inset, rect_bottom(zone) - 2 * radius};
    layout->action = (struct point){rect_right(zone) - inset, layout->stick.y - radius};
    layout->jump = point_offset(layout->action, -radius / 4, -radius * 9 / 4);
}

struct thumbs_layout thumbs_lay_out(const struct viewport *view, int player, int people,
                                    bool one_finger)
{
    int finger = viewport_finger(view);
    struct rect zone = view->visible;
    zone.w /= int_max(people, 1);
    zone.x += player * zone.w;
    int radius = int_min(finger * 3 / 4, zone.w / 9);
    int above_hints = viewport_lines(view, 1) + radius + RIM;
    int y = rect_bottom(zone) - int_max(view->upright ? 2 * finger : finger, above_hints);
    int margin = int_min(finger * 3 / 2, zone.w / 7);
    struct thumbs_layout layout = {
        .zone = zone,
        .one_finger = one_finger,
        .radius = radius,
        .stick = {zone.x + margin + radius / 2, y},
        .action = {rect_right(zone) - margin, y},
        .jump = {rect_right(zone) - margin - radius * 9 / 4, y},
    };
    if (view->upright && people > 1) {
        stagger(&layout);
    }
    if (one_finger) {
        layout.jump = layout.action;
    }
    return layout;
}

static enum button button_at(const struct thumbs_layout *layout, struct point at)
{
    if (layout->one_finger) {
        struct rect jump = rect_around(layout->jump, 3 * layout->radius, 3 * layout->radius);
        return rect_contains(jump, at) ? BUTTON_JUMP : BUTTON_COUNT;
    }
    if (at.x < int_min(rect_centre(layout->zone).x, layout->jump.x - layout->radius)) {
        return BUTTON_COUNT;
    }
    /* Eyes are on the fight, so all of this side that is not near the jump button is action. */
    bool is_row = layout->jump.y == layout->action.y;
    bool near_jump = (is_row || at.y < (layout->jump.y + layout->action.y) / 2) &&
                     int_abs(at.x - layout->jump.x) <= layout->radius * 9 / 8 &&
                     at.y >= layout->jump.y - 2 * layout->radius;
    return near_jump ? BUTTON_JUMP : BUTTON_ACTION;
}

static struct vec deflection(const struct thumbs *thumbs)
{
    return (struct vec){FIX(thumbs->tip.x - thumbs->centre.x),
                        FIX(thumbs->tip.y - thumbs->centre.y)};
}

static fix dead_zone(const struct thumbs_layout *layout)
{
    return FIX(layout->radius) / 3;
}

static void take_stick(struct thumbs *thumbs, int finger, struct point at)
{
    *thumbs = (struct thumbs){.steering = true, .finger = finger, .centre = at, .tip = at};
}

enum button thumbs_land(struct thumbs *thumbs, const struct thumbs_layout *layout, int finger,
                        struct point at)
{
    enum button pressed = button_at(layout, at);
    if (pressed != BUTTON_COUNT) {
        thumbs->lit[pressed] = LIT_TICKS;
    } else if (!thumbs->steering || !thumbs->dragged) {
        take_stick(thumbs, finger, at);
    }
    return pressed;
}

void thumbs_drag(struct thumbs *thumbs, const struct thumbs_layout *layout, int finger,
                 struct point landed, struct point at)
{
    if (!thumbs->steering || thumbs->finger != finger) {
        bool is_taken = thumbs->steering && thumbs->dragged;
        if (is_taken || button_at(layout, landed) != BUTTON_COUNT) {
            return;
        }
        take_stick(thumbs, finger, landed);
    }
    /* The stick is pulled along behind a thumb that strays, so turning round is always quick. */
    thumbs->dragged = true;
    thumbs->tip = at;
    struct vec offset = vec_limit(deflection(thumbs), FIX(layout->radius));
    thumbs->centre = point_offset(at, -fix_round(offset.x), -fix_round(offset.y));
}

bool thumbs_lift(struct thumbs *thumbs, int finger)
{
    bool had_stick = thumbs->steering && thumbs->finger == finger;
    thumbs->steering = thumbs->steering && !had_stick;
    return had_stick;
}

struct point thumbs_tick(struct thumbs *thumbs, const struct thumbs_layout *layout)
{
    for (int button = 0; button < BUTTON_COUNT; button++) {
        thumbs->lit[button] = int_max(0, thumbs->lit[button] - 1);
    }
    struct vec offset = deflection(thumbs);
    if (!thumbs->steering || vec_length(offset) <= dead_zone(layout)) {
        return (struct point){0, 0};
    }
    /* A thumb sweeps in an arc, so the four straight ways are wider than the diagonals. */
    int across = int_abs(offset.x);
    int down = int_abs(offset.y);
    return (struct point){2 * across > down ? int_sign(offset.x) : 0,
                          2 * down > across ? int_sign(offset.y) : 0};
}

static void draw_knob(struct surface *surface, struct point at, int radius, const struct ramp *ramp,
                      bool pressed)
{
    struct point top = point_offset(at, 0, pressed ? 1 : -2);
    surface_fill(surface, shape_disc(at, radius + 1), (struct paint){.colour = COLOUR_BLACK});
    surface_fill(surface, shape_disc(at, radius), (struct paint){.colour = ramp->tone[0]});
    surface_fill(surface, shape_disc(top, radius - 1),
                 (struct paint){.colour = ramp->tone[pressed ? 2 : 1], .glyph = ' '});
    struct rect gleam = rect_around(point_offset(top, 0, -radius * 5 / 8), radius, radius * 3 / 8);
    surface_fill(surface, shape_rounded(gleam, gleam.h / 2),
                 (struct paint){.blend = BLEND_LIGHTEN});
    surface_outline(surface, shape_disc(top, radius - 1),
                    (struct paint){.colour = ramp->tone[pressed ? 3 : 2], .glyph = GLYPH_SLOPE});
}

static void draw_button(struct surface *surface, struct point at, int radius, const char *text,
                        const struct ramp *ramp, bool pressed)
{
    draw_knob(surface, at, radius, ramp, pressed);
    surface_text(surface, point_offset(at, 0, pressed ? 1 : -2), text,
                 (struct text_style){.colour = COLOUR_WHITE, .align = ALIGN_CENTRE});
}

/* A ring with a notch for each of the eight ways. */
static void draw_gate(struct surface *surface, struct point centre, int radius)
{
    struct shape gate = shape_disc(centre, radius + RIM);
    surface_fill(surface, gate, (struct paint){.colour = COLOUR_CHARCOAL, .blend = BLEND_DITHER});
    surface_outline(surface, gate, (struct paint){.colour = COLOUR_STEEL, .glyph = '.'});
    for (int angle = 0; angle < 360; angle += 45) {
        struct point notch = point_offset(centre, fix_round(fix_cos(angle) * radius * 5 / 6),
                                          fix_round(fix_sin(angle) * radius * 5 / 6));
        int size = angle % 90 == 0 ? 3 : 2;
        surface_fill_rect(surface, rect_around(notch, size, size),
                          (struct paint){.colour = COLOUR_SILVER});
    }
}

void thumbs_draw(const struct thumbs *thumbs, const struct thumbs_layout *layout,
                 const struct control_scheme *scheme, int seat, struct surface *surface)
{
    const struct ramp *ramp = ramp_of_player(seat);
    struct point centre = thumbs->steering ? thumbs->centre : layout->stick;
    draw_gate(surface, centre, layout->radius);
    draw_knob(surface, thumbs->steering ? thumbs->tip : centre, layout->radius / 2, ramp,
              thumbs->steering);

    draw_button(surface, layout->jump, layout->radius - 2, label_of_name(scheme->jump_verb).text,
                &ramp_steel, thumbs->lit[BUTTON_JUMP] > 0);
    if (!layout->one_finger) {
        draw_button(surface, layout->action, layout->radius,
                    label_of_name(scheme->action_verb).text, ramp, thumbs->lit[BUTTON_ACTION] > 0);
    }
}
