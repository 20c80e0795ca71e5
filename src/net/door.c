#include "net/door.h"

#define SECOND ((microseconds)MICROSECONDS_PER_SECOND)
/* From one second to 64. To try every code then takes a week. */
#define MOST_DOUBLINGS 6
#define ASKER_PATIENCE (2 * SECOND)
#define REFUSAL_TIME (30 * SECOND)
#define MISFIT_TIME (10 * SECOND)
#define OFFER_GAP (SECOND / 5)

static struct door_record *record_of(struct door *door, uint32_t address)
{
    uint32_t sum = (address >> 24) + (address >> 16) + (address >> 8) + address;
    return &door->record[sum % DOOR_RECORDS];
}

static enum door_verdict ask_player(struct door *door, const struct net_note *knock,
                                    struct endpoint from, microseconds now)
{
    if (now < record_of(door, from.address)->no_asking_until) {
        return VERDICT_REFUSED;
    }
    if (now >= door->asker.until) {
        door->asker.from = from;
        door->asker.nonce = knock->nonce;
        door->asker.is_accepted = false;
        door->askers++;
    }
    if (!endpoints_are_equal(door->asker.from, from) || door->asker.nonce != knock->nonce) {
        return VERDICT_ASKING; /* its turn comes later */
    }
    door->asker.until = now + ASKER_PATIENCE;
    return door->asker.is_accepted ? VERDICT_WELCOME : VERDICT_ASKING;
}

/* A knock is repeated until it is answered, so the same guess again costs nothing. One who has to
 * wait can still be let in by the player. */
static enum door_verdict check_code(struct door *door, const struct net_note *knock,
                                    struct endpoint from, microseconds now)
{
    struct door_record *record = record_of(door, from.address);
    if (record->wrong_guesses > 0 && knock->code == record->last_wrong_code) {
        return VERDICT_WRONG_CODE;
    }
    if (now < record->no_guess_until) {
        bool is_accepted = ask_player(door, knock, from, now) == VERDICT_WELCOME;
        return is_accepted ? VERDICT_WELCOME : VERDICT_WAIT;
    }
    if (knock->code == door->code) {
        return VERDICT_WELCOME;
    }
    record->last_wrong_code = knock->code;
    record->no_guess_until = now + (SECOND << record->wrong_guesses);
    record->wrong_guesses = int_min(record->wrong_guesses + 1, MOST_DOUBLINGS);
    return VERDICT_WRONG_CODE;
}

struct net_note door_answer(struct door *door, const struct net_note *knock, struct endpoint from,
                            microseconds now)
{
    struct net_note answer = {
        .kind = NOTE_VERDICT, .nonce = knock->nonce, .verdict = VERDICT_REFUSED};
    if (!version_has_our_rules(knock->version)) {
        door->misfit = knock->version;
        door->misfit_until = now + MISFIT_TIME;
        return answer;
    }
    answer.verdict = knock->code == NO_CODE ? ask_player(door, knock, from, now)
                                            : check_code(door, knock, from, now);
    if (answer.verdict == VERDICT_WELCOME) {
        answer.ticket = door->ticket;
    } else if (answer.verdict == VERDICT_WAIT) {
        microseconds left = record_of(door, from.address)->no_guess_until - now;
        answer.seconds = (int)((left + SECOND - 1) / SECOND);
    }
    return answer;
}

bool door_has_asker(const struct door *door, microseconds now)
{
    return now < door->asker.until && !door->asker.is_accepted;
}

void door_decide(struct door *door, bool accepts, microseconds now)
{
    door->asker.is_accepted = accepts;
    if (!accepts) {
        record_of(door, door->asker.from.address)->no_asking_until = now + REFUSAL_TIME;
        door->asker.until = now;
    }
}

bool door_may_offer(struct door *door, uint32_t address, microseconds now)
{
    struct door_record *record = record_of(door, address);
    if (now < record->no_offer_until) {
        return false;
    }
    record->no_offer_until = now + OFFER_GAP;
    return true;
}
