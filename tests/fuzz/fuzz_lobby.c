/* Puts the whole arcade at some stage of meeting another machine, on a network in memory. Then
 * anything arrives in any order, while time passes and its player presses anything. */
#include "arcade/network/lobby.h"
#include "arcade/network/nearby.h"
#include "tests/unit/lan_rig.h"
#include "tests/unit/screen_rig.h"

#define CODE 4721
#define OTHER_HOST ((struct destination){"192.168.100.101"})
#define MEETING_TICKS 4
#define MOST_STEPS 32

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum outset {
    OUTSET_SEARCH,
    OUTSET_HOST,
    OUTSET_JOIN,
    OUTSET_HOST_WITH_GUEST,
    OUTSET_JOINED,
    OUTSET_COUNT,
};

enum deed {
    DEED_BYTES,
    DEED_NOTE,
    DEED_MESSAGE,
    DEED_PARTING,
    DEED_WAIT,
    DEED_PRESS,
    DEED_COUNT,
};

/* Its bytes are what arrives, or are laid over something valid, which gets further. */
struct step {
    uint8_t deed, detail, offset, size;
    uint8_t bytes[12];
};

static struct session other;

static void pass(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        lan_serve(&arcade.session, arcade.ui.now);
        lan_serve(&other, arcade.ui.now);
        pass_ticks(1);
    }
}

static void begin(enum outset outset, int guests_code)
{
    screen_open((struct screen_plan){{MIN_COLUMNS, MIN_ROWS}, OF_CELLS}, settings_default());
    lan_reset();
    lan_plug_in(&arcade.session, 0);
    lan_plug_in(&other, 1);
    if (outset == OUTSET_SEARCH) {
        nearby_open(&arcade.ui, arcade_play_services(&arcade));
        return;
    }
    bool hosts = outset == OUTSET_HOST || outset == OUTSET_HOST_WITH_GUEST;
    lobby_open(&arcade.ui, arcade_play_services(&arcade),
               &(struct lobby_plan){hosts, OTHER_HOST, hosts ? CODE : guests_code});
    if (outset == OUTSET_HOST_WITH_GUEST) {
        lan_join(&other, 0, guests_code);
    } else if (outset == OUTSET_JOINED) {
        session_host(&other, DEFAULT_PORT, CODE, true);
    }
    pass(MEETING_TICKS);
    bool meets = outset >= OUTSET_HOST_WITH_GUEST && guests_code == CODE;
    assert(meets == (arcade.session.stage >= SESSION_CHOOSING));
}

static struct net_arrival arrival_of(const struct step *step)
{
    struct net_arrival arrival = {.from = {LAN_FIRST_ADDRESS + step->detail, DEFAULT_PORT}};
    size_t size = step->size % (sizeof step->bytes + 1);
    if (step->deed == DEED_NOTE) {
        struct net_note note = {.kind = step->detail % (NOTE_VERDICT + 1),
                                .nonce = arcade.session.nonce,
                                .code = step->offset % 2 ? NO_CODE : step->offset,
                                .verdict = step->offset % (VERDICT_WELCOME + 1)};
        arrival.size = note_write(note, arrival.bytes);
    } else if (step->deed == DEED_MESSAGE) {
        struct message message = {step->detail % (MESSAGE_WISH + 1),
                                  (uint8_t)arcade.session.matches, arcade.session.proposal};
        arrival.kind = ARRIVAL_MESSAGE;
        arrival.size = message_write(message, arrival.bytes);
    } else {
        static const enum arrival_kind kinds[] = {ARRIVAL_NOTE, ARRIVAL_MESSAGE, ARRIVAL_PACKET};
        arrival.kind = kinds[step->detail % COUNT_OF(kinds)];
        arrival.size = step->size;
    }
    size_t offset = arrival.size > 0 ? step->offset % arrival.size : 0;
    memcpy(arrival.bytes + offset, step->bytes, size);
    return arrival;
}

static void press_any(int number)
{
    const struct layout *layout = ui_lay_out(&arcade.ui);
    const struct widget *widget = &layout->widget[number % int_max(1, layout->count)];
    if (layout->count > 0 && widget_is_live(widget)) {
        top_scene()->type->press(top_scene(), widget->id);
    }
}

/* Only a connection brings anything but notes. */
static void post(struct net_arrival arrival)
{
    if (arrival.kind == ARRIVAL_NOTE || lan.machine[0].peer != NULL) {
        lan_post(&lan.machine[0], arrival);
    }
}

static void take(struct step step)
{
    step.deed %= DEED_COUNT;
    if (step.deed == DEED_WAIT) {
        arcade.ui.now += (microseconds)step.detail * 10 * MICROSECONDS_PER_MS;
        pass(1);
    } else if (step.deed == DEED_PRESS) {
        press_any(step.detail);
    } else if (step.deed == DEED_PARTING) {
        post((struct net_arrival){ARRIVAL_ENDED});
    } else {
        post(arrival_of(&step));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int first = size > 0 ? data[0] : 0;
    begin(first % OUTSET_COUNT, first / OUTSET_COUNT % 2 ? NO_CODE : CODE);
    size_t end = size < MOST_STEPS * sizeof(struct step) ? size : MOST_STEPS * sizeof(struct step);
    for (size_t at = 1; at < end; at += sizeof(struct step)) {
        struct step step = {0};
        memcpy(&step, data + at, end - at < sizeof step ? end - at : sizeof step);
        take(step);
    }
    pass(2);
    arcade_draw(&arcade);

    ui_go_home(&arcade.ui);
    assert(!lan.machine[0].is_open);
    return 0;
}
