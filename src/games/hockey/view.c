/* The picture as a whole. */
#include "games/hockey/view.h"

#include "games/hockey/bot.h"

#define SHAKE_TICKS 14

static struct vec between(struct vec from, struct vec to, fix share)
{
    return vec_add(from, vec_scale(vec_sub(to, from), share));
}

static struct moment replayed(const struct hockey *hockey, int ticks_ago)
{
    int slowness = hockey_tuning.replay_slowness;
    int ago = ticks_ago + hockey->replay_ticks / slowness;
    fix share = FIX_RATIO(hockey->replay_ticks % slowness, slowness);
    struct moment moment = *hockey_as_it_was(hockey, ago);
    const struct moment *before = hockey_as_it_was(hockey, ago + 1);
    for (int puck = 0; puck < hockey->pucks; puck++) {
        moment.puck[puck].at = between(moment.puck[puck].at, before->puck[puck].at, share);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        moment.mallet[player] = between(moment.mallet[player], before->mallet[player], share);
    }
    return moment;
}

struct moment hockey_shown(const struct hockey *hockey, int ticks_ago)
{
    if (hockey_is_replaying(hockey)) {
        return replayed(hockey, ticks_ago);
    }
    if (hockey->phase == PHASE_PLAY && ticks_ago > 0) {
        return *hockey_as_it_was(hockey, ticks_ago);
    }
    return (struct moment){{hockey->puck[0], hockey->puck[1]},
                           {hockey->mallet[0].at, hockey->mallet[1].at}};
}

static struct point shake_of(const struct hockey *hockey)
{
    int strength =
        hockey_is_cheering(hockey) ? int_max(0, SHAKE_TICKS - hockey->phase_ticks + 4) / 5 : 0;
    return (struct point){hockey->phase_ticks / 2 % 2 == 0 ? strength : -strength, 0};
}

static void draw_play(const struct hockey *hockey, const struct hockey_field *field, bool calm,
                      struct surface *surface)
{
    for (int puck = 0; puck < hockey->pucks; puck++) {
        hockey_draw_trail(hockey, field, puck, surface);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (hockey_bot_is_telling(hockey, player)) {
            hockey_draw_tell(hockey, field, player, surface);
        }
    }
    hockey_draw_sparks(hockey, field, surface);
    hockey_draw_pieces(hockey, field, calm, surface);
    surface_shake(surface, (struct point){0, 0});
    if (hockey_is_cheering(hockey) && !hockey_is_replaying(hockey) && !hockey->forfeit) {
        hockey_draw_confetti(hockey, field, surface);
    }
}

void hockey_draw(const struct hockey *hockey, const struct game_view *view, struct surface *surface)
{
    struct hockey_field field = hockey_fit_field(&surface->view, view->viewer, view->preview);
    field.facing = view->facing;
    if (!view->calm && !view->preview) {
        surface_shake(surface, shake_of(hockey));
    }
    hockey_draw_table(hockey, &field, view->calm, surface);
    if (view->preview) {
        draw_play(hockey, &field, view->calm, surface);
        hockey_draw_roster(hockey, view, surface);
        return;
    }
    hockey_draw_scores(hockey, &field, surface);
    /* What an opponent says may cover a mallet only while play has stopped. */
    if (hockey->phase == PHASE_PLAY) {
        hockey_draw_faces(hockey, &field, surface);
        draw_play(hockey, &field, view->calm, surface);
    } else {
        draw_play(hockey, &field, view->calm, surface);
        hockey_draw_faces(hockey, &field, surface);
    }
    hockey_draw_names(hockey, &field, surface);
    hockey_draw_announcement(hockey, &field, view->calm, surface);
    hockey_draw_card(hockey, &field, surface);
}
