#include "arcade/scenes/play_link.h"

#include <inttypes.h>
#include <stdio.h>

#include "arcade/ui/widgets.h"
#include "core/text.h"

#define MEASURE_TICKS SECONDS(2)
#define SLOW_MS 150
#define WEAK_PERCENT 15
/* Of their packets. So many pass in one tick only after a stall, which is not a weak link. */
#define STALL_PACKETS 16
#define LONGEST_SHOWN_MS 999
#define PLATE_LETTERS 26
/* More than are confirmed at once, so that both sides trace each of them. */
#define TRACED_TICKS 10

_Static_assert(TRACED_TICKS > MATCH_WINDOW, "no traced tick is passed over");

static void count_packets(struct link_gauge *gauge, const struct rollback *rollback)
{
    int sent = rollback->their_serial - gauge->serial;
    if (sent < STALL_PACKETS) {
        gauge->sent += sent;
        gauge->heard += rollback->packets_heard - gauge->packets_heard;
    }
    gauge->serial = rollback->their_serial;
    gauge->packets_heard = rollback->packets_heard;
}

void play_link_measure(struct link_gauge *gauge, const struct rollback *rollback)
{
    count_packets(gauge, rollback);
    if (gauge->ticks == 0 || gauge->round_trip_ms == 0) {
        gauge->round_trip_ms = int_min(rollback->remote->round_trip_ms, LONGEST_SHOWN_MS);
    }
    if (gauge->ticks == 0) {
        int lost = gauge->sent - gauge->heard;
        gauge->loss_percent = gauge->sent > 0 ? 100 * lost / gauge->sent : 0;
        gauge->sent = 0;
        gauge->heard = 0;
    }
    gauge->ticks = (gauge->ticks + 1) % MEASURE_TICKS;
}

static bool is_quiet(const struct rollback *rollback)
{
    return rollback_quiet_ticks(rollback) >= ROLLBACK_QUIET;
}

static struct label quiet_warning(const struct rollback *rollback)
{
    int left = MILLISECONDS(REMOTE_PATIENCE_MS) - rollback_quiet_ticks(rollback);
    struct label label = label_of("The other side has gone quiet... ");
    label_add_number(&label, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1);
    return label;
}

/* Returns the letters that it took. A word tells what the colour does. */
static int draw_gauge(const struct link_gauge *gauge, struct surface *surface)
{
    bool is_weak = gauge->loss_percent >= WEAK_PERCENT;
    bool is_slow = gauge->round_trip_ms >= SLOW_MS;
    struct label label = label_of(is_weak ? "weak " : is_slow ? "slow " : "");
    label_add(&label, "link ");
    label_add_number(&label, int_max(gauge->round_trip_ms, 1), 1);
    label_add(&label, " ms");

    const struct viewport *view = &surface->view;
    struct point at = {view->visible.x + viewport_letters(view, 1), viewport_line_y(view, -1)};
    enum colour colour = is_weak || is_slow ? COLOUR_ORANGE : COLOUR_LIME;
    surface_text(surface, at, label.text, (struct text_style){colour, .outlined = true});
    return 1 + text_length(label.text);
}

static void draw_hints_after(int letters, const struct hints *hints, struct surface *surface)
{
    struct rect whole = surface->view.visible;
    int taken = viewport_letters(&surface->view, letters + 2);
    surface->view.visible = (struct rect){whole.x + taken, whole.y, whole.w - taken, whole.h};
    hints_draw(hints, surface);
    surface->view.visible = whole;
}

void play_link_draw(const struct link_gauge *gauge, const struct rollback *rollback,
                    const struct hints *hints, struct surface *surface)
{
    if (rollback->is_alone && rollback->countdown > 0) {
        widgets_draw_banner(surface, -1, REMOTE_ENDED, COLOUR_MAROON);
    } else if (is_quiet(rollback)) {
        widgets_draw_banner(surface, -1, quiet_warning(rollback).text, COLOUR_MAROON);
    } else if (!rollback->is_alone &&
               (rollback_is_paused(rollback) || rollback->their_serial == 0)) {
        widgets_draw_banner(surface, -1, "Waiting for the other player", COLOUR_NAVY);
    } else if (rollback->is_alone || rollback->countdown > 0) {
        hints_draw(hints, surface); /* on a narrow screen, the gauge crowds them out */
    } else {
        draw_hints_after(draw_gauge(gauge, surface), hints, surface);
    }
}

/* Below the middle. A digit of cells fills its three rows, so there a row is left between them. */
static int plate_line(const struct viewport *view)
{
    return viewport_is_fine(view) ? 2 : 3;
}

struct rect play_link_countdown_box(const struct viewport *view)
{
    return rect_around(rect_centre(view->visible), viewport_letters(view, PLATE_LETTERS),
                       viewport_lines(view, 2 * plate_line(view) + 1));
}

void play_link_draw_seat(const struct rollback *rollback, struct surface *surface)
{
    static const char *const yours[MAX_PLAYERS] = {"YOU ARE RED, PLAYER 1",
                                                   "YOU ARE BLUE, PLAYER 2"};
    const struct viewport *view = &surface->view;
    int seat = rollback->is_alone ? rollback->match->remote_seat : rollback->remote->own_seat;
    enum colour colour = ramp_of_player(seat)->tone[1];
    struct point at =
        point_offset(rect_centre(view->visible), 0, viewport_lines(view, plate_line(view)));
    struct shape plate =
        shape_rect(rect_around(at, viewport_letters(view, PLATE_LETTERS), viewport_lines(view, 1)));
    plate.down = ROUND_RIGID;
    surface_fill(surface, plate, (struct paint){.colour = colour, .glyph = ' ', .paper = colour});
    surface_text(surface, at, rollback->is_alone ? "A BOT TAKES THEIR PLACE" : yours[seat],
                 (struct text_style){COLOUR_WHITE, .align = ALIGN_CENTRE});
}

struct label play_link_news(const struct rollback *rollback, const char *wish)
{
    const struct remote *remote = rollback->remote;
    struct label label = {{0}};
    if (rollback->is_alone) {
        label_add(&label, REMOTE_ENDED);
    } else if (is_quiet(rollback)) {
        label = quiet_warning(rollback);
    } else if (remote->own_wish == WISH_REMATCH) {
        label_add(&label, "You have asked for ");
        label_add(&label, wish);
    } else if (remote->their_wish == WISH_REMATCH) {
        label_add(&label, "The other player wants ");
        label_add(&label, wish);
    } else if (rollback_is_paused(rollback) && rollback->their.pause > rollback->own.pause) {
        label_add(&label, "The other player has paused");
    }
    return label;
}

static const char *state_of(const struct rollback *rollback)
{
    if (rollback->phase == ROLLBACK_DESYNCED) {
        return "desynced";
    }
    if (rollback->is_alone) {
        return "gone";
    }
    return is_quiet(rollback) ? "quiet" : "up";
}

void play_link_trace(const struct rollback *rollback, struct tracer *tracer)
{
    int tick = rollback->own.hashed_tick;
    tick -= rollback->phase == ROLLBACK_PLAYING ? tick % TRACED_TICKS : 0;
    char hash[2 * sizeof(uint64_t) + 1];
    snprintf(hash, sizeof hash, "%016" PRIx64, rollback_hash(rollback, tick));
    tracer->pair(tracer, "confirmed", tick, hash);
    tracer->count(tracer, "rollbacks", rollback->rollbacks);
    tracer->count(tracer, "waits", rollback->waits);
    tracer->word(tracer, "link", state_of(rollback));
}
