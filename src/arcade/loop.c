#include "arcade/loop.h"

#include <poll.h>
#include <signal.h>

#include "arcade/arcade.h"
#include "arcade/pacer.h"
#include "arcade/stats.h"
#include "system/clock.h"
#include "system/signals.h"
#include "system/watchdog.h"

#define MAX_DESCRIPTORS 96
#define NANOSECONDS_PER_MICROSECOND 1000

enum {
    WAIT_SIGNALS,
    WAIT_TRACE,
    WAIT_FIRST_SOURCE,
};

struct loop {
    struct arcade *arcade;
    struct backend *backend;
    struct loop_options options;
    struct event_queue queue;
    struct pacer pacer;
    struct watchdog watchdog;
    struct stats stats;
    microseconds now;
    microseconds woken_for; /* when the latest tick of this pass fell due, or else `now` */
    microseconds next_look; /* by the supervisor */
    long long tick;
    bool stale; /* the screen is behind the arcade */
    bool done;
};

static bool is_ticking(const struct loop *loop)
{
    bool counted = loop->options.ticks >= 0 || loop->options.trace->file != NULL;
    return (counted || !arcade_is_still(loop->arcade)) && !trace_is_behind(loop->options.trace);
}

static void push(struct loop *loop, enum event_kind kind)
{
    event_queue_push(&loop->queue, (struct event){.kind = kind, .time = loop->now});
}

static void take_signals(struct loop *loop)
{
    const struct display_ops *ops = loop->backend->display->ops;
    for (int number; (number = signals_take(loop->options.signals)) != 0;) {
        if (number == SIGCONT) {
            /* After SIGSTOP, which gives no warning, the shell has had the screen. */
            if (ops->suspend != NULL) {
                ops->suspend(loop->backend->display);
                ops->resume(loop->backend->display);
            }
            push(loop, EVENT_HIDDEN);
        } else if (number == SIGTSTP) {
            push(loop, EVENT_SUSPEND);
        } else {
            push(loop, number == SIGINT || number == SIGQUIT ? EVENT_INTERRUPT : EVENT_CLOSED);
        }
    }
}

static void wait_for_real(struct pollfd *fds, int count, microseconds wait)
{
    struct timespec timeout = {0};
    if (wait > 0 && wait != NEVER) {
        timeout.tv_sec = (time_t)(wait / MICROSECONDS_PER_SECOND);
        timeout.tv_nsec = (long)(wait % MICROSECONDS_PER_SECOND * NANOSECONDS_PER_MICROSECOND);
    }
    ppoll(fds, (nfds_t)count, wait == NEVER ? NULL : &timeout, NULL);
}

/* An unpaced clock jumps to the deadline instead of waiting for it, and stops for the trace. */
static void wait_until(struct loop *loop, struct pollfd *fds, int count, microseconds deadline)
{
    if (!loop->backend->unpaced) {
        wait_for_real(fds, count, deadline == NEVER ? NEVER : deadline - clock_now());
        loop->now = clock_now();
    } else if (trace_is_behind(loop->options.trace)) {
        wait_for_real(fds, count, NEVER);
    } else {
        wait_for_real(fds, count, 0);
        loop->done = deadline == NEVER; /* nothing can ever happen again */
        loop->now = deadline > loop->now && deadline != NEVER ? deadline : loop->now;
    }
}

static void gather_events(struct loop *loop)
{
    const struct trace *trace = loop->options.trace;
    struct event_source **sources = loop->backend->sources;
    struct pollfd fds[MAX_DESCRIPTORS] = {
        [WAIT_SIGNALS] = {.fd = loop->options.signals, .events = POLLIN},
        [WAIT_TRACE] = {.fd = trace_is_behind(trace) ? trace->fd : -1, .events = POLLOUT},
    };
    int starts[MAX_EVENT_SOURCES + 1] = {WAIT_FIRST_SOURCE};
    microseconds deadline =
        loop->watchdog.due < loop->next_look ? loop->watchdog.due : loop->next_look;
    if (is_ticking(loop) && pacer_due(&loop->pacer) < deadline) {
        deadline = pacer_due(&loop->pacer);
    }
    int count = 0;
    for (; count < MAX_EVENT_SOURCES && sources[count] != NULL; count++) {
        int start = starts[count];
        starts[count + 1] = start + sources[count]->ops->watch(sources[count], fds + start,
                                                               MAX_DESCRIPTORS - start, &deadline);
    }
    wait_until(loop, fds, starts[count], deadline);
    for (int i = 0; i < count; i++) {
        sources[i]->ops->read(sources[i], fds + starts[i], starts[i + 1] - starts[i], loop->now,
                              &loop->queue);
    }
    if (fds[WAIT_SIGNALS].revents != 0) {
        take_signals(loop);
    }
}

static void suspend(struct loop *loop)
{
    struct display *display = loop->backend->display;
    arcade_event(loop->arcade, &(struct event){.kind = EVENT_HIDDEN, .time = loop->now});
    if (display->ops->suspend != NULL) {
        display->ops->suspend(display);
    }
    signals_stop_process();
    if (display->ops->resume != NULL) {
        display->ops->resume(display);
    }
}

static void dispatch(struct loop *loop, const struct event *event)
{
    bool locked = loop->arcade->ui.locked;
    if (event->kind == EVENT_VBLANK) {
        pacer_note_flip(&loop->pacer, event->time, (unsigned)event->code);
        return;
    }
    if (event->kind == EVENT_CLOSED || (event->kind == EVENT_INTERRUPT && !locked)) {
        loop->done = true;
    } else if (event->kind == EVENT_SUSPEND && !locked) {
        suspend(loop);
    } else {
        arcade_event(loop->arcade, event);
    }
    /* A moving scene is drawn at its next tick anyway. */
    loop->stale = loop->stale || arcade_is_still(loop->arcade);
}

static void dispatch_until(struct loop *loop, microseconds until)
{
    struct event event;
    while (!loop->done && event_queue_pop(&loop->queue, until, &event)) {
        dispatch(loop, &event);
    }
}

static bool is_finished(const struct loop *loop)
{
    const struct arcade *arcade = loop->arcade;
    bool played_out = loop->options.ends_with_game && arcade_is_played_out(arcade);
    bool has_run = played_out || loop->tick == loop->options.ticks;
    return loop->done || arcade->ui.quit || (has_run && !trace_is_behind(loop->options.trace));
}

static bool run_due_ticks(struct loop *loop, struct failure *failure)
{
    if (!is_ticking(loop) && !trace_is_behind(loop->options.trace)) {
        pacer_restart(&loop->pacer, loop->now);
    }
    if (!trace_catch_up(loop->options.trace, failure)) {
        return false;
    }
    microseconds due = 0;
    loop->woken_for = loop->now;
    while (is_ticking(loop) && !is_finished(loop) && pacer_take(&loop->pacer, loop->now, &due)) {
        loop->woken_for = due;
        dispatch_until(loop, due);
        loop->stale = loop->stale || !arcade_is_still(loop->arcade);
        arcade_tick(loop->arcade, due);
        if (!trace_write(loop->options.trace, ++loop->tick, loop->arcade, failure)) {
            return false;
        }
    }
    dispatch_until(loop, NEVER);
    loop->next_look = arcade_look(loop->arcade, loop->now);
    return true;
}

/* Only a kiosk minds a missing card: elsewhere, someone is there to hear that it is silent. */
static void serve_sound(struct loop *loop)
{
    struct arcade *arcade = loop->arcade;
    struct sound *sound = loop->options.sound;
    bool unattended = arcade->supervisor != NULL;
    struct sound_wish wish = arcade_sound(arcade);
    wish.checking = unattended && !arcade->ui.asleep && !arcade_is_paused(arcade);
    sound_route(sound, arcade->preferences.lasting.audio_device, loop->backend->hdmi_port);
    sound_set(sound, wish);
    sound_play(sound, &arcade->ui.cues);
    arcade->ui.cues.count = 0;
    if (unattended && sound_report(sound, &arcade->notices)) {
        loop->stale = true;
    }
}

static void draw_if_wanted(struct loop *loop, microseconds began)
{
    struct display *display = loop->backend->display;
    bool is_too_soon = is_ticking(loop) && pacer_has_time_for_next(&loop->pacer);
    if (!loop->stale || loop->done || loop->arcade->ui.asleep || is_too_soon ||
        !display->ops->ready(display, loop->now)) {
        return;
    }
    struct surface *surface = arcade_draw(loop->arcade);
    if (loop->options.stats) {
        stats_draw(&loop->stats, surface);
    }
    display->ops->present(display, loop->now);
    loop->stale = false;
    microseconds ended = clock_now();
    pacer_note_frame(&loop->pacer, loop->woken_for, ended);
    if (loop->options.stats) {
        stats_add_frame(&loop->stats, began, ended);
    }
}

bool loop_run(struct arcade *arcade, struct loop_options options, struct failure *failure)
{
    struct loop loop = {
        .arcade = arcade, .backend = arcade->ui.backend, .options = options, .stale = true};
    loop.now = loop.backend->unpaced ? 0 : clock_now();
    loop.pacer = pacer_start(loop.now);
    loop.watchdog = watchdog_start(loop.now);
    loop.stats.since = clock_now();
    do {
        gather_events(&loop);
        microseconds began = clock_now();
        if (!run_due_ticks(&loop, failure)) {
            return false;
        }
        serve_sound(&loop);
        draw_if_wanted(&loop, began);
        watchdog_feed(&loop.watchdog, loop.now);
    } while (!is_finished(&loop));
    return true;
}
