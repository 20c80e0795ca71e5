#include "arcade/ui/ui.h"

#include "arcade/ui/navigation.h"
#include "arcade/ui/widgets.h"

#define DEAF_TIME ((microseconds)400 * MICROSECONDS_PER_MS)
#define MASH_GAP MICROSECONDS_PER_SECOND
#define LONGEST_COUNT SECONDS(24 * 60 * 60)

void ui_cue(struct ui *ui, const char *name)
{
    cues_add(&ui->cues, name, FULL_STRENGTH);
}

void ui_go_home(struct ui *ui)
{
    scene_close_above(ui->stack.scene[0]);
}

void ui_ignore_presses(struct ui *ui)
{
    ui->deaf_until = ui->now + DEAF_TIME;
}

void ui_ignore_mashing(struct ui *ui, bool all)
{
    ui_ignore_presses(ui);
    ui->mashing_until = ui->now + MASH_GAP;
    ui->deaf_to_mashing = all && ui->now < ui->pressed_at + MASH_GAP;
}

void ui_allow_mashing(struct ui *ui)
{
    ui->mashing_until = 0;
}

bool ui_awaits_quiet(const struct ui *ui)
{
    return ui->deaf_to_mashing && ui->now < ui->mashing_until;
}

struct abilities ui_abilities(const struct ui *ui)
{
    return ui->backend->abilities;
}

static const struct scene *first_shown(const struct ui *ui)
{
    return ui->stack.scene[stack_first_shown(&ui->stack)];
}

static struct surface *begin_frame(struct ui *ui)
{
    const struct scene *base = first_shown(ui);
    const struct scene *top = stack_top(&ui->stack);
    struct display *display = ui->backend->display;
    struct staging staging =
        base->type->staging != NULL ? base->type->staging(base) : (struct staging){0};
    struct surface *surface = display->ops->begin(display, staging);
    layout_begin(&ui->layout, &surface->view, ui_abilities(ui).contacts > 0);
    if (top->type->lay_out != NULL) {
        top->type->lay_out(top, &ui->layout);
    }
    return surface;
}

const struct layout *ui_lay_out(struct ui *ui)
{
    begin_frame(ui);
    return &ui->layout;
}

static void press_widget(struct scene *scene, const struct widget *widget)
{
    if (widget != NULL && widget_is_live(widget)) {
        scene->focus = widget->id;
        ui_allow_mashing(scene->ui);
        ui_cue(scene->ui, "arcade.select");
        scene->type->press(scene, widget->id);
    }
}

static void move_focus(struct scene *scene, const struct widget *widget)
{
    if (widget == NULL) {
        return;
    }
    scene->focus = widget->id;
    ui_cue(scene->ui, "arcade.move");
    if (widget->selects && !widget->lit) {
        scene->type->press(scene, widget->id);
    }
}

static void press_pointed_widget(struct scene *scene, const struct widget *widget)
{
    struct ui *ui = scene->ui;
    if (widget != NULL) {
        taps_note_press(&ui->taps, scene, &ui->layout.view, widget->id, ui->pointed_at, ui->now);
        press_widget(scene, widget);
    }
}

/* True if a finger landed on a widget, or the mouse pressed one. */
static bool take_pointing(struct scene *scene, const struct event *event)
{
    bool presses = event->kind == EVENT_TOUCH_DOWN || event->kind == EVENT_MOUSE_CLICK;
    if (!presses && event->kind != EVENT_MOUSE_MOVE) {
        return false;
    }
    const struct layout *layout = ui_lay_out(scene->ui);
    const struct widget *widget = navigation_at(layout, stage_point(&layout->view, event->at));
    if (presses && widget != NULL) {
        if (taps_is_stray(&scene->ui->taps, scene, layout, event)) {
            return true;
        }
        scene->ui->pointed_at = event->at;
    }
    if (event->kind == EVENT_TOUCH_DOWN && widget != NULL) {
        taps_begin(&scene->ui->taps, scene, layout, widget, event);
    } else if (presses) {
        press_pointed_widget(scene, widget);
    } else if (widget != NULL) {
        scene->focus = widget->id;
    }
    return presses && widget != NULL;
}

static void go_back(struct scene *scene)
{
    if (scene->type->back != NO_WIDGET) {
        ui_cue(scene->ui, "arcade.back");
        scene->type->press(scene, scene->type->back);
    }
}

static void press_start(struct scene *scene)
{
    int id = scene->type->start;
    const struct widget *widget = id == NO_WIDGET ? NULL : layout_find(ui_lay_out(scene->ui), id);
    if (widget != NULL) {
        press_widget(scene, widget);
    } else {
        go_back(scene);
    }
}

/* Where holding Start asks for the owner's PIN, a short press shows only as it ends. */
static void take_start(struct scene *scene, const struct event *event)
{
    struct ui *ui = scene->ui;
    bool may_be_held = ui->locked && scene->type->takes_long_press;
    bool acts = event_is_press(event) || ui->start_held_in == scene->type;
    ui->start_held_in = NULL;
    if (may_be_held && (event->kind == EVENT_PAD_DOWN || event->kind == EVENT_KEY_DOWN)) {
        ui->start_held_in = scene->type;
    } else if (acts) {
        press_start(scene);
    }
}

static void take_menu_key(struct scene *scene, const struct event *event)
{
    struct ui *ui = scene->ui;
    if (navigation_is_start(ui->bindings, event)) {
        take_start(scene, event);
        return;
    }
    enum button button = navigation_button(ui->bindings, event);
    if (bindings_quit(ui->bindings, event) && !ui->locked) {
        ui->quit = ui->repeats.stroke == STROKE_NEW;
        ui->may_quit = ui->repeats.stroke == STROKE_DOUBTFUL;
        return;
    }
    if (button == BUTTON_COUNT) {
        return;
    }
    const struct layout *layout = ui_lay_out(ui);
    const struct widget *focused = navigation_focus(layout, scene->focus);
    if (button < BUTTON_ACTION) {
        move_focus(scene, navigation_neighbour(layout, focused, button));
    } else if (button == BUTTON_ACTION) {
        press_widget(scene, focused);
    } else if (button == BUTTON_PAUSE || (ui->now >= ui->mashing_until && !layout->is_guarded)) {
        go_back(scene);
    }
}

static void advance_clock(struct ui *ui, microseconds time)
{
    ui->now = time > ui->now ? time : ui->now;
}

/* Nobody mashes the keys that pause and quit. */
static bool is_way_out(const struct ui *ui, const struct event *press)
{
    return navigation_button(ui->bindings, press) == BUTTON_PAUSE ||
           bindings_quit(ui->bindings, press);
}

/* False if it is to be ignored. */
static bool hear_press(struct ui *ui, const struct event *press)
{
    bool is_mashing = ui_awaits_quiet(ui) && !is_way_out(ui, press);
    ui->pressed_at = ui->now;
    if (ui->now < ui->mashing_until) {
        ui->mashing_until = ui->now + MASH_GAP;
    }
    ui->deaf_to_mashing = ui->deaf_to_mashing && (is_mashing || ui->now < ui->deaf_until);
    return !is_mashing && ui->now >= ui->deaf_until;
}

void ui_event(struct ui *ui, const struct event *event)
{
    advance_clock(ui, event->time);
    ui->device = device_of(event, ui->device);
    if (event_is_key_press(event)) {
        repeats_note(&ui->repeats, event);
        ui->may_quit = false;
    }
    if (event_is_press(event) && !hear_press(ui, event)) {
        return;
    }
    for (int i = 0; i < ui->stack.depth - 1; i++) {
        struct scene *covered = ui->stack.scene[i];
        if (covered->type->overhear != NULL) {
            covered->type->overhear(covered, event);
        }
    }
    struct scene *top = stack_top(&ui->stack);
    if (!take_pointing(top, event) && (top->type->event == NULL || !top->type->event(top, event))) {
        take_menu_key(top, event);
    }
    top = stack_top(&ui->stack);
    int tapped = taps_event(&ui->taps, top, &ui->layout.view, event);
    if (tapped != NO_WIDGET) {
        press_pointed_widget(top, layout_find(ui_lay_out(ui), tapped));
    }
}

void ui_tick(struct ui *ui, microseconds now)
{
    struct scene_stack *stack = &ui->stack;
    advance_clock(ui, now);
    ui->quit |= ui->may_quit && now > ui->repeats.time + REPEAT_GAP;
    /* A scene that a tick opens has its first tick after this one. */
    int depth = stack->depth;
    int lowest_shown = stack_first_shown(stack);
    for (int i = 0; i < int_min(depth, stack->depth); i++) {
        struct scene *scene = stack->scene[i];
        if ((i < lowest_shown || scene == stack_paused(stack)) && !scene->never_rests) {
            continue;
        }
        scene->ticks = (scene->ticks + 1) % LONGEST_COUNT;
        if (scene->type->tick != NULL) {
            scene->type->tick(scene, now);
        }
    }
}

struct surface *ui_draw(struct ui *ui)
{
    struct surface *surface = begin_frame(ui);
    const struct scene *base = first_shown(ui);
    const struct scene *top = stack_top(&ui->stack);
    if (base != top) {
        surface->covered = layout_frame_box(&ui->layout);
        base->type->draw(base, surface);
        surface->covered = (struct rect){0};
        surface_fill_rect(surface, surface->view.visible, (struct paint){.blend = BLEND_DARKEN});
    }
    top->type->draw(top, surface);
    const struct widget *focused =
        ui->device.kind == DEVICE_TOUCH
            ? layout_find(&ui->layout, taps_pending(&ui->taps, top, ui->now))
            : navigation_focus(&ui->layout, top->focus);
    widgets_draw(&ui->layout, focused, surface);
    return surface;
}

const char *ui_music(const struct ui *ui)
{
    const struct scene *paused = stack_paused(&ui->stack);
    const struct scene *scene = paused != NULL ? paused : first_shown(ui);
    return scene->type->music != NULL ? scene->type->music(scene) : NULL;
}
