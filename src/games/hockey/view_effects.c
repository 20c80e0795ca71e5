/* The puck's trail, sparks and confetti. None has any state: each is worked out from the tick. */
#include "games/hockey/table.h"
#include "games/hockey/view.h"

#define TRAIL_TICKS 7
#define TRAIL_FROM_SPEED PER_SECOND(450)
#define SPARK_TICKS 14
#define SPARKS_FROM_SPEED PER_SECOND(500)
#define MOST_SPARKS 12
#define TELL_DOTS 6
#define TELL_SPACING FIX(42)
#define CONFETTI 70
#define CONFETTI_TICKS 64

static struct vec along(int degrees, fix length)
{
    return (struct vec){fix_mul(fix_cos(degrees), length), fix_mul(fix_sin(degrees), length)};
}

/* From 0 to FIX_ONE, quickly at first. */
static fix eased(int age, int life)
{
    fix left = FIX_ONE - FIX_RATIO(age, life);
    return FIX_ONE - fix_mul(left, left);
}

void hockey_draw_trail(const struct hockey *hockey, const struct hockey_field *field, int puck,
                       struct surface *surface)
{
    static const enum colour colours[TRAIL_TICKS] = {COLOUR_GOLD,   COLOUR_ORANGE, COLOUR_RED,
                                                     COLOUR_ORCHID, COLOUR_PURPLE, COLOUR_PURPLE,
                                                     COLOUR_PLUM};
    static const char glyphs[] = "==--...";
    const int blobs_a_tick = 4;
    for (int age = TRAIL_TICKS - 1; age >= 0; age--) {
        struct body newer = hockey_shown(hockey, age).puck[puck];
        struct body older = hockey_shown(hockey, age + 1).puck[puck];
        if (vec_length(older.velocity) < TRAIL_FROM_SPEED) {
            continue;
        }
        surface_line(
            surface, hockey_field_point(field, older.at), hockey_field_point(field, newer.at),
            (struct paint){.glyph = glyphs[age], .ink = age < 3 ? COLOUR_ORANGE : COLOUR_RUST});
        for (int blob = blobs_a_tick - 1; blob >= 0; blob--) {
            struct vec back = vec_scale(vec_sub(older.at, newer.at), FIX_RATIO(blob, blobs_a_tick));
            fix left =
                FIX_ONE - FIX_RATIO(age * blobs_a_tick + blob, TRAIL_TICKS * blobs_a_tick + 4);
            int radius = hockey_field_length(field, fix_mul(PUCK_RADIUS - FIX(4), left));
            surface_fill(surface,
                         shape_disc(hockey_field_point(field, vec_add(newer.at, back)), radius),
                         (struct paint){.colour = colours[age]});
        }
    }
}

void hockey_draw_tell(const struct hockey *hockey, const struct hockey_field *field, int player,
                      struct surface *surface)
{
    const struct bot *bot = &hockey->bot[player];
    struct vec puck = hockey->puck[bot->puck].at;
    struct vec way = way_between(hockey->mallet[player].at, puck);
    int dots = int_min(bot->tell_ticks, hockey_tuning.bot.tell_ticks) * TELL_DOTS /
               hockey_tuning.bot.tell_ticks;
    for (int dot = 1; dot <= dots; dot++) {
        struct vec place = vec_add(puck, vec_scale(way, PUCK_RADIUS + dot * TELL_SPACING));
        if (hockey_table_overlap(hockey, place).kind != IMPACT_NONE) {
            return;
        }
        struct point at = hockey_field_point(field, place);
        surface_fill(surface, shape_disc(at, 2), (struct paint){.colour = COLOUR_PINK});
        surface_line(surface, at, at, (struct paint){.glyph = '!', .ink = COLOUR_PINK});
    }
}

static void draw_burst(const struct impact *impact, int age, const struct hockey_field *field,
                       struct surface *surface)
{
    static const enum colour cooling[] = {COLOUR_WHITE, COLOUR_YELLOW, COLOUR_GOLD, COLOUR_ORANGE};
    static const char glyphs[] = "**+.";
    int stage = age * COUNT_OF(cooling) / SPARK_TICKS;
    int count = int_min(MOST_SPARKS, 2 + impact->speed / PER_SECOND(250));
    for (int spark = 0; spark < count; spark++) {
        int degrees = spark * 360 / count + rng_hash(impact->tick, spark) % 30;
        fix reach = FIX(30 + rng_hash(spark, impact->tick) % 40) + impact->speed;
        struct vec head = along(degrees, fix_mul(reach, eased(age + 1, SPARK_TICKS)));
        struct vec tail = along(degrees, fix_mul(reach, eased(int_max(age - 1, 0), SPARK_TICKS)));
        struct point at = hockey_field_point(field, vec_add(impact->at, head));
        surface_line(surface, hockey_field_point(field, vec_add(impact->at, tail)), at,
                     (struct paint){.colour = cooling[stage]});
        if (spark % 2 == 0) {
            surface_line(surface, at, at,
                         (struct paint){.glyph = glyphs[stage], .ink = COLOUR_YELLOW});
        }
    }
}

/* So that a player learns what good timing is. */
static void draw_sweet_ring(const struct impact *impact, int age, const struct hockey_field *field,
                            struct surface *surface)
{
    int radius = hockey_field_length(field, fix_mul(CONTACT, eased(age + 1, SPARK_TICKS)));
    surface_outline(surface, shape_disc(hockey_field_point(field, impact->at), radius),
                    (struct paint){.colour = COLOUR_WHITE, .glyph = '*', .ink = COLOUR_YELLOW});
}

void hockey_draw_sparks(const struct hockey *hockey, const struct hockey_field *field,
                        struct surface *surface)
{
    for (const struct impact *impact = hockey->impact; impact < hockey->impact + MAX_IMPACTS;
         impact++) {
        int age = hockey->tick - impact->tick;
        if (impact->speed < SPARKS_FROM_SPEED || age < 0 || age >= SPARK_TICKS) {
            continue;
        }
        if (impact->kind == IMPACT_SWEET) {
            draw_sweet_ring(impact, age, field, surface);
        } else {
            draw_burst(impact, age, field, surface);
        }
    }
}

void hockey_draw_confetti(const struct hockey *hockey, const struct hockey_field *field,
                          struct surface *surface)
{
    static const char glyphs[] = "*+o.";
    const struct ramp *ramp = ramp_of_player(hockey->last_winner);
    const enum colour colours[] = {ramp->tone[2], ramp->tone[3], COLOUR_YELLOW, COLOUR_WHITE};
    int goal = hockey->score[0] + hockey->score[1];
    for (int piece = 0; piece < CONFETTI; piece++) {
        int life = CONFETTI_TICKS - rng_hash(piece, goal) % (CONFETTI_TICKS / 2);
        if (hockey->phase_ticks >= life) {
            continue;
        }
        int degrees = rng_hash(goal, piece) % 170 - 85;
        fix reach = FIX(60 + rng_hash(piece, goal + CONFETTI) % 480);
        struct vec out = along(degrees, fix_mul(reach, eased(hockey->phase_ticks, life)));
        struct point at = hockey_field_point(
            field, vec_add(hockey->stopped_puck, way_for(1 - hockey->last_winner, out)));
        bool edge_on = (hockey->phase_ticks / 4 + piece) % 2 == 0;
        enum colour colour = colours[piece % COUNT_OF(colours)];
        surface_fill_rect(surface, rect_around(at, edge_on ? 2 : 4, edge_on ? 4 : 2),
                          (struct paint){.colour = colour});
        if (piece % 3 == 0) {
            surface_line(surface, at, at,
                         (struct paint){.glyph = glyphs[piece % 4], .ink = colour});
        }
    }
}
