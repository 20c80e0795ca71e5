#include "arcade/scores/scoreboard.h"

#include <string.h>

#include "arcade/scores/today.h"

static void report(struct scoreboard *board, enum store_result result,
                   const struct failure *failure)
{
    if (result != STORE_DONE) {
        const char *brief =
            result == STORE_FAILED ? "Scores cannot be saved" : "Damaged scores were set aside";
        notices_add(board->notices, brief, failure);
    }
}

void scoreboard_load(struct scoreboard *board)
{
    struct failure failure;
    report(board, scores_load(&board->scores, board->folder, &failure), &failure);
    if (board->for_visitors) {
        report(board, today_load(&board->today, board->folder, &failure), &failure);
    }
}

struct table_key scoreboard_key(const struct match *match)
{
    return table_key_of(match->game, &match->setup, match->confirmed.report.coop);
}

/* True if it got into its table. */
static bool enter_score(struct scoreboard *board, const struct match *match, int seat)
{
    const struct game_report *result = &match->confirmed.report;
    struct signer *signer = &board->signer[seat];
    if (signer->initials[0] != '\0') {
        signer->recent_count = 0; /* they are all signed */
    }
    if (board->for_visitors) {
        signer->initials[0] = '\0';
    }
    bool has_name = signer->initials[0] != '\0';
    struct score score = score_of(scoreboard_key(match), has_name ? signer->initials : NO_INITIALS,
                                  result->points[seat], result->ticks);
    if (match->variant->points_name == NULL || !match_has_local_person(match, seat) ||
        score.points <= 0) {
        return false;
    }
    struct failure failure;
    if (board->for_visitors) {
        report(board, today_offer(&board->today, board->folder, &score, &failure), &failure);
    }
    if (scores_place_for(&board->scores, &score) == 0) {
        return false;
    }
    report(board, scores_add(&board->scores, board->folder, &score, &failure), &failure);
    memmove(signer->recent + 1, signer->recent, (TABLE_LENGTH - 1) * sizeof score);
    signer->recent[0] = score;
    signer->recent_count = int_min(signer->recent_count + 1, TABLE_LENGTH);
    return true;
}

void scoreboard_enter(struct scoreboard *board, const struct match *match)
{
    bool entered[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        entered[seat] = enter_score(board, match, seat);
    }
    /* Only now, since one player's score may have pushed the other's down. */
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct signer *signer = &board->signer[seat];
        signer->place = entered[seat] ? scores_place_of(&board->scores, signer->recent) : 0;
    }
}

/* Those that were passed over in a hurry to retry are signed too. */
void scoreboard_sign(struct scoreboard *board, int seat, const char *initials)
{
    struct signer *signer = &board->signer[seat];
    for (int i = 0; i < signer->recent_count; i++) {
        struct failure failure;
        struct score *score = &signer->recent[i];
        report(board, scores_sign(&board->scores, board->folder, score, initials, &failure),
               &failure);
    }
    snprintf(signer->initials, sizeof signer->initials, "%s", initials);
}

bool scoreboard_is_latest(const struct scoreboard *board, const struct score *score)
{
    struct score_table table = scores_table(&board->scores, &score->key);
    for (const struct signer *at = board->signer; at < board->signer + MAX_PLAYERS; at++) {
        if (at->recent_count > 0 && table_key_compare(&at->recent->key, &score->key) == 0 &&
            scores_place_of(&board->scores, at->recent) == score - table.entry + 1) {
            return true;
        }
    }
    return false;
}

void scoreboard_cut_short(struct scoreboard *board, const struct match *match)
{
    if (board->for_visitors && !match->confirmed.report.over) {
        scoreboard_enter(board, match);
    }
}

void scoreboard_leave(struct scoreboard *board)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        board->signer[seat].recent_count = 0;
    }
}

void scoreboard_delete(struct scoreboard *board, struct score score)
{
    struct failure failure;
    report(board, scores_delete(&board->scores, board->folder, &score, &failure), &failure);
    report(board, today_forget(&board->today, board->folder, &score, &failure), &failure);
}

void scoreboard_erase(struct scoreboard *board)
{
    struct failure failure;
    report(board, scores_erase(&board->scores, board->folder, &failure), &failure);
    report(board, today_forget(&board->today, board->folder, NULL, &failure), &failure);
}
