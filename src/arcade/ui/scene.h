/* A screen of the arcade. Scenes form a stack with the menu at the bottom, and the top one gets the
 * input. Each puts `struct scene` first in a struct of its own, which holds its state and the
 * services that it was opened with. */
#ifndef TTYCADE_ARCADE_UI_SCENE_H
#define TTYCADE_ARCADE_UI_SCENE_H

#include "arcade/ui/layout.h"
#include "core/event.h"
#include "core/game.h"

#define MAX_SCENES 8
#define SCENE_MEMORY ((size_t)256 * 1024)

struct scene;
struct ui;

/* All the callbacks but `draw` are optional. */
struct scene_type {
    const char *name; /* in traces */
    size_t size;      /* of the scene's own struct */
    bool is_panel; /* the scene beneath shows round it, and lends it its name, staging and music */
    bool pauses;   /* while it is anywhere on the stack, the game stands still */
    bool is_side_trip;     /* when it closes, the focus is still on the button that opened it */
    bool notices_on_top;   /* its bottom line is not for hints, which a notice may cover */
    bool takes_long_press; /* nobody has a reason to keep a finger or a button down here */
    bool waits_for_others; /* who may take minutes, so a kiosk is slower to think it abandoned */
    int back;              /* the id that Esc and the second button press, or NO_WIDGET */
    int start; /* the id that Start presses. If there is no such button, Start goes back */

    void (*press)(struct scene *, int id);
    /* Gets what did not press a widget. Unless it returns true, keys go on to work the buttons. */
    bool (*event)(struct scene *, const struct event *);
    /* Gets the events that go to a scene above it. */
    void (*overhear)(struct scene *, const struct event *);
    void (*tick)(struct scene *, microseconds now);
    /* It is on top again. */
    void (*uncover)(struct scene *);
    /* It is about to go, for whatever reason. */
    void (*close)(struct scene *);

    struct staging (*staging)(const struct scene *);
    void (*lay_out)(const struct scene *, struct layout *);
    /* What lies behind the widgets. */
    void (*draw)(const struct scene *, struct surface *);
    const char *(*music)(const struct scene *);
    void (*trace)(const struct scene *, struct tracer *);
};

struct scene {
    const struct scene_type *type;
    struct ui *ui;
    const char *name; /* its type's, unless it sets another */
    int ticks;        /* since it opened */
    int focus;        /* a widget's id; NO_WIDGET leaves it to the layout */
    bool never_rests; /* it ticks even when paused or out of sight: another machine counts on it */
};

/* It has room for its scenes, so that nothing is allocated in play. */
struct scene_stack {
    struct scene *scene[MAX_SCENES];
    int depth;
    size_t used;
    _Alignas(max_align_t) unsigned char memory[SCENE_MEMORY];
};

/* Puts a scene on top, and returns its zeroed struct. */
void *scene_open(struct ui *ui, const struct scene_type *type);
/* Closes it and all above it. Their memory goes to the next scene that opens. */
void scene_close(struct scene *scene);
void scene_close_above(struct scene *scene);
bool scene_is_on_top(const struct scene *scene);

struct scene *stack_top(const struct scene_stack *stack);
/* The index of the highest scene that is not a panel. It and those above it are on screen. */
int stack_first_shown(const struct scene_stack *stack);
/* NULL if there is none of that type. */
struct scene *stack_find(const struct scene_stack *stack, const struct scene_type *type);
/* The scene that stands still under one that pauses, or NULL. */
struct scene *stack_paused(const struct scene_stack *stack);
bool stack_never_rests(const struct scene_stack *stack);

#endif
