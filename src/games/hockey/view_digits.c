/* The score, as lamps set into the table. */
#include "games/hockey/view.h"

#define HALF_WIDTH FIX(26)
#define HALF_HEIGHT FIX(46)
#define STROKE FIX(13)

/* Each is between two corners of a grid that runs from -1 to 1, and is lit in those digits. */
static const struct segment {
    struct point from, to;
    const char *digits;
} segments[] = {
    {{-1, -1}, {1, -1}, "023567"}, {{-1, -1}, {-1, 0}, "0456"}, {{1, -1}, {1, 0}, "012347"},
    {{-1, 0}, {1, 0}, "23456"},    {{-1, 0}, {-1, 1}, "026"},   {{1, 0}, {1, 1}, "0134567"},
    {{-1, 1}, {1, 1}, "02356"},
};

static bool is_lit(const struct segment *segment, int score)
{
    const char *digit = segment->digits;
    while (*digit != '\0' && *digit != '0' + score) {
        digit++;
    }
    return *digit != '\0';
}

/* `half` is negative for a digit that is upside down. */
static struct rect segment_box(const struct segment *segment, struct point at, struct size half,
                               int stroke)
{
    struct point middle = point_offset(at, (segment->from.x + segment->to.x) * half.w / 2,
                                       (segment->from.y + segment->to.y) * half.h / 2);
    if (segment->from.y == segment->to.y) {
        return rect_around(middle, 2 * int_abs(half.w) - stroke / 2 * 2, stroke);
    }
    return rect_around(middle, stroke, int_abs(half.h) - stroke / 2);
}

static void draw_segment(struct rect box, int stroke, bool lit, const struct ramp *ramp,
                         struct surface *surface)
{
    surface_fill(surface, shape_rounded(box, stroke / 2),
                 (struct paint){.colour = lit ? ramp->tone[2] : COLOUR_CHARCOAL,
                                .blend = lit ? BLEND_SOLID : BLEND_DITHER});
    if (lit) {
        surface_fill_rect(surface, rect_inset(box, 1, 1), (struct paint){.colour = ramp->tone[3]});
    }
}

/* For blocks, where gaps and gleams would break a digit up. It is drawn as with a square pen,
 * so that all strokes round to one thickness and meet. */
static void draw_joined_segment(const struct segment *segment, struct point at, struct size half,
                                int stroke, enum colour colour, struct surface *surface)
{
    struct point from = point_offset(at, segment->from.x * half.w, segment->from.y * half.h);
    struct point to = point_offset(at, segment->to.x * half.w, segment->to.y * half.h);
    int length = int_abs(to.x - from.x) + int_abs(to.y - from.y);
    int steps = 1 + 2 * length / int_max(1, stroke);
    for (int step = 0; step <= steps; step++) {
        struct point pen =
            point_offset(from, (to.x - from.x) * step / steps, (to.y - from.y) * step / steps);
        struct shape nib = {rect_around(pen, stroke, stroke), 0, ROUND_RIGID, ROUND_RIGID};
        surface_fill(surface, nib, (struct paint){.colour = colour});
    }
}

void hockey_draw_digit(const struct hockey_field *field, struct point at, int score, int player,
                       struct surface *surface)
{
    const struct ramp *ramp = ramp_of_player(player);
    int way_up = hockey_score_is_turned(field, player) ? -1 : 1;
    int stroke = hockey_field_length(field, STROKE);
    struct size half = {way_up * hockey_field_length(field, HALF_WIDTH),
                        way_up * (hockey_field_length(field, HALF_HEIGHT) / 2 * 2)};
    struct rect window = rect_around(at, 2 * int_abs(half.w), 2 * int_abs(half.h));
    window = rect_inset(window, -stroke - 1, -stroke - 1);
    if (surface_is_covered(surface, window)) {
        return;
    }
    surface_fill(surface, shape_rounded(window, stroke), (struct paint){.colour = COLOUR_NIGHT});
    for (int i = 0; i < COUNT_OF(segments); i++) {
        bool lit = is_lit(&segments[i], score);
        if (!viewport_is_blocky(&surface->view)) {
            draw_segment(segment_box(&segments[i], at, half, stroke), stroke, lit, ramp, surface);
        } else if (lit) {
            draw_joined_segment(&segments[i], at, half, stroke, ramp->tone[2], surface);
        }
    }
}
