#include "arcade/scenes/play_buttons.h"

#include <stddef.h>

#define SMALL_BUTTON ((struct size){4, 1})

static int finger_letters(const struct viewport *view)
{
    return -fix_floor(-fix_div(FIX(viewport_finger(view)), view->letter.x));
}

static struct widget *add_pause(struct play_buttons buttons, struct layout *layout,
                                struct rect grid, int id)
{
    struct widget *button =
        layout_button(layout, grid, id, id == PLAY_PAUSE ? "PAUSE" : "FAR PAUSE");
    button->kind = WIDGET_PAUSE;
    button->tint = buttons.matches_gamepad ? &ramp_steel : NULL;
    return button;
}

/* It grows by a letter or a line if that puts it in the very middle. */
static struct rect between_halves(const struct layout *layout, struct size size)
{
    struct size spare = {layout->screen.w - size.w, layout->screen.h - size.h};
    if (layout->view.upright) {
        return (struct rect){spare.w, spare.h / 2, size.w, size.h + spare.h % 2};
    }
    return (struct rect){spare.w / 2, 0, size.w + spare.w % 2, size.h};
}

void play_buttons_lay_out(struct play_buttons buttons, struct layout *layout)
{
    struct size size = {finger_letters(&layout->view), layout->button_lines};
    size = buttons.for_fingers ? size : SMALL_BUTTON;
    struct rect corner = {layout->screen.w - size.w, 0, size.w, size.h};
    if (buttons.between_halves) {
        add_pause(buttons, layout, between_halves(layout, size), PLAY_PAUSE)->hugs_edge = true;
    } else if (viewport_is_split(&layout->view)) {
        fix middle = fix_div(FIX(layout->view.visible.h), 2 * layout->view.letter.y);
        struct rect near = rect_offset(corner, 0, -fix_floor(-middle));
        struct rect far = rect_offset(corner, -corner.x, fix_floor(middle) - size.h);
        add_pause(buttons, layout, near, PLAY_PAUSE);
        add_pause(buttons, layout, far, PLAY_FAR_PAUSE);
    } else {
        add_pause(buttons, layout, corner, PLAY_PAUSE);
    }
    if (buttons.join != NULL) {
        layout_button(layout, rect_offset(corner, -size.w, 0), PLAY_JOIN, "+2P")->tint =
            buttons.join;
    }
}

int play_buttons_width(struct play_buttons buttons, const struct viewport *view)
{
    int count = buttons.join != NULL ? 2 : 1;
    /* The grid of letters can stop up to one short of the edge. */
    return buttons.matches_gamepad ? viewport_letters(view, count * finger_letters(view) + 1) : 0;
}
