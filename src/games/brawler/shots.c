#include "games/brawler/shots.h"

#include "games/brawler/combat.h"
#include "games/brawler/fighter.h"
#include "games/brawler/items.h"

#define SLAM_SHAKE 18

static void add_shot(struct brawl *brawl, struct shot shot)
{
    for (int i = 0; i < MAX_SHOTS; i++) {
        if (brawl->shot[i].facing == 0) {
            brawl->shot[i] = shot;
            return;
        }
    }
}

void brawler_shoot(struct brawl *brawl, int shooter, struct cues *cues)
{
    const struct fighter *fighter = &brawl->fighter[shooter];
    struct shot shot = {.facing = fighter->facing,
                        .move = fighter->move,
                        .at = {fighter->at.x + fighter->facing * TUNING.muzzle, fighter->at.y},
                        .player = NOBODY};
    if (shot.move == MOVE_TOSS) {
        shot.player = shooter;
        shot.uses = brawl->player[shooter].weapon_uses - 1;
        brawl->player[shooter].weapon = ITEM_NONE;
    } else if (shot.move == MOVE_SLAM) {
        add_shot(brawl, shot);
        shot.facing = -shot.facing;
        brawl->shake = SLAM_SHAKE;
        cues_add(cues, "brawler.slam", FULL_STRENGTH);
    } else {
        cues_add(cues, "brawler.shot", FULL_STRENGTH);
    }
    add_shot(brawl, shot);
}

static void move_shot(struct brawl *brawl, struct shot *shot, struct cues *cues)
{
    shot->at.x += shot->facing * TUNING.move[shot->move].shot_speed;
    struct blow blow = {shot->move, shot->player, shot->at, 0, shot->facing};
    bool spent = brawler_sweep(brawl, blow, &shot->struck, cues) && shot->move != MOVE_SLAM;
    fix across = shot->at.x - brawl->camera;
    if (spent && shot->uses > 0) {
        brawler_drop_item(brawl, ITEM_SPANNER, shot->uses, shot->at);
    }
    if (spent || across < -TUNING.muzzle || across > VIEW_WIDTH + TUNING.muzzle) {
        shot->facing = 0;
    }
}

void brawler_move_shots(struct brawl *brawl, struct cues *cues)
{
    for (struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->facing != 0) {
            move_shot(brawl, shot, cues);
        }
    }
}
