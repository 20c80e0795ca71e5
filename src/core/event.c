#include "core/event.h"

void event_queue_push(struct event_queue *queue, struct event event)
{
    if (event_queue_room(queue) == 0) {
        queue->events[queue->first] = (struct event){.kind = EVENT_HIDDEN, .time = event.time};
        queue->count = 1;
    }
    queue->events[(queue->first + queue->count) % EVENT_QUEUE_CAPACITY] = event;
    queue->count++;
}

int event_queue_room(const struct event_queue *queue)
{
    return EVENT_QUEUE_CAPACITY - queue->count;
}

bool event_queue_pop(struct event_queue *queue, microseconds until, struct event *event)
{
    if (queue->count == 0 || queue->events[queue->first].time > until) {
        return false;
    }
    *event = queue->events[queue->first];
    queue->first = (queue->first + 1) % EVENT_QUEUE_CAPACITY;
    queue->count--;
    return true;
}
