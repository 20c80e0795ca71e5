#include "core/fixed.h"

uint32_t int_sqrt(uint64_t value)
{
    if (value == 0) {
        return 0;
    }
    /* Newton's method, from the first power of two that is not below the root. */
    int bits = 64 - __builtin_clzll(value);
    uint64_t root = (uint64_t)1 << ((bits + 1) / 2);
    for (;;) {
        uint64_t better = (root + value / root) / 2;
        if (better >= root) {
            return (uint32_t)root;
        }
        root = better;
    }
}

/* Bhaskara's rational approximation: within 0.002, and needs no table. */
fix fix_sin(int degrees)
{
    int angle = int_wrap(degrees, 360);
    int sign = angle < 180 ? 1 : -1;
    int arch = (angle % 180) * (180 - angle % 180);
    return sign * FIX_RATIO(4 * arch, 40500 - arch);
}

fix fix_cos(int degrees)
{
    return fix_sin(degrees + 90);
}

fix vec_length(struct vec v)
{
    return (fix)int_sqrt((uint64_t)((int64_t)v.x * v.x) + (uint64_t)((int64_t)v.y * v.y));
}

fix vec_distance(struct vec a, struct vec b)
{
    return vec_length(vec_sub(a, b));
}

struct vec vec_resize(struct vec v, fix length)
{
    fix old = vec_length(v);
    if (old == 0) {
        return v;
    }
    return (struct vec){(fix)((int64_t)v.x * length / old), (fix)((int64_t)v.y * length / old)};
}

struct vec vec_limit(struct vec v, fix length)
{
    return vec_length(v) > length ? vec_resize(v, length) : v;
}
