#include "backends/station/choice.h"

#include "system/brief.h"

static bool find(const struct screen_driver *const *drivers, struct screen_wish wish,
                 struct screen_offer *offer, struct screen_refusal *refusal)
{
    for (int i = 0; drivers[i] != NULL; i++) {
        struct screen_refusal own = {REFUSAL_ABSENT};
        wish.borrowing = i == 0 || wish.name != NULL;
        if (drivers[i]->find(&wish, offer, &own)) {
            offer->driver = drivers[i];
            return true;
        }
        if (i == 0 || own.kind != REFUSAL_ABSENT) {
            *refusal = own;
        }
        if (own.kind != REFUSAL_ABSENT) {
            break;
        }
    }
    return false;
}

bool screen_make_do(struct screen_wish *wish, const struct screen_refusal *refusal,
                    struct screen_choice *choice)
{
    struct label brief;
    if (refusal->kind == REFUSAL_MODE && wish->mode.w > 0) {
        brief = brief_of("Display has no %dx%d mode", wish->mode.w, wish->mode.h);
        wish->mode = (struct size){0};
    } else if (wish->name != NULL) {
        brief = brief_of("No display %s", wish->name);
        wish->name = NULL;
    } else {
        return false;
    }
    if (choice->brief.text[0] == '\0') {
        choice->brief = brief;
        choice->trouble = refusal->why;
    } else {
        struct failure earlier = choice->trouble;
        fail(&choice->trouble, "%s; and %s", earlier.message, refusal->why.message);
    }
    return true;
}

bool screen_choose(const struct screen_driver *const *drivers, struct screen_wish wish,
                   bool make_do, struct screen_choice *choice)
{
    struct screen_refusal refusal = {REFUSAL_ABSENT};
    while (!find(drivers, wish, &choice->offer, &refusal)) {
        if (!make_do || !screen_make_do(&wish, &refusal, choice)) {
            choice->trouble = refusal.why;
            return false;
        }
    }
    return true;
}
