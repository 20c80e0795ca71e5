/* Feeds the touch decoder any panel, any calibration and any events. Whatever they are, each
 * finger must land, move and lift in that order, stay on the picture, and be gone at the end. */
#include <stdlib.h>
#include <string.h>

#include "backends/evdev/touch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct header {
    struct axis x, y;
    struct calibration calibration;
    uint8_t protocol, contacts, by_pressure, quarter_turns;
};

struct step {
    uint8_t what, milliseconds;
    int16_t value;
};

static const int vocabulary[][2] = {
    {EV_SYN, SYN_REPORT},
    {EV_SYN, SYN_MT_REPORT},
    {EV_SYN, SYN_DROPPED},
    {EV_KEY, BTN_TOUCH},
    {EV_KEY, BTN_LEFT},
    {EV_ABS, ABS_X},
    {EV_ABS, ABS_Y},
    {EV_ABS, ABS_PRESSURE},
    {EV_ABS, ABS_MT_SLOT},
    {EV_ABS, ABS_MT_TRACKING_ID},
    {EV_ABS, ABS_MT_POSITION_X},
    {EV_ABS, ABS_MT_POSITION_Y},
    {EV_ABS, ABS_MT_TOUCH_MAJOR},
    {EV_ABS, ABS_MT_PRESSURE},
};

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void check_events(struct event_queue *queue, bool down[TOUCH_SLOTS])
{
    struct event event;
    require(queue->count <= TOUCH_MOST_EVENTS);
    while (event_queue_pop(queue, NEVER, &event)) {
        require(event.id >= 0 && event.id < TOUCH_SLOTS);
        require(down[event.id] == (event.kind != EVENT_TOUCH_DOWN));
        require(event.at.x >= 0 && event.at.x <= FIX_ONE);
        require(event.at.y >= 0 && event.at.y <= FIX_ONE);
        down[event.id] = event.kind != EVENT_TOUCH_UP;
    }
}

static struct touch_layout layout_of(struct header header)
{
    enum touch_protocol protocol = header.protocol % (TOUCH_SLOTTED + 1);
    const int contacts[] = {
        [TOUCH_SINGLE] = 1,
        [TOUCH_ANONYMOUS] = ANONYMOUS_CONTACTS,
        [TOUCH_SLOTTED] = 1 + header.contacts % TOUCH_SLOTS,
    };
    return (struct touch_layout){protocol, header.x, header.y, contacts[protocol],
                                 header.by_pressure % 2};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct event_queue queue;
    struct header header;
    if (size < sizeof header) {
        return 0;
    }
    memcpy(&header, data, sizeof header);
    struct touch_mapping mapping = {header.calibration, header.quarter_turns % 4};
    struct touch touch;
    require(touch_init(&touch, layout_of(header), &mapping, 0));

    bool down[TOUCH_SLOTS] = {false};
    microseconds now = 0;
    for (size_t at = sizeof header; at + sizeof(struct step) <= size; at += sizeof(struct step)) {
        struct step step;
        memcpy(&step, data + at, sizeof step);
        const int *word = vocabulary[step.what % COUNT_OF(vocabulary)];
        int magnitude = step.what > INT8_MAX ? FIX_ONE : 1;
        now += step.milliseconds * MICROSECONDS_PER_MS;
        touch_feed(&touch, (struct raw_event){word[0], word[1], step.value * magnitude, now},
                   &queue);
        check_events(&queue, down);
    }
    touch_lift_all(&touch, now, &queue);
    check_events(&queue, down);
    require(memchr(down, true, sizeof down) == NULL);
    touch_free(&touch);
    return 0;
}
