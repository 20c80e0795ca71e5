#include "backends/raster/damage.h"

#include <string.h>

#define SLOTS (2 * MOST_CALLS)
#define NO_CALL (-1)
/* A region costs about as much to set out on as this many pixels do to draw. */
#define REGION_COST 256

/* A hash table of a frame's calls. */
struct call_index {
    const struct footprints *calls;
    int16_t slot[SLOTS];
};

static void index_calls(struct call_index *index, const struct footprints *calls)
{
    index->calls = calls;
    memset(index->slot, NO_CALL, sizeof index->slot);
    for (int call = 0; call < calls->count; call++) {
        uint32_t slot = (uint32_t)calls->of[call].hash % SLOTS;
        while (index->slot[slot] != NO_CALL) {
            slot = (slot + 1) % SLOTS;
        }
        index->slot[slot] = (int16_t)call;
    }
}

/* The first with this hash from `earliest` on, or NO_CALL. */
static int find_call(const struct call_index *index, uint64_t hash, int earliest)
{
    for (uint32_t slot = (uint32_t)hash % SLOTS;; slot = (slot + 1) % SLOTS) {
        int call = index->slot[slot];
        if (call == NO_CALL || (call >= earliest && index->calls->of[call].hash == hash)) {
            return call;
        }
    }
}

/* The newest is tried first, since calls that follow each other tend to draw one thing. */
static int region_to_join(const struct damage *damage, struct rect box)
{
    for (int i = damage->count - 1; i >= 0; i--) {
        struct rect region = damage->region[i];
        if (rect_area(rect_union(region, box)) <=
            rect_area(region) + rect_area(box) + REGION_COST) {
            return i;
        }
    }
    return damage->count == MOST_REGIONS ? damage->count - 1 : -1;
}

static void add_box(struct damage *damage, struct rect box)
{
    for (int i; (i = region_to_join(damage, box)) >= 0;) {
        if (rect_holds(damage->region[i], box)) {
            return;
        }
        box = rect_union(box, damage->region[i]);
        damage->region[i] = damage->region[--damage->count];
    }
    damage->region[damage->count++] = box;
}

static void add_calls(struct damage *damage, const struct footprints *calls, int first, int end)
{
    for (int call = first; call < end; call++) {
        add_box(damage, calls->of[call].box);
    }
}

struct damage damage_between(const struct footprints *before, const struct footprints *after)
{
    struct damage damage = {0};
    struct call_index index;
    index_calls(&index, before);
    int unpaired = 0; /* the first call of `before` after the latest pair */
    for (int call = 0; call < after->count; call++) {
        int pair = find_call(&index, after->of[call].hash, unpaired);
        if (pair == NO_CALL) {
            add_box(&damage, after->of[call].box);
        } else {
            add_calls(&damage, before, unpaired, pair);
            unpaired = pair + 1;
        }
    }
    add_calls(&damage, before, unpaired, before->count);
    return damage;
}
