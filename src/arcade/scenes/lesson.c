#include "arcade/scenes/lesson.h"

#include <string.h>

#include "core/text.h"
#include "match/seats.h"

/* A press lasts one tick, which is too short to see. */
#define PRESS_TICKS MILLISECONDS(160)
#define MOVE_TICKS MILLISECONDS(50)
#define KEY_MARGIN 2
#define MAX_CAPS BUTTON_PAUSE

struct cap {
    struct label name;
    bool lit;
};

struct caps {
    struct cap cap[MAX_CAPS];
    int count;
};

static void rewind_show(struct lesson_show *show)
{
    struct match *match = &show->demo.match;
    match_start(match, match->game, match->setup);
}

static void light(struct lesson_show *show, enum button button, bool is_down, int ticks)
{
    show->lit_ticks[button] = is_down ? ticks : int_max(0, show->lit_ticks[button] - 1);
    show->is_used[button] |= is_down;
}

void lesson_tick(struct lesson_show *show)
{
    struct match *match = &show->demo.match;
    struct cues unheard = {0};
    if (match->now.tick == match->game->lessons[match->setup.lesson - 1].ticks) {
        rewind_show(show);
    }
    match_play(match, (struct tick_records){0}, &unheard);
    const struct player_input *input = &match->input.player[0];
    light(show, BUTTON_UP, input->move_y < 0, MOVE_TICKS);
    light(show, BUTTON_DOWN, input->move_y > 0, MOVE_TICKS);
    light(show, BUTTON_LEFT, input->move_x < 0, MOVE_TICKS);
    light(show, BUTTON_RIGHT, input->move_x > 0, MOVE_TICKS);
    light(show, BUTTON_ACTION, input->action, PRESS_TICKS);
    light(show, BUTTON_JUMP, input->jump, PRESS_TICKS);
    show->jumps_first |= show->is_used[BUTTON_JUMP] && !show->is_used[BUTTON_ACTION];
    show->aims |= input->aim != AIM_NONE;
}

void lesson_start(struct lesson_show *show, const struct game *game, int lesson)
{
    struct game_setup setup = {.seed = 1,
                               .level = LEVEL_EASY,
                               .seating = seats_at_start(game->variants, 0, 0),
                               .lesson = lesson + 1};
    match_start(&show->demo.match, game, setup);
    memset(show->is_used, 0, sizeof show->is_used);
    show->jumps_first = false;
    show->aims = false;
    /* Once through unseen, to learn which controls it uses. */
    for (int tick = 0; tick < game->lessons[lesson].ticks; tick++) {
        lesson_tick(show);
    }
    memset(show->lit_ticks, 0, sizeof show->lit_ticks);
    rewind_show(show);
}

/* Controls with one name, such as a stick's four ways, are one cap. */
static void add_cap(struct caps *caps, struct label name, bool lit)
{
    int index = 0;
    while (index < caps->count && strcmp(caps->cap[index].name.text, name.text) != 0) {
        index++;
    }
    caps->count = int_max(caps->count, index + 1);
    caps->cap[index].name = name;
    caps->cap[index].lit |= lit;
}

static struct caps caps_of(const struct lesson_show *show, const struct hint_context *context)
{
    enum button first = show->jumps_first ? BUTTON_JUMP : BUTTON_ACTION;
    enum button second = show->jumps_first ? BUTTON_ACTION : BUTTON_JUMP;
    enum button order[MAX_CAPS] = {BUTTON_UP,    BUTTON_LEFT, BUTTON_DOWN,
                                   BUTTON_RIGHT, first,       second};
    struct caps caps = {0};
    if (show->aims) {
        add_cap(&caps, hints_control_name(context, BUTTON_RIGHT), true);
    }
    for (int i = 0; i < MAX_CAPS; i++) {
        if (show->is_used[order[i]]) {
            add_cap(&caps, hints_control_name(context, order[i]), show->lit_ticks[order[i]] > 0);
        }
    }
    return caps;
}

static int width_of(const struct cap *cap)
{
    return text_length(cap->name.text) + 2 * KEY_MARGIN;
}

void lesson_lay_out_controls(const struct lesson_show *show, const struct hint_context *context,
                             struct layout *layout)
{
    struct caps caps = caps_of(show, context);
    struct rect row = layout_row(layout, LESSON_CONTROL_LINES);
    int width = 0;
    int count = 0;
    while (count < caps.count && width + width_of(&caps.cap[count]) <= row.w) {
        width += width_of(&caps.cap[count++]);
    }
    struct rect grid = {(row.w - width) / 2, row.y, 0, row.h};
    for (int i = 0; i < count; i++) {
        grid.x += grid.w;
        grid.w = width_of(&caps.cap[i]);
        struct widget *key = layout_add(layout, WIDGET_KEY, grid);
        key->text = caps.cap[i].name;
        key->lit = caps.cap[i].lit;
    }
}
