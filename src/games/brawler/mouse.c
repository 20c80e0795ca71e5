#include "games/brawler/mouse.h"

#include "games/brawler/fighter.h"

#define NEAR_ENOUGH 8
#define FIGHTING_GAP 58

/* People point at a robot's body, not at the floor under it. */
static const struct fighter *robot_at(const struct brawl *brawl, struct vec at)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        const struct fighter *robot = &brawl->fighter[i];
        struct point place = {fix_round(at.x), fix_round(robot->at.y - at.y)};
        if (fighter_can_be_hit(robot) && rect_contains(brawler_body(robot), place)) {
            return robot;
        }
    }
    return NULL;
}

struct player_input brawler_follow_mouse(const struct brawl *brawl, int seat,
                                         struct player_input input)
{
    const struct fighter *hero = &brawl->fighter[seat];
    if (input.aim == AIM_NONE || input.move_x != 0 || input.move_y != 0) {
        return input;
    }
    struct vec goal = {brawl->camera + input.target.x, input.target.y};
    const struct fighter *robot = robot_at(brawl, goal);
    bool is_there = gap_between(hero->at, goal) <= NEAR_ENOUGH;
    if (robot != NULL) {
        goal = robot->at;
        bool wants_grab = robot->kind == KIND_GUARD;
        is_there = !wants_grab && gap_between(hero->at, goal) <= FIGHTING_GAP &&
                   fighter_way_to(hero, goal.x) == hero->facing;
    }
    input.move_x = is_there ? 0 : fighter_way_to(hero, goal.x);
    input.move_y = int_sign(int_clamp(lane_at(goal), 0, LANES - 1) - hero->lane);
    return input;
}
