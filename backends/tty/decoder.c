#include "backends/tty/decoder.h"

#include <string.h>

/* How long an ESC may wait while it could be the start of an answer that is due. */
#define ANSWER_DELAY (2 * MICROSECONDS_PER_SECOND)

/* Text is a paste, brackets or not, once it runs FLOOD ahead of 200 keys a second. */
#define KEYSTROKE (5 * MICROSECONDS_PER_MS)
#define FLOOD (32 * KEYSTROKE)

#define PASTE_BEGINS 200
#define PASTE_ENDS 201
#define LONGEST_PASTE 64 /* more than any field holds */
#define PIXEL_MOUSE 1016
#define SYNCHRONISED_OUTPUT 2026
#define KITTY_EVENT_TYPES 2
#define KITTY_ALTERNATE_KEYS 4

enum {
    MOUSE_LEFT = 0,
    MOUSE_RIGHT = 2,
    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_LEFT_WINDOW = 256,
};

/* What a terminal says of a mode that it knows. */
enum {
    MODE_ON = 1,
    MODE_OFF = 2,
};

/* Of the cell or pixel with this number, from 1. */
static fix middle_of(int number, int count)
{
    count = int_max(count, 1);
    return FIX_RATIO(2 * int_clamp(number, 1, count) - 1, 2 * count);
}

static struct vec mouse_position(const struct decoder *decoder, struct point at)
{
    struct rect image = decoder->image;
    if (rect_is_empty(image)) {
        return (struct vec){middle_of(at.x, decoder->window.w), middle_of(at.y, decoder->window.h)};
    }
    if (!decoder->replies.mouse_in_pixels) {
        at.x = int_min(at.x, decoder->window.w) * decoder->cell.w - decoder->cell.w / 2;
        at.y = int_min(at.y, decoder->window.h) * decoder->cell.h - decoder->cell.h / 2;
    }
    return (struct vec){middle_of(at.x - image.x, image.w), middle_of(at.y - image.y, image.h)};
}

/* In pixels, kitty reports a pointer that has left the window, and one dragged to below zero. */
static bool is_in_picture(const struct decoder *decoder, const struct sequence *report)
{
    bool has_left = report->intermediate == '-' || (report->field[0][0] & MOUSE_LEFT_WINDOW) != 0;
    return !decoder->replies.mouse_in_pixels || (!has_left && !rect_is_empty(decoder->image));
}

static struct event mouse_event(const struct decoder *decoder, const struct sequence *report)
{
    struct event event = {.kind = EVENT_MOUSE_MOVE, .time = decoder->last_read};
    event.at = mouse_position(decoder, (struct point){report->field[1][0], report->field[2][0]});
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
        replies->kitty_flags = first;
    } else if (reply->final == 'y' && first == SYNCHRONISED_OUTPUT) {
        replies->synchronises = second == MODE_ON || second == MODE_OFF;
    } else if (reply->final == 'y' && first == PIXEL_MOUSE) {
        replies->knows_pixel_mouse = second == MODE_ON || second == MODE_OFF;
        replies->mouse_in_pixels = second == MODE_ON;
    }
}

static bool is_pasting(const struct decoder *decoder)
{
    return decoder->in_paste || decoder->typing_until > decoder->last_read + FLOOD;
}

static bool claims_releases(const struct decoder *decoder)
{
    return (decoder->replies.kitty_flags & KITTY_EVENT_TYPES) != 0;
}

static void announce(enum event_kind kind, microseconds now, struct event_queue *queue)
{
    event_queue_push(queue, (struct event){.kind = kind, .time = now});
}

/* False if it is not one of the chords. On Dvorak, Ctrl-C is the letter; in Cyrillic, the place. */
static bool obey_chord(struct decoder *decoder, struct key key, microseconds now,
                       struct event_queue *queue)
{
    switch (key.unshifted > '~' ? key.place : key.unshifted) {
    case 'c':
        announce(EVENT_INTERRUPT, now, queue);
        return true;
    case 'z':
        announce(EVENT_SUSPEND, now, queue);
        return true;
    case 'l':
        announce(EVENT_EXPOSED, now, queue);
        decoder->wants_repaint = true;
        return true;
    default:
        return false;
    }
}

static void take_pasted(struct decoder *decoder, struct key key, microseconds now,
                        struct event_queue *queue)
{
    if (decoder->in_paste && decoder->pasted < LONGEST_PASTE && key.code > ' ' && key.code <= '~') {
        decoder->pasted++;
        key_push(key, EVENT_PASTED, now, queue);
    }
}

static void take_key(struct decoder *decoder, const struct sequence *sequence, microseconds now,
                     struct event_queue *queue)
{
    bool with_places = (decoder->replies.kitty_flags & KITTY_ALTERNATE_KEYS) != 0;
    struct key key = key_of_sequence(sequence, with_places);
    if (key.action != KEY_RELEASED) {
        if (is_pasting(decoder)) {
            take_pasted(decoder, key, now, queue);
            return;
        }
        key.place = key_layout_place(&decoder->layout, key);
        if (key.control && key.action == KEY_PRESSED && obey_chord(decoder, key, now, queue)) {
            return;
        }
    }
    if (key.may_release && claims_releases(decoder)) {
        held_keys_take(&decoder->held, key, now, queue);
    } else if (key.action != KEY_RELEASED) {
        key_push(key, EVENT_KEY_TYPED, now, queue);
    }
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

static void take_answer(struct decoder *decoder, const struct sequence *answer, microseconds now)
{
    if (answer->marker == '?') {
        note_reply(&decoder->replies, answer);
    }
    if (decoder->hear_answer != NULL) {
        decoder->hear_answer(decoder->listener, answer, now);
    }
}

static void take_sequence(struct decoder *decoder, const struct sequence *sequence,
                          microseconds now, struct event_queue *queue)
{
    int first = sequence->field[0][0];
    uint8_t final = sequence->kind == SEQUENCE_CSI ? sequence->final : 0;
    if (is_answer(sequence)) {
        take_answer(decoder, sequence, now);
        return;
    }
    decoder->last_typed = now;
    if (sequence->marker == '<' && (final == 'M' || final == 'm')) {
        if (!is_pasting(decoder) && is_in_picture(decoder, sequence)) {
            event_queue_push(queue, mouse_event(decoder, sequence));
        }
    } else if (final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS)) {
        decoder->in_paste = first == PASTE_BEGINS;
        decoder->pasted = 0;
    } else if (final == 'O') {
        decoder->held.count = 0; /* focus has gone, and with it the releases of held keys */
        decoder->focus_changed = true;
        event_queue_push(queue, (struct event){EVENT_HIDDEN, now, .code = ONLY_UNFOCUSED});
    } else if (final == 'I') {
        decoder->focus_changed = true;
    } else {
        take_key(decoder, sequence, now, queue);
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

/* Under the kitty protocol the Escape key has a sequence of its own. */
static bool holds_escape_key(const struct decoder *decoder)
{
    return decoder->scanner.state == SCAN_ESCAPE && !claims_releases(decoder) && !decoder->in_paste;
}

static void give_up_unfinished(struct decoder *decoder, microseconds now, struct event_queue *queue)
{
    if (holds_escape_key(decoder)) {
        take_key(decoder, &(struct sequence){.character = ESCAPE_BYTE}, now, queue);
    }
    decoder->scanner.state = SCAN_PLAIN;
    decoder->in_paste = false;
}

/* Whether a read makes sense by itself: as one press at most, among whole answers and releases. The
 * rest of an answer that was cut in two would be a burst of keys. */
static bool stands_alone(const uint8_t *bytes, size_t count)
{
    struct scanner scanner = {0};
    int presses = 0;
    for (size_t i = 0; i < count && presses <= 1; i++) {
        struct sequence found[MOST_SEQUENCES_PER_BYTE];
        int complete = scanner_take(&scanner, bytes[i], found);
        for (int n = 0; n < complete; n++) {
            presses += !is_answer(&found[n]) && found[n].field[1][1] != KEY_RELEASED;
        }
    }
    bool is_escape_key = count == 1 && bytes[0] == ESCAPE_BYTE;
    return is_escape_key || (presses <= 1 && scanner.state == SCAN_PLAIN);
}

/* Whether it is the very byte that the unfinished thing lacks, and so no key after all. */
static bool is_last_byte(struct scanner scanner, uint8_t byte)
{
    struct sequence found[MOST_SEQUENCES_PER_BYTE];
    if (scanner.state == SCAN_PLAIN || scanner_take(&scanner, byte, found) != 1) {
        return false;
    }
    if (found->kind == SEQUENCE_CHARACTER) {
        return found->character > INT8_MAX;
    }
    return sequence_is_string(found) ||
           (found->field_count > 0 && strchr("ABCDMRScmntuxy~", byte) != NULL);
}

/* After a silence, what comes is either a key or the late remainder of what went before. */
static void break_silence(struct decoder *decoder, const uint8_t *bytes, size_t count,
                          microseconds now, struct event_queue *queue)
{
    if (stands_alone(bytes, count) && !is_last_byte(decoder->scanner, bytes[0])) {
        give_up_unfinished(decoder, now, queue);
    } else if (decoder->escape_given_up && sequence_may_follow_escape(bytes[0])) {
        decoder->scanner.state = SCAN_ESCAPE;
    }
    decoder->escape_given_up = false;
}

static void note_releases(struct decoder *decoder)
{
    decoder->replies.key_releases =
        claims_releases(decoder) && decoder->held.trust != RELEASES_MISSED;
}

void decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t count, microseconds now,
                  struct event_queue *queue)
{
    if (count > 0 && (decoder->escape_given_up || now - decoder->last_typed >= SHORT_SILENCE)) {
        break_silence(decoder, bytes, count, now, queue);
    }
    decoder->last_read = now;
    weigh_text(decoder, bytes, count, now);
    for (size_t i = 0; i < count; i++) {
        struct sequence found[MOST_SEQUENCES_PER_BYTE];
        int complete = scanner_take(&decoder->scanner, bytes[i], found);
        for (int n = 0; n < complete; n++) {
            take_sequence(decoder, &found[n], now, queue);
        }
    }
    if (decoder->scanner.state != SCAN_PLAIN) {
        decoder->last_typed = now;
    }
    note_releases(decoder);
}

static microseconds escape_deadline(const struct decoder *decoder)
{
    microseconds delay = decoder->answer_is_due ? ANSWER_DELAY : ESCAPE_DELAY;
    return holds_escape_key(decoder) ? decoder->last_read + delay : NEVER;
}

microseconds decoder_deadline(const struct decoder *decoder)
{
    microseconds releases = held_keys_deadline(&decoder->held);
    return releases < escape_deadline(decoder) ? releases : escape_deadline(decoder);
}

void decoder_expire(struct decoder *decoder, microseconds now, struct event_queue *queue)
{
    if (now >= escape_deadline(decoder)) {
        give_up_unfinished(decoder, now, queue);
        decoder->escape_given_up = true;
    }
    if (now >= held_keys_deadline(&decoder->held)) {
        held_keys_give_up(&decoder->held, now, queue);
        note_releases(decoder);
    }
}
