/* 16.16 fixed-point numbers and vectors. Games use no floating point, so that the same seed and
 * inputs give the same state on every processor. Division truncates towards zero, which keeps
 * the maths the same for a player on the left and one on the right. */
#ifndef TTYCADE_CORE_FIXED_H
#define TTYCADE_CORE_FIXED_H

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef int32_t fix;
/* For a game's state, which is hashed byte by byte: a plain bool would bring padding with it. */
typedef int32_t bool32;

#define FIX_ONE 65536
#define FIX(whole) ((fix)((whole)*FIX_ONE))
#define FIX_RATIO(top, bottom) ((fix)((int64_t)(top)*FIX_ONE / (bottom)))

#define TICKS_PER_SECOND 60
#define PER_SECOND(units) FIX_RATIO(units, TICKS_PER_SECOND)
#define SECONDS(count) ((count)*TICKS_PER_SECOND)
#define MILLISECONDS(count) (((count)*TICKS_PER_SECOND + 500) / 1000)

struct vec {
    fix x, y;
};

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline int int_abs(int value)
{
    return value < 0 ? -value : value;
}

static inline int int_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* The remainder in 0..period-1, also of a negative value. */
static inline int int_wrap(int value, int period)
{
    int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* Division that rounds down, for a positive divisor. */
static inline int floor_div(int64_t value, int64_t divisor)
{
    return (int)(value / divisor - (value % divisor < 0));
}

static inline fix fix_mul(fix a, fix b)
{
    return (fix)((int64_t)a * b / FIX_ONE);
}

static inline fix fix_div(fix a, fix b)
{
    return (fix)((int64_t)a * FIX_ONE / b);
}

static inline int fix_floor(fix value)
{
    return floor_div(value, FIX_ONE);
}

static inline int fix_round(fix value)
{
    return fix_floor(value + FIX_ONE / 2);
}

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return (struct vec){a.x - b.x, a.y - b.y};
}

static inline struct vec vec_scale(struct vec v, fix factor)
{
    return (struct vec){fix_mul(v.x, factor), fix_mul(v.y, factor)};
}

/* The result must fit a fix, so one of the two is usually a unit vector. */
static inline fix vec_dot(struct vec a, struct vec b)
{
    return (fix)(((int64_t)a.x * b.x + (int64_t)a.y * b.y) / FIX_ONE);
}

uint32_t int_sqrt(uint64_t value);
fix fix_sin(int degrees);
fix fix_cos(int degrees);

fix vec_length(struct vec v);
fix vec_distance(struct vec a, struct vec b);
/* The same direction at another length. The zero vector stays zero. */
struct vec vec_resize(struct vec v, fix length);
/* Shortened to `length` if it is longer. */
struct vec vec_limit(struct vec v, fix length);

#endif
