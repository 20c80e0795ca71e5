#include "backends/tty/decoder.h"

#include <string.h>

#include "backends/tty/keys.h"

/* A sequence or a paste whose end never comes must not swallow keys for ever. */
#define PATIENCE MICROSECONDS_PER_SECOND

/* Text is a paste, brackets or not, once it runs FLOOD ahead of 200 keys a second. */
#define KEYSTROKE (5 * MICROSECONDS_PER_MS)
#define FLOOD (32 * KEYSTROKE)

#define PASTE_BEGINS 200
#define PASTE_ENDS 201
#define SYNCHRONISED_OUTPUT 2026
#define KITTY_EVENT_TYPES 2

enum {
    MOUSE_LEFT = 0,
    MOUSE_RIGHT = 2,
    MOUSE_MODIFIERS = 4 | 8 | 16,
};

static fix middle_of_cell(int number, int cells)
{
    cells = int_max(cells, 1);
    return FIX_RATIO(2 * int_clamp(number, 1, cells) - 1, 2 * cells);
}

static struct event mouse_event(const struct decoder *decoder, const struct sequence *report)
{
    struct event event = {.kind = EVENT_MOUSE_MOVE};
    event.at.x = middle_of_cell(report->field[1][0], decoder->window.w);
    event.at.y = middle_of_cell(report->field[2][0], decoder->window.h);
    int button = report->field[0][0] & ~MOUSE_MODIFIERS;
    if (report->final == 'M' && (button == MOUSE_LEFT || button == MOUSE_RIGHT)) {
        event.kind = EVENT_MOUSE_CLICK;
        event.code = button == MOUSE_LEFT ? BUTTON_ACTION : BUTTON_JUMP;
    }
    return event;
}

static void note_reply(struct replies *replies, const struct sequence *reply)
{
    int first = reply->field[0][0];
    int second = reply->field[1][0];
    if (reply->final == 'u') {
        replies->kitty = true;
        replies->key_releases = (first & KITTY_EVENT_TYPES) != 0;
    } else if (reply->final == 'y' && first == SYNCHRONISED_OUTPUT) {
        replies->synchronises = second == 1 || second == 2; /* on or off, as opposed to unknown */
    }
}

static bool is_pasting(const struct decoder *decoder)
{
    return decoder->in_paste || decoder->typing_until > decoder->last_read + FLOOD;
}

static bool key_event(struct decoder *decoder, struct key key, struct event *event)
{
    bool releases = key.may_release && decoder->replies.key_releases;
    event->code = key.code;
    if (key.action == KEY_RELEASED) {
        event->kind = EVENT_KEY_UP;
        return releases && key.code != KEYCODE_NONE;
    }
    if (is_pasting(decoder) || (releases && key.action == KEY_REPEATED)) {
        return false;
    }
    if (key.control && key.code == 'c') {
        event->kind = EVENT_INTERRUPT;
    } else if (key.control && key.code == 'z') {
        event->kind = EVENT_SUSPEND;
    } else if (key.control && key.code == 'l') {
        event->kind = EVENT_EXPOSED;
        decoder->wants_repaint = true;
    } else {
        event->kind = releases ? EVENT_KEY_DOWN : EVENT_KEY_TYPED;
    }
    return key.code != KEYCODE_NONE;
}

static bool is_answer(const struct sequence *sequence)
{
    if (sequence->kind != SEQUENCE_CSI) {
        return sequence_is_string(sequence);
    }
    if (sequence->marker != 0) {
        return sequence->marker != '<';
    }
    return sequence->field_count > 0 && strchr("nRtxy", sequence->final) != NULL;
}

/* False if the sequence makes no event. */
static bool interpret(struct decoder *decoder, const struct sequence *sequence, struct event *event)
{
    int first = sequence->field[0][0];
    uint8_t final = sequence->kind == SEQUENCE_CSI ? sequence->final : 0;
    if (sequence->marker == '<' && (final == 'M' || final == 'm')) {
        *event = mouse_event(decoder, sequence);
        return !is_pasting(decoder);
    }
    if (sequence->marker == '?') {
        note_reply(&decoder->replies, sequence);
    } else if (final == 'n' && first == 0) {
        decoder->replies.receipts++;
    } else if (final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS)) {
        decoder->in_paste = first == PASTE_BEGINS;
    } else if (final == 'O') {
        event->kind = EVENT_HIDDEN; /* focus has gone, and with it the releases of held keys */
        return true;
    } else if (sequence->marker == 0) {
        return key_event(decoder, key_of_sequence(sequence), event);
    }
    return false;
}

static void emit(struct decoder *decoder, const struct sequence *sequence, microseconds now,
                 struct event_queue *queue)
{
    struct event event = {0};
    if (decoder->hear_answer != NULL && is_answer(sequence)) {
        decoder->hear_answer(decoder->listener, sequence, now);
    }
    if (interpret(decoder, sequence, &event)) {
        event.time = now;
        event_queue_push(queue, event);
    }
}

/* Looks ahead through a whole read, so that not even the start of a paste gets through. */
static void weigh_text(struct decoder *decoder, const uint8_t *bytes, size_t count,
                       microseconds now)
{
    struct scanner scanner = decoder->scanner;
    microseconds until = decoder->typing_until > now ? decoder->typing_until : now;
    for (size_t i = 0; i < count && until < now + 2 * FLOOD; i++) {
        struct sequence found[MOST_SEQUENCES_PER_BYTE];
        if (scanner_take(&scanner, bytes[i], found) > 0 && found->kind == SEQUENCE_CHARACTER) {
            until += KEYSTROKE;
        }
    }
    decoder->typing_until = until;
}

void decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t count, microseconds now,
                  struct event_queue *queue)
{
    decoder->last_read = now;
    weigh_text(decoder, bytes, count, now);
    for (size_t i = 0; i < count; i++) {
        struct sequence found[MOST_SEQUENCES_PER_BYTE];
        int complete = scanner_take(&decoder->scanner, bytes[i], found);
        for (int n = 0; n < complete; n++) {
            emit(decoder, &found[n], now, queue);
        }
    }
}

/* Under the kitty protocol the Escape key has a sequence of its own. */
static bool holds_escape_key(const struct decoder *decoder)
{
    return decoder->scanner.state == SCAN_ESCAPE && !decoder->replies.key_releases &&
           !decoder->in_paste;
}

microseconds decoder_deadline(const struct decoder *decoder)
{
    if (decoder->scanner.state == SCAN_PLAIN && !decoder->in_paste) {
        return NEVER;
    }
    return decoder->last_read + (holds_escape_key(decoder) ? ESCAPE_DELAY : PATIENCE);
}

void decoder_expire(struct decoder *decoder, microseconds now, struct event_queue *queue)
{
    if (now < decoder_deadline(decoder)) {
        return;
    }
    if (holds_escape_key(decoder)) {
        emit(decoder, &(struct sequence){.character = ESCAPE_BYTE}, now, queue);
    }
    decoder->scanner.state = SCAN_PLAIN;
    decoder->in_paste = false;
}
