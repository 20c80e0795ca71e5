#include "arcade/scenes/help.h"

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/lesson.h"
#include "arcade/ui/widgets.h"

#define WIDEST_PAGE 76
#define TALLEST_PAGE 30
#define RULES_PAGE (-1)

enum {
    ID_NEXT = 1,
    ID_BACK,
    ID_DONE,
    ID_WINDOW,
};

/* A page for each lesson that suits the device in use, and then one of rules and controls. */
struct help {
    struct scene scene;
    const struct game *game;
    const struct variant *variant;
    struct hint_context context;
    int page; /* the index of a lesson, or RULES_PAGE */
    struct lesson_show show;
};

static struct hint_context context_now(const struct help *help)
{
    struct hint_context context = help->context;
    context.device = help->scene.ui->device.kind;
    context.abilities = ui_abilities(help->scene.ui);
    context.people = int_max(context.people, 1);
    return context;
}

static bool suits(const struct help *help, int lesson)
{
    enum device_kind device = help->scene.ui->device.kind;
    enum lesson_devices meant = help->game->lessons[lesson].devices;
    bool points = device == DEVICE_TOUCH || device == DEVICE_MOUSE;
    return meant == LESSON_FOR_ALL || points == (meant == LESSON_FOR_POINTERS);
}

static int lessons_before(const struct help *help, int end)
{
    int count = 0;
    for (int i = 0; i < end; i++) {
        count += suits(help, i);
    }
    return count;
}

/* The next lesson that suits, going either way from an index; or RULES_PAGE. */
static int lesson_beyond(const struct help *help, int from, int step)
{
    int count = game_lesson_count(help->game);
    for (int page = from + step; page >= 0 && page < count; page += step) {
        if (suits(help, page)) {
            return page;
        }
    }
    return RULES_PAGE;
}

static void show_page(struct help *help, int page)
{
    help->page = page;
    if (page != RULES_PAGE) {
        lesson_start(&help->show, help->game, page);
    }
}

/* BACK on the first page leaves. */
static void press(struct scene *scene, int id)
{
    struct help *help = (struct help *)scene;
    int index = help->page == RULES_PAGE ? game_lesson_count(help->game) : help->page;
    int before = lesson_beyond(help, index, -1);
    if (id == ID_NEXT || id == ID_WINDOW) {
        show_page(help, lesson_beyond(help, index, 1));
    } else if (id == ID_BACK && before != RULES_PAGE) {
        show_page(help, before);
    } else {
        scene_close(scene);
    }
}

static void tick(struct scene *scene, microseconds now)
{
    (void)now;
    struct help *help = (struct help *)scene;
    /* Another device has been picked up. */
    if (help->page != RULES_PAGE && !suits(help, help->page)) {
        show_page(help, lesson_beyond(help, -1, 1));
    }
    if (help->page != RULES_PAGE) {
        lesson_tick(&help->show);
    }
}

static void lay_out_buttons(const struct help *help, struct layout *layout)
{
    struct rect row = layout_button_row(layout);
    row = rect_inset(row, int_max(0, row.w - PANEL_LETTERS) / 2, 0);
    bool is_last = help->page == RULES_PAGE;
    int parts = is_last ? 2 : 3;
    layout_button(layout, row_part(row, 0, 1, parts), ID_BACK, "BACK");
    struct widget *onward = layout_button(layout, row_part(row, 1, 1, parts),
                                          is_last ? ID_DONE : ID_NEXT, is_last ? "DONE" : "NEXT");
    onward->tint = &ramp_green;
    onward->preferred = true;
    if (!is_last) {
        layout_button(layout, row_part(row, 2, 1, parts), ID_DONE, "DONE");
    }
}

static void lay_out_rules(const struct help *help, struct layout *layout)
{
    struct hint_context context = context_now(help);
    struct hints hints = hints_for_play(&context);
    layout_panel(layout, help->game->title, COLOUR_GOLD);
    for (int i = 0; i < RULE_LINES && help->variant->rules[i] != NULL; i++) {
        layout_line(layout, help->variant->rules[i], COLOUR_MIST);
    }
    layout_row(layout, 1);
    for (int i = 0; i < hints.count; i++) {
        layout_line(layout, hints.hint[i].text, COLOUR_AQUA);
    }
    layout_row(layout, 1);
}

static struct label heading_of(const struct help *help)
{
    struct label heading = label_of_number(lessons_before(help, help->page) + 1, 1);
    label_add(&heading, " OF ");
    label_add_number(&heading, lessons_before(help, game_lesson_count(help->game)) + 1, 1);
    label_add(&heading, ": ");
    label_add(&heading, help->game->lessons[help->page].title);
    return heading;
}

static void lay_out_lesson(const struct help *help, struct layout *layout)
{
    const struct lesson *lesson = &help->game->lessons[help->page];
    struct hint_context context = context_now(help);
    int lines = int_min(layout->screen.h - 1, TALLEST_PAGE);
    layout_stack(layout, int_min(layout->screen.w - 2, WIDEST_PAGE), false);
    layout_line(layout, heading_of(help).text, COLOUR_GOLD);
    lines -= layout->stack.h + LESSON_LINES + LESSON_CONTROL_LINES + layout->button_lines;
    layout_add(layout, WIDGET_WINDOW, layout_row(layout, int_max(1, lines)))->id = ID_WINDOW;
    for (int i = 0; i < LESSON_LINES; i++) {
        layout_line(layout, lesson->text[i] != NULL ? lesson->text[i] : "", COLOUR_WHITE);
    }
    lesson_lay_out_controls(&help->show, &context, layout);
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct help *help = (const struct help *)scene;
    (help->page == RULES_PAGE ? lay_out_rules : lay_out_lesson)(help, layout);
    lay_out_buttons(help, layout);
    layout_centre(layout);
}

static struct staging staging(const struct scene *scene)
{
    return (struct staging){.cell_steps = ((const struct help *)scene)->game->staging.cell_steps};
}

static void draw(const struct scene *scene, struct surface *surface)
{
    const struct layout *layout = &scene->ui->layout;
    const struct widget *window = layout_find(layout, ID_WINDOW);
    if (window == NULL) {
        dressing_draw_backdrop(scene, surface);
        return;
    }
    /* Stars would get among the words. */
    surface_fill_rect(surface, surface->view.visible,
                      (struct paint){.colour = COLOUR_NIGHT, .glyph = ' ', .paper = COLOUR_NIGHT});
    struct rect inside = widgets_window_inside(layout, window);
    if (!rect_is_empty(inside)) {
        demo_draw_preview(&((const struct help *)scene)->show.demo, inside, surface);
    }
    dressing_draw_hints(scene, "back", surface);
}

static const struct scene_type help_scene = {
    .name = "help",
    .size = sizeof(struct help),
    .takes_long_press = true,
    .is_side_trip = true,
    .back = ID_DONE,
    .press = press,
    .tick = tick,
    .staging = staging,
    .lay_out = lay_out,
    .draw = draw,
    .music = dressing_music,
};

void help_open(struct ui *ui, const struct preferences *preferences, const struct game *game,
               const struct variant *variant, struct hint_context context)
{
    struct help *help = scene_open(ui, &help_scene);
    help->game = game;
    help->variant = variant;
    help->context = context;
    help->show.demo.preferences = preferences;
    show_page(help, lesson_beyond(help, -1, 1));
}
