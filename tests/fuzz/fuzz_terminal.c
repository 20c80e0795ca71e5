/* A libFuzzer target for the terminal's input decoder. The first bytes choose the window and how
 * the rest is cut into reads and spread over time. docs/terminal.md says how to run it. */
#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "backends/graphics/placement.h"
#include "backends/tty/decoder.h"
#include "system/keynames.h"

#define HEADER_BYTES 4
#define MOST_ON_EXPIRY (1 + MOST_HELD_KEYS)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct event_queue queue;
static struct terminfo terminfo;

static void check_event(const struct event *event)
{
    switch (event->kind) {
    case EVENT_KEY_TYPED:
    case EVENT_KEY_DOWN:
    case EVENT_KEY_UP:
    case EVENT_PASTED:
        assert(event->code > KEYCODE_NONE && event->code <= KEYCODE_LAST);
        assert(event->code < 'A' || event->code > 'Z');
        assert(event->place >= KEYCODE_NONE && event->place < KEY_PLACES);
        assert(key_named(key_name(event->code).text) == event->code);
        break;
    case EVENT_MOUSE_CLICK:
    case EVENT_MOUSE_MOVE:
        assert(event->at.x > 0 && event->at.x < FIX_ONE);
        assert(event->at.y > 0 && event->at.y < FIX_ONE);
        break;
    default:
        assert(event->kind == EVENT_HIDDEN || event->kind == EVENT_EXPOSED ||
               event->kind == EVENT_INTERRUPT || event->kind == EVENT_SUSPEND);
    }
}

/* Whatever the terminal claims, an image stays inside its window. The mouse is then scaled to it.
 */
static void place_image(struct decoder *decoder, struct size window)
{
    struct size cell = terminfo.traits.cell;
    cell = terminfo.cell = cell.w > 0 ? cell : terminfo.traits.cell_by_window;
    struct placement at = placement_in(&terminfo, window);
    decoder->cell = cell;
    decoder->image = (struct rect){at.corner.x * cell.w, at.corner.y * cell.h,
                                   at.dots.w * at.factor, at.dots.h * at.factor};
    assert(rect_right(decoder->image) <= window.w * cell.w);
    assert(rect_bottom(decoder->image) <= (window.h - at.by_sixel) * cell.h);
}

static void check_answer(void *listener, const struct sequence *answer, microseconds now)
{
    struct decoder *decoder = listener;
    struct size window = {int_max(decoder->window.w, 1), int_max(decoder->window.h, 1)};
    if (traits_hear(&terminfo.traits, answer, window)) {
        assert(memchr(terminfo.traits.name, '\0', TRAITS_NAME_CAPACITY) != NULL);
        place_image(decoder, window);
    }
    (void)now;
    assert(answer->kind == SEQUENCE_CSI || sequence_is_string(answer));
    assert(answer->field_count <= SEQUENCE_FIELDS);
    assert(memchr(answer->text, '\0', SEQUENCE_TEXT) != NULL);
    assert(strchr(answer->text, ESCAPE_BYTE) == NULL);
}

static void check_queue(size_t most)
{
    assert((size_t)queue.count <= most);
    for (struct event event; event_queue_pop(&queue, NEVER, &event);) {
        check_event(&event);
    }
}

/* Whatever came before, after a silence the next key must count and nothing may be pending. */
static void check_recovery(struct decoder *decoder, microseconds now)
{
    now += LONGEST_REPEAT_DELAY;
    decoder_expire(decoder, now, &queue);
    check_queue(MOST_ON_EXPIRY);
    assert(decoder_deadline(decoder) == NEVER);

    struct event event;
    decoder_feed(decoder, (const uint8_t *)"p", 1, now, &queue);
    bool heard = event_queue_pop(&queue, NEVER, &event);
    assert(heard && event.code == 'p');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < HEADER_BYTES) {
        return 0;
    }
    struct decoder decoder = {.window = {data[0], data[1]}, .hear_answer = check_answer};
    decoder.listener = &decoder;
    terminfo = (struct terminfo){.ansi = true, .colours.deepest = DEPTH_FULL};
    size_t read_size = data[2] + 1U;
    microseconds interval = (microseconds)data[3] * data[3] * 20;
    microseconds now = 0;
    for (size_t at = HEADER_BYTES; at < size; at += read_size, now += interval) {
        size_t count = size - at < read_size ? size - at : read_size;
        decoder_expire(&decoder, now, &queue);
        check_queue(MOST_ON_EXPIRY);
        decoder_feed(&decoder, data + at, count, now, &queue);
        check_queue(count + MOST_HELD_KEYS);
    }
    check_recovery(&decoder, now);
    return 0;
}
