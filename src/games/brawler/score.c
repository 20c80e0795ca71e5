#include "games/brawler/score.h"

#include "games/brawler/fighter.h"
#include "games/brawler/street.h"

#define FOE_BAR_TICKS SECONDS(3)
#define BASIC_STYLES (1U << STYLE_PUNCH | 1U << STYLE_KICK | 1U << STYLE_THROW)

static int count_styles(uint32_t styles)
{
    int count = 0;
    for (; styles != 0; styles >>= 1) {
        count += (int)(styles & 1);
    }
    return count;
}

static void reward_variety(struct brawl *brawl, int seat, enum fighting_style style,
                           struct cues *cues)
{
    struct player *player = &brawl->player[seat];
    const struct fighter *hero = &brawl->fighter[seat];
    int points = TUNING.variety_points * count_styles(player->styles);
    if (style == STYLE_NONE || (player->styles & 1U << style) != 0) {
        return;
    }
    player->styles |= 1U << style;
    if (points > 0) {
        player->score += points;
        brawler_add_effect(brawl, EFFECT_VARIETY, hero->at,
                           FIX(TUNING.kind[hero->kind].body.h * 5 / 4), points);
        cues_add(cues, "brawler.chain", FULL_STRENGTH);
    }
    if ((player->styles & BASIC_STYLES) == BASIC_STYLES) {
        brawler_award(brawl, seat, TROPHY_ALL_ROUNDER);
    }
}

void brawler_score_blow(struct brawl *brawl, int seat, int victim, enum move move,
                        struct cues *cues)
{
    struct player *player = &brawl->player[seat];
    player->combo = player->combo_ticks > 0 ? player->combo + 1 : 1;
    player->combo_ticks = TUNING.combo_window;
    player->score += TUNING.hit_points * int_min(player->combo, TUNING.most_combo_reward);
    player->foe = victim;
    player->foe_ticks = FOE_BAR_TICKS;
    brawl->fighter[victim].hit_by = seat;
    reward_variety(brawl, seat, TUNING.move[move].style, cues);

    if (move == MOVE_UPPERCUT || move == MOVE_SPIN) {
        brawler_award(brawl, seat, TROPHY_KNOCKDOWN);
    } else if (move == MOVE_BOWL) {
        brawler_award(brawl, seat, TROPHY_SKITTLES);
    } else if (move == MOVE_ESCAPE) {
        brawler_award(brawl, seat, TROPHY_BREAKOUT);
    }
}

void brawler_score_robot(struct brawl *brawl, const struct fighter *robot)
{
    const struct kind_rules *kind = &TUNING.kind[robot->kind];
    if (robot->hit_by != NOBODY) {
        brawl->player[robot->hit_by].score += kind->points;
        brawler_add_effect(brawl, EFFECT_POINTS, robot->at, FIX(kind->body.h), kind->points);
    }
    if (!fighter_is_boss(robot) && brawl->variant == BRAWLER_STORY) {
        brawl->robots_left--;
    }
}

void brawler_score_wave(struct brawl *brawl)
{
    bool was_boss = brawler_wave_is_boss(&brawl->plan);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct player *player = &brawl->player[seat];
        if (!player->was_hit && player->styles != 0) {
            brawler_award(brawl, seat, was_boss ? TROPHY_MATADOR : TROPHY_UNTOUCHED);
        }
        if (brawl->variant == BRAWLER_SURVIVAL && brawl->wave + 1 >= TUNING.survival.trophy_waves) {
            brawler_award(brawl, seat, TROPHY_SURVIVOR);
        }
        player->was_hit = false;
        player->styles = 0;
    }
}

void brawler_score_street(struct brawl *brawl)
{
    bool is_last = brawl->street == STREETS - 1;
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        struct player *player = &brawl->player[seat];
        player->bonus[TALLY_HEALTH] = brawl->fighter[seat].health * TUNING.health_bonus;
        player->bonus[TALLY_LIVES] = player->lives * TUNING.life_bonus;
        player->bonus[TALLY_NO_CONTINUE] = brawl->can_continue ? TUNING.no_continue_bonus : 0;
        for (int line = 0; line < TALLY_LINES; line++) {
            player->score += player->bonus[line];
        }
        brawler_award(brawl, seat, is_last ? TROPHY_CITY : TROPHY_STREET);
        if (is_last && brawl->continues_used == 0) {
            brawler_award(brawl, seat, TROPHY_ONE_COIN);
        }
    }
}

enum brawler_grade brawler_grade_of(const struct brawl *brawl)
{
    int lost = int_max(brawl->player[0].lives_lost, brawl->player[1].lives_lost);
    enum brawler_grade grade = GRADE_S;
    while (grade < GRADE_C && lost > TUNING.most_lives_lost[grade]) {
        grade++;
    }
    return grade;
}
