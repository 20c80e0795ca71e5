#include "match/seats.h"

#include <assert.h>

struct seating seats_at_start(const struct variant *variant, int people, int first_seat)
{
    assert(variant->least_players >= 1 && variant->least_players <= MAX_PLAYERS);
    struct seating seating = {{OCCUPANT_NONE}};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int seat = (first_seat + player) % MAX_PLAYERS;
        if (player < int_min(people, variant->most_people)) {
            seating.seat[seat] = OCCUPANT_PERSON;
        } else if (player < variant->least_players) {
            seating.seat[seat] = OCCUPANT_BOT;
        }
    }
    return seating;
}

/* Nobody joins a demonstration: they would inherit a bot's score. */
bool seats_can_join(struct seating seating, const struct variant *variant, int seat, bool locked)
{
    int people = seating_people(seating);
    return !locked && !seat_has_person(seating, seat) && people > 0 &&
           people < variant->most_people;
}

static enum occupant without_a_person(struct seating seating, const struct variant *variant,
                                      int seat, bool locked)
{
    if (!seat_is_taken(seating, seat)) {
        return OCCUPANT_NONE;
    }
    bool is_needed = locked || seating_players(seating) <= variant->least_players;
    return is_needed ? OCCUPANT_BOT : OCCUPANT_NONE;
}

/* Only steering shows that someone is there. A press may be the first player's, on a button that
 * has just changed hands, and a touch may be a sleeve. */
static void watch_guest(struct seats *seats, int seat, const struct player_input *input)
{
    int *silent = &seats->silent_ticks[seat];
    bool is_heard = input->action || input->jump || input->aim != AIM_NONE;
    *silent = is_heard ? 0 : int_min(*silent + 1, GUEST_PATIENCE_TICKS);
    if (input->move_x != 0 || input->move_y != 0) {
        seats->seating.seat[seat] = OCCUPANT_PERSON;
        *silent = 0;
    }
}

void seats_step(struct seats *seats, const struct variant *variant, int seat, bool locked,
                const struct player_input *input)
{
    enum occupant *occupant = &seats->seating.seat[seat];
    if (input->stand_in && seat_is_taken(seats->seating, seat)) {
        *occupant = OCCUPANT_BOT;
        seats->silent_ticks[seat] = 0;
        return;
    }
    if (input->join && seats_can_join(seats->seating, variant, seat, locked)) {
        *occupant = OCCUPANT_GUEST;
        return;
    }
    if (*occupant == OCCUPANT_GUEST) {
        watch_guest(seats, seat, input);
    }
    bool is_idle = seats->silent_ticks[seat] == GUEST_PATIENCE_TICKS && !locked;
    if (!seat_has_person(seats->seating, seat) || input->leave || is_idle) {
        *occupant = without_a_person(seats->seating, variant, seat, locked);
        seats->silent_ticks[seat] = 0;
    }
    assert(seating_players(seats->seating) >= variant->least_players);
}
