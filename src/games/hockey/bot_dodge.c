/* How a bot keeps out of own goals. A shot that misses comes off a post, a corner or the end wall,
 * and would go in off the back of a mallet that was in its way. */
#include "games/hockey/outlook.h"
#include "games/hockey/table.h"

#define COURSE_TICKS 12
#define WAYS_OUT 8

struct course {
    struct vec at[COURSE_TICKS];
};

/* False if the puck goes in anyway. */
static bool plot_miss(const struct outlook *outlook, struct course *course)
{
    struct body puck = outlook->puck;
    for (int i = 0; i < COURSE_TICKS; i++) {
        puck = hockey_coast(outlook->hockey, puck);
        course->at[i] = puck.at;
    }
    for (int i = 0; i < BOT.farthest_look && puck.at.x > 0 && puck.velocity.x < 0; i++) {
        puck = hockey_coast(outlook->hockey, puck);
    }
    return puck.at.x > 0;
}

/* Whether going there would knock the puck backwards. */
static bool is_risky(const struct outlook *outlook, const struct course *course, struct vec place)
{
    struct vec self = outlook->self;
    for (int i = 0; i < COURSE_TICKS; i++) {
        self = vec_add(self, vec_limit(vec_sub(place, self), outlook->skill->speed));
        if (hockey_within(self, course->at[i], CONTACT + BOT.near_miss)) {
            return course->at[i].x < self.x + BOT.glance;
        }
    }
    return false;
}

/* Of the safe places that are a step away, the nearest to its post. `place`, if there is none. */
static struct vec way_out(const struct outlook *outlook, const struct course *course,
                          struct vec place)
{
    struct vec home = {outlook->skill->guard_x, CENTRE_Y};
    struct vec best = place;
    fix nearest = TABLE_LONG;
    for (int i = 0; i < WAYS_OUT; i++) {
        int degrees = i * 360 / WAYS_OUT;
        struct vec step = vec_scale((struct vec){fix_cos(degrees), fix_sin(degrees)}, BOT.sidestep);
        struct vec refuge = hockey_confine_mallet(0, vec_add(outlook->self, step));
        if (vec_distance(refuge, home) < nearest && !is_risky(outlook, course, refuge)) {
            nearest = vec_distance(refuge, home);
            best = refuge;
        }
    }
    return best;
}

struct vec hockey_bot_dodge(const struct outlook *outlook, struct vec place)
{
    struct body puck = outlook->puck;
    bool gets_behind = puck.at.x + COURSE_TICKS * int_min(puck.velocity.x, 0) <= outlook->self.x;
    if (!gets_behind || vec_length(puck.velocity) < BOT.dodged_speed) {
        return place;
    }
    struct course course;
    if (!plot_miss(outlook, &course) || !is_risky(outlook, &course, place)) {
        return place;
    }
    bool can_stay = !is_risky(outlook, &course, outlook->self);
    return can_stay ? outlook->self : way_out(outlook, &course, place);
}
