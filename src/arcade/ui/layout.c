#include "arcade/ui/layout.h"

#include <assert.h>
#include <stddef.h>

#define BUTTON_LINES 3
#define TITLE_LINES 3
#define ROOMY_LINES 23
#define FRAME_LETTERS 4

void layout_begin(struct layout *layout, const struct viewport *view, bool touch)
{
    /* Letters are not a whole number of stage pixels, so sizes are given a little slack. */
    const fix slack = FIX_ONE / 8;
    layout->view = *view;
    layout->screen =
        (struct size){fix_floor(fix_div(FIX(view->visible.w), view->letter.x) + slack),
                      fix_floor(fix_div(FIX(view->visible.h), view->letter.y) + slack)};
    int finger_lines = -fix_floor(slack - fix_div(FIX(viewport_finger(view)), view->letter.y));
    layout->button_lines = touch ? int_max(BUTTON_LINES, finger_lines) : BUTTON_LINES;
    layout->count = 0;
    layout->is_guarded = false;
    layout_stack(layout, PANEL_LETTERS, false);
}

void layout_stack(struct layout *layout, int letters, bool framed)
{
    layout->stack = (struct rect){.w = int_min(letters, layout->screen.w)};
    layout->framed = framed;
}

struct rect layout_row(struct layout *layout, int lines)
{
    struct rect row = {0, layout->stack.h, layout->stack.w, lines};
    layout->stack.h += lines;
    return row;
}

struct rect layout_button_row(struct layout *layout)
{
    return layout_row(layout, layout->button_lines);
}

int layout_sprite_lines(const struct layout *layout, const struct sprite *sprite, int usual)
{
    int lines = FIX(sprite->pixels->size.h) / layout->view.letter.y + 1;
    return viewport_is_blocky(&layout->view) ? int_max(usual, lines) : usual;
}

void layout_centre(struct layout *layout)
{
    struct rect *stack = &layout->stack;
    stack->x = (layout->screen.w - stack->w) / 2;
    stack->y = (layout->screen.h - stack->h) / 2;
    for (int i = 0; i < layout->count; i++) {
        layout->widget[i].grid = rect_offset(layout->widget[i].grid, stack->x, stack->y);
    }
}

struct rect row_part(struct rect row, int first, int span, int parts)
{
    int left = row.w * first / parts;
    int right = row.w * (first + span) / parts;
    return (struct rect){row.x + left, row.y, right - left, row.h};
}

void layout_button_set(struct layout *layout, int letters, struct rect *places, int count)
{
    int most = int_max(1, layout->stack.w / letters);
    int rows = int_max(1, (count + most - 1) / most);
    int columns = (count + rows - 1) / rows;
    struct rect row = {0};
    for (int i = 0; i < count; i++) {
        row = i % columns == 0 ? layout_button_row(layout) : row;
        places[i] = row_part(row, i % columns, 1, columns);
    }
}

void layout_panel(struct layout *layout, const char *title, enum colour colour)
{
    int width = viewport_text_width(&layout->view, title, TEXT_LARGE);
    int letters = FIX(width) / layout->view.letter.x + 1;
    bool fits = letters + FRAME_LETTERS <= layout->screen.w;
    layout_stack(layout, fits ? int_max(PANEL_LETTERS, letters) : PANEL_LETTERS, true);
    layout_title(layout, title, colour);
}

struct widget *layout_add(struct layout *layout, enum widget_kind kind, struct rect grid)
{
    assert(layout->count < MAX_WIDGETS);
    struct widget *widget = &layout->widget[layout->count++];
    *widget = (struct widget){.kind = kind, .grid = grid};
    return widget;
}

struct widget *layout_text(struct layout *layout, struct rect grid, const char *text,
                           enum colour colour)
{
    struct widget *widget = layout_add(layout, WIDGET_TEXT, grid);
    widget->text = label_of(text);
    widget->colour = colour;
    return widget;
}

void layout_line(struct layout *layout, const char *text, enum colour colour)
{
    layout_text(layout, layout_row(layout, 1), text, colour);
}

void layout_title(struct layout *layout, const char *text, enum colour colour)
{
    layout_text(layout, layout_row(layout, TITLE_LINES), text, colour)->kind = WIDGET_TITLE;
    /* In cells and in blocks the letters fill all three lines. */
    bool is_filled = !viewport_is_fine(&layout->view) || viewport_is_blocky(&layout->view);
    if (is_filled && layout->screen.h >= ROOMY_LINES) {
        layout_row(layout, 1);
    }
}

struct widget *layout_button(struct layout *layout, struct rect grid, int id, const char *text)
{
    assert(id != NO_WIDGET && layout_find(layout, id) == NULL);
    struct widget *widget = layout_add(layout, WIDGET_BUTTON, grid);
    widget->text = label_of(text);
    widget->id = id;
    return widget;
}

const struct widget *layout_find(const struct layout *layout, int id)
{
    for (int i = 0; i < layout->count && id != NO_WIDGET; i++) {
        if (layout->widget[i].id == id) {
            return &layout->widget[i];
        }
    }
    return NULL;
}

struct rect layout_stage_box(const struct layout *layout, struct rect grid)
{
    const struct viewport *view = &layout->view;
    int left = viewport_letters(view, grid.x);
    int top = viewport_lines(view, grid.y);
    return (struct rect){view->visible.x + left, view->visible.y + top,
                         viewport_letters(view, rect_right(grid)) - left,
                         viewport_lines(view, rect_bottom(grid)) - top};
}

struct rect layout_grid_box(const struct layout *layout, struct rect stage)
{
    const struct viewport *view = &layout->view;
    struct rect box = rect_offset(stage, -view->visible.x, -view->visible.y);
    int left = FIX(box.x) / view->letter.x;
    int top = FIX(box.y) / view->letter.y;
    struct rect grid = {left, top, FIX(rect_right(box) - 1) / view->letter.x + 1 - left,
                        FIX(rect_bottom(box) - 1) / view->letter.y + 1 - top};
    return rect_intersect(grid, (struct rect){0, 0, layout->screen.w, layout->screen.h});
}

struct rect layout_frame_box(const struct layout *layout)
{
    struct rect grid = rect_inset(layout->stack, -FRAME_LETTERS / 2, -1);
    return layout->framed ? layout_stage_box(layout, grid) : (struct rect){0};
}

struct vec layout_screen_position(const struct layout *layout, const struct widget *widget)
{
    struct rect visible = layout->view.visible;
    struct point middle = rect_centre(layout_stage_box(layout, widget->grid));
    return (struct vec){FIX_RATIO(middle.x - visible.x, visible.w),
                        FIX_RATIO(middle.y - visible.y, visible.h)};
}
