#include "backends/tty/held_keys.h"

#include <string.h>

/* `count` if it is not down. */
static int index_of(const struct held_keys *held, struct key key)
{
    int index = 0;
    while (index < held->count && held->key[index].unshifted != key.unshifted) {
        index++;
    }
    return index;
}

static void let_go(struct held_keys *held, int index, microseconds now, struct event_queue *queue)
{
    struct key *key = &held->key[index];
    key_push(*key, EVENT_KEY_UP, now, queue);
    held->count--;
    memmove(key, key + 1, (size_t)(held->count - index) * sizeof *key);
}

static void hold(struct held_keys *held, struct key key, microseconds now,
                 struct event_queue *queue)
{
    int index = index_of(held, key);
    if (index < held->count) {
        let_go(held, index, now, queue); /* its release was lost */
    } else if (held->count == MOST_HELD_KEYS) {
        let_go(held, 0, now, queue);
    }
    held->key[held->count++] = key;
    key_push(key, EVENT_KEY_DOWN, now, queue);
}

void held_keys_take(struct held_keys *held, struct key key, microseconds now,
                    struct event_queue *queue)
{
    int index = index_of(held, key);
    bool is_down = index < held->count;
    held->last_heard = now;
    if (key.action == KEY_RELEASED) {
        held->trust = RELEASES_SEEN;
        if (is_down) {
            let_go(held, index, now, queue);
        } else {
            key_push(key, EVENT_KEY_UP, now, queue);
        }
        return;
    }
    if (key.action == KEY_PRESSED && is_down && held->trust == RELEASES_UNPROVEN) {
        held_keys_give_up(held, now, queue);
    }
    if (held->trust == RELEASES_MISSED) {
        key_push(key, EVENT_KEY_TYPED, now, queue);
    } else if (key.action == KEY_PRESSED && key.code != KEYCODE_NONE) {
        hold(held, key, now, queue);
    }
}

microseconds held_keys_deadline(const struct held_keys *held)
{
    bool in_doubt = held->trust == RELEASES_UNPROVEN && held->count > 0;
    return in_doubt ? held->last_heard + LONGEST_REPEAT_DELAY : NEVER;
}

void held_keys_give_up(struct held_keys *held, microseconds now, struct event_queue *queue)
{
    while (held->count > 0) {
        let_go(held, 0, now, queue);
    }
    held->trust = RELEASES_MISSED;
}
