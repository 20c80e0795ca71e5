#include "backends/headless/script.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "system/keynames.h"
#include "system/text_file.h"

#define SCRIPT_LIMIT (32 * KIBIBYTE * KIBIBYTE)
#define LATEST_SECOND 1e8
#define HIGHEST_ID 65535
#define MOST_WORDS 6
#define FORMS                                                                                      \
    "SECONDS and then one of: key|keydown|keyup NAME, touch ID down|move X Y, touch ID up, "       \
    "mouse|click X Y, pad ID down|up BUTTON; X and Y run from 0 to 1"

enum operand {
    OPERAND_KEY,
    OPERAND_PLACE,
    OPERAND_OPTIONAL_PLACE,
    OPERAND_BUTTON,
};

/* A line is SECONDS VERB [ID EDGE] OPERAND. */
static const struct form {
    const char *verb, *edge;
    enum event_kind kind;
    enum operand operand;
} forms[] = {
    {.verb = "key", .kind = EVENT_KEY_TYPED, .operand = OPERAND_KEY},
    {.verb = "keydown", .kind = EVENT_KEY_DOWN, .operand = OPERAND_KEY},
    {.verb = "keyup", .kind = EVENT_KEY_UP, .operand = OPERAND_KEY},
    {.verb = "touch", .edge = "down", .kind = EVENT_TOUCH_DOWN, .operand = OPERAND_PLACE},
    {.verb = "touch", .edge = "move", .kind = EVENT_TOUCH_MOVE, .operand = OPERAND_PLACE},
    {.verb = "touch", .edge = "up", .kind = EVENT_TOUCH_UP, .operand = OPERAND_OPTIONAL_PLACE},
    {.verb = "mouse", .kind = EVENT_MOUSE_MOVE, .operand = OPERAND_PLACE},
    {.verb = "click", .kind = EVENT_MOUSE_CLICK, .operand = OPERAND_PLACE},
    {.verb = "pad", .edge = "down", .kind = EVENT_PAD_DOWN, .operand = OPERAND_BUTTON},
    {.verb = "pad", .edge = "up", .kind = EVENT_PAD_UP, .operand = OPERAND_BUTTON},
};

static bool parse_place(char **words, struct vec *at)
{
    double x = 0;
    double y = 0;
    if (!parse_decimal(words[0], 0, 1, &x) || !parse_decimal(words[1], 0, 1, &y)) {
        return false;
    }
    *at = (struct vec){(fix)lround(x * FIX_ONE), (fix)lround(y * FIX_ONE)};
    return true;
}

static bool parse_operand(enum operand operand, char **words, int count, struct event *event)
{
    if (operand == OPERAND_PLACE || operand == OPERAND_OPTIONAL_PLACE) {
        event->code = BUTTON_ACTION;
        return count == 2 ? parse_place(words, &event->at)
                          : count == 0 && operand == OPERAND_OPTIONAL_PLACE;
    }
    if (count != 1) {
        return false;
    }
    if (operand == OPERAND_KEY) {
        event->code = key_named(words[0]);
        return event->code != KEYCODE_NONE;
    }
    while (event->code < BUTTON_COUNT && strcasecmp(words[0], button_names[event->code]) != 0) {
        event->code++;
    }
    return event->code < BUTTON_COUNT;
}

static bool parse_action(char **words, int count, struct event *event)
{
    const int with_edge = 3;
    for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++) {
        long long id = 0;
        int used = form->edge != NULL ? with_edge : 1;
        if (count < used || strcasecmp(words[0], form->verb) != 0) {
            continue;
        }
        if (form->edge == NULL ||
            (strcasecmp(words[2], form->edge) == 0 && parse_whole(words[1], 0, HIGHEST_ID, &id))) {
            event->kind = form->kind;
            event->id = (int)id;
            return parse_operand(form->operand, words + used, count - used, event);
        }
    }
    return false;
}

static bool append(struct script *script, struct event event)
{
    if (script->count == script->capacity) {
        int capacity = 2 * script->capacity + 1;
        struct event *events = reallocarray(script->events, (size_t)capacity, sizeof event);
        if (events == NULL) {
            return false;
        }
        script->events = events;
        script->capacity = capacity;
    }
    script->events[script->count++] = event;
    return true;
}

/* Returns what is wrong with the line, or NULL. */
static const char *read_line(struct script *script, char *line)
{
    char *words[MOST_WORDS];
    line[strcspn(line, "#")] = '\0';
    int count = split_words(line, " \t", words, MOST_WORDS);
    if (count == 0) {
        return NULL;
    }
    struct event event = {0};
    double seconds = 0;
    if (count > MOST_WORDS || !parse_decimal(words[0], 0, LATEST_SECOND, &seconds) ||
        !parse_action(words + 1, count - 1, &event)) {
        return "not an event; write " FORMS;
    }
    event.time = llround(seconds * MICROSECONDS_PER_SECOND);
    if (script->count > 0 && event.time < script->events[script->count - 1].time) {
        return "earlier than the event before it; put the lines in order of time";
    }
    return append(script, event) ? NULL : "out of memory; shorten the file";
}

static int watch(struct event_source *source, struct pollfd *fds, int room, microseconds *deadline)
{
    const struct script *script = (const struct script *)source;
    (void)fds;
    (void)room;
    if (script->next < script->count && script->events[script->next].time < *deadline) {
        *deadline = script->events[script->next].time;
    }
    return 0;
}

static void read_due(struct event_source *source, const struct pollfd *fds, int count,
                     microseconds now, struct event_queue *queue)
{
    struct script *script = (struct script *)source;
    (void)fds;
    (void)count;
    while (script->next < script->count && script->events[script->next].time <= now &&
           event_queue_room(queue) > 0) {
        event_queue_push(queue, script->events[script->next++]);
    }
}

bool script_load(struct script *script, const char *path, struct failure *failure)
{
    static const struct event_source_ops ops = {.watch = watch, .read = read_due};
    *script = (struct script){.source.ops = &ops};
    if (path == NULL) {
        return true;
    }
    struct text_file file;
    if (text_file_open(&file, path, SCRIPT_LIMIT, failure) != TEXT_READ) {
        return false;
    }
    const char *fault = NULL;
    for (char *line; fault == NULL && (line = text_file_line(&file)) != NULL;) {
        fault = read_line(script, line);
    }
    bool loaded = fault == NULL || fail(failure, "%s:%d: %s", path, file.line, fault);
    text_file_close(&file);
    return loaded;
}

void script_delay(struct script *script, microseconds start)
{
    for (int i = 0; i < script->count; i++) {
        script->events[i].time += start;
    }
}

bool script_has(const struct script *script, enum event_kind kind)
{
    for (int i = 0; i < script->count; i++) {
        if (script->events[i].kind == kind) {
            return true;
        }
    }
    return false;
}

int script_count_pads(const struct script *script)
{
    const struct event *first = NULL;
    for (int i = 0; i < script->count; i++) {
        const struct event *at = &script->events[i];
        if (at->kind != EVENT_PAD_DOWN) {
            continue;
        }
        if (first != NULL && first->id != at->id) {
            return 2;
        }
        first = at;
    }
    return first != NULL;
}

void script_free(struct script *script)
{
    free(script->events);
    script->events = NULL;
}
