#include "arcade/ui/widgets.h"

#include "core/text.h"
#include "data/arcade.h"

#define CORNER 5
#define BUTTON_DEPTH 3
#define ICON_LETTERS 4
#define ICON_GROWTH 60

/* Where text goes to be in the middle of a box, on one of the screen's lines. */
static struct point text_position(const struct layout *layout, struct rect grid, int letters)
{
    const struct viewport *view = &layout->view;
    struct rect box = layout_stage_box(layout, grid);
    int column = grid.x + (grid.w - letters) / 2 + letters / 2;
    int in_column = view->visible.x + fix_floor(column * view->letter.x + view->letter.x / 2);
    /* In pixels text can go anywhere. In cells it must not fall between two. */
    return viewport_is_fine(view) && !viewport_is_blocky(view)
               ? rect_centre(box)
               : (struct point){in_column, viewport_line_y(view, grid.y + grid.h / 2)};
}

static void draw_centred(const struct layout *layout, const struct widget *widget,
                         struct text_style style, int lift, struct surface *surface)
{
    int letters = style.size == TEXT_SMALL ? text_length(widget->text.text) : 0;
    struct rect grid = widget->grid;
    grid.w = widget->flush_left ? letters : grid.w;
    struct point at = text_position(layout, grid, letters);
    if (style.size == TEXT_LARGE && viewport_is_blocky(&layout->view)) {
        at.x = rect_centre(layout_stage_box(layout, grid)).x - 1;
    }
    style.align = ALIGN_CENTRE;
    surface_text(surface, point_offset(at, 0, -lift), widget->text.text, style);
}

static void draw_title(const struct layout *layout, const struct widget *widget,
                       struct surface *surface)
{
    int room = layout_stage_box(layout, widget->grid).w;
    bool fits = viewport_text_width(&layout->view, widget->text.text, TEXT_LARGE) <= room;
    struct text_style style = {.colour = widget->colour, .size = fits ? TEXT_LARGE : TEXT_SMALL};
    draw_centred(layout, widget, style, 0, surface);
}

static void put_glyph(const struct layout *layout, struct rect grid, char glyph, enum colour ink,
                      struct surface *surface)
{
    surface_fill_rect(surface, layout_stage_box(layout, grid),
                      (struct paint){.glyph = glyph, .ink = ink});
}

/* Focus and choice show in the glyphs as well, for terminals with no colour. */
static void draw_button_cells(const struct layout *layout, const struct widget *widget,
                              const struct ramp *ramp, bool focused, struct surface *surface)
{
    struct rect grid = widget->grid;
    struct shape shape = shape_rounded(layout_stage_box(layout, grid), 0);
    enum colour ink = focused ? COLOUR_YELLOW : ramp->tone[2];
    surface_fill(surface, shape, (struct paint){.glyph = ' ', .paper = COLOUR_NIGHT});
    if (grid.h > 1) {
        char edge = widget->lit ? '=' : '-';
        int bottom = rect_bottom(grid) - 1;
        put_glyph(layout, grid, '|', ink, surface);
        put_glyph(layout, (struct rect){grid.x, grid.y, grid.w, 1}, '.', ink, surface);
        put_glyph(layout, (struct rect){grid.x, bottom, grid.w, 1}, '\'', ink, surface);
        put_glyph(layout, rect_inset(grid, 1, 0), edge, ink, surface);
        surface_fill_rect(surface, layout_stage_box(layout, rect_inset(grid, 1, 1)),
                          (struct paint){.glyph = ' ', .paper = widget->lit ? ramp->tone[0] : 0});
    }
    if (focused) {
        int middle = grid.y + grid.h / 2;
        int letters = text_length(widget->text.text) + (widget->sprite != NULL ? ICON_LETTERS : 0);
        int in = letters + 4 <= grid.w;
        put_glyph(layout, (struct rect){grid.x + in, middle, 1, 1}, '>', ink, surface);
        put_glyph(layout, (struct rect){rect_right(grid) - 1 - in, middle, 1, 1}, '<', ink,
                  surface);
    }
}

static void draw_button_pixels(struct rect box, const struct ramp *ramp, bool focused,
                               struct surface *surface)
{
    if (viewport_is_blocky(&surface->view)) {
        surface_fill_rect(surface, box, (struct paint){.colour = ramp->tone[1]});
        surface_outline(surface, shape_rect(box),
                        (struct paint){.colour = focused ? COLOUR_YELLOW : ramp->tone[0]});
        return;
    }
    struct rect rim = rect_inset(box, 1, 1);
    struct rect side = rect_inset(rim, 1, 1);
    struct rect face = {side.x, side.y, side.w, side.h - BUTTON_DEPTH};
    struct rect below_gleam = {face.x, face.y + 1, face.w, face.h - 1};
    if (focused) {
        surface_fill(surface, shape_rounded(box, CORNER + 2),
                     (struct paint){.colour = COLOUR_YELLOW});
    }
    surface_fill(surface, shape_rounded(rim, CORNER + 1),
                 (struct paint){.colour = focused ? COLOUR_WHITE : COLOUR_BLACK});
    surface_fill(surface, shape_rounded(side, CORNER), (struct paint){.colour = ramp->tone[0]});
    surface_fill(surface, shape_rounded(face, CORNER), (struct paint){.colour = ramp->tone[2]});
    surface_fill(surface, shape_rounded(below_gleam, CORNER),
                 (struct paint){.colour = ramp->tone[1]});
}

/* With the gap after it. In blocks the letters may be far smaller than the art expects. */
static int icon_letters(const struct viewport *view, const struct sprite *icon)
{
    int letters = FIX(icon->pixels->size.w * (100 + ICON_GROWTH) / 100) / view->letter.x + 1;
    return viewport_is_blocky(view) ? int_max(ICON_LETTERS, letters) : ICON_LETTERS;
}

static void draw_button(const struct layout *layout, const struct widget *widget, bool focused,
                        struct surface *surface)
{
    static const struct ramp plain = {{COLOUR_CHARCOAL, COLOUR_SLATE, COLOUR_STEEL, COLOUR_SILVER}};
    const struct ramp *ramp = widget->tint != NULL ? widget->tint : &plain;
    ramp = widget->lit && widget->tint == NULL ? &ramp_blue : ramp;
    draw_button_cells(layout, widget, ramp, focused, surface);
    draw_button_pixels(layout_stage_box(layout, widget->grid), ramp, focused, surface);
    struct text_style style = {.colour = focused ? COLOUR_YELLOW : COLOUR_WHITE};
    style.colour = widget->is_futile ? COLOUR_STEEL : style.colour;
    int lift = viewport_is_fine(&layout->view) && !viewport_is_blocky(&layout->view);
    struct widget text = *widget;
    if (widget->sprite != NULL) {
        struct rect icon = widget->grid;
        int letters = icon_letters(&layout->view, widget->sprite);
        icon.x += (icon.w - letters - text_length(widget->text.text)) / 2;
        icon.w = letters - 1;
        surface_sprite(surface, widget->sprite,
                       point_offset(text_position(layout, icon, 0), 0, -lift),
                       (struct sprite_style){.tint = &ramp_gold, .blocky_growth = ICON_GROWTH});
        text.grid.x = icon.x + letters;
        text.flush_left = true;
    }
    draw_centred(layout, &text, style, lift, surface);
}

static void draw_flat_key(const struct layout *layout, const struct widget *widget,
                          struct surface *surface)
{
    struct widget cap = *widget;
    cap.grid.y += (cap.grid.h - 1) / 2;
    cap.grid.h = 1;
    surface_fill_rect(surface, layout_stage_box(layout, rect_inset(cap.grid, 1, 0)),
                      (struct paint){.colour = cap.lit ? COLOUR_YELLOW : COLOUR_MIST});
    draw_centred(layout, &cap, (struct text_style){.colour = COLOUR_BLACK}, 0, surface);
}

/* In cells, one that is down differs in its glyphs too. */
static void draw_key(const struct layout *layout, const struct widget *widget,
                     struct surface *surface)
{
    const int key_corner = 3;
    bool lit = widget->lit;
    struct rect grid = rect_inset(widget->grid, 1, 0);
    struct rect end = {grid.x, grid.y + grid.h / 2, 1, 1};
    enum colour ink = lit ? COLOUR_YELLOW : COLOUR_SILVER;
    put_glyph(layout, end, lit ? '#' : '[', ink, surface);
    put_glyph(layout, rect_offset(end, grid.w - 1, 0), lit ? '#' : ']', ink, surface);

    if (viewport_is_blocky(&layout->view)) {
        draw_flat_key(layout, widget, surface);
        return;
    }
    bool is_fine = viewport_is_fine(&layout->view);
    int lift = is_fine && !lit ? 2 : 0;
    struct rect base = rect_inset(layout_stage_box(layout, grid), 0, key_corner);
    surface_fill(surface, shape_rounded(base, key_corner), (struct paint){.colour = COLOUR_SLATE});
    surface_fill(surface, shape_rounded(rect_offset(base, 0, -lift), key_corner),
                 (struct paint){.colour = lit ? COLOUR_YELLOW : COLOUR_MIST});
    struct text_style style = {.colour = is_fine ? COLOUR_BLACK : ink};
    draw_centred(layout, widget, style, lift, surface);
}

static struct point on_edge(const struct viewport *view, const struct sprite *icon)
{
    struct point middle = rect_centre(view->visible);
    int half = icon->pixels->size.w / 2;
    return view->upright ? (struct point){rect_right(view->visible) - half, middle.y}
                         : (struct point){middle.x, view->visible.y + half};
}

/* An icon; or, if it has a tint, a full button to match others on the screen. */
static void draw_pause(const struct layout *layout, const struct widget *widget,
                       struct surface *surface)
{
    struct point middle = text_position(layout, widget->grid, 0);
    bool is_fine = viewport_is_fine(&layout->view);
    if (widget->tint == NULL || !is_fine) {
        const struct sprite *icon = widget->grid.h > 1 ? &art_pause_large : &art_pause_small;
        middle = widget->hugs_edge && is_fine ? on_edge(&layout->view, icon) : middle;
        surface_sprite(surface, icon, middle, (struct sprite_style){0});
        return;
    }
    struct rect box = layout_stage_box(layout, widget->grid);
    draw_button_pixels(box, widget->tint, false, surface);
    for (int side = -1; side <= 1; side += 2) {
        struct point at = point_offset(middle, side * box.w / 8, -1);
        surface_fill_rect(surface, rect_around(at, box.w / 7, box.h * 2 / 5),
                          (struct paint){.colour = COLOUR_WHITE});
    }
}

static void draw_border(struct rect box, int inset_x, int inset_y, struct surface *surface)
{
    struct rect inner = rect_inset(box, inset_x, inset_y);
    surface_outline(surface, shape_rect(box),
                    (struct paint){.glyph = GLYPH_SLOPE, .ink = COLOUR_AZURE});
    if (viewport_is_blocky(&surface->view)) {
        surface_outline(surface, shape_rect(box), (struct paint){.colour = COLOUR_AZURE});
        return;
    }
    surface_outline(surface, shape_rounded(rect_inset(inner, -3, -3), 4),
                    (struct paint){.colour = COLOUR_BLACK});
    surface_outline(surface, shape_rounded(rect_inset(inner, -2, -2), 3),
                    (struct paint){.colour = COLOUR_AZURE});
    surface_outline(surface, shape_rect(rect_inset(inner, -1, -1)),
                    (struct paint){.colour = COLOUR_NAVY});
}

static void draw_frame(const struct layout *layout, struct surface *surface)
{
    int border = viewport_is_blocky(&layout->view) ? 0 : 3;
    struct rect box = layout_frame_box(layout);
    surface_fill_rect(surface, box, (struct paint){.glyph = ' ', .paper = COLOUR_NIGHT});
    surface_fill_rect(surface, rect_inset(box, border, border),
                      (struct paint){.colour = COLOUR_NIGHT});
    draw_border(box, border, border, surface);
}

/* A window's frame is one cell thick, or a few pixels. */
static struct size frame_thickness(const struct viewport *view)
{
    const int thinnest = 4;
    if (viewport_is_blocky(view)) {
        return (struct size){0, 0};
    }
    return viewport_is_fine(view)
               ? (struct size){thinnest, thinnest}
               : (struct size){viewport_letters(view, 1), viewport_lines(view, 1)};
}

struct rect widgets_window_inside(const struct layout *layout, const struct widget *window)
{
    struct size thickness = frame_thickness(&layout->view);
    return rect_inset(layout_stage_box(layout, window->grid), thickness.w, thickness.h);
}

static void draw_widget(const struct layout *layout, const struct widget *widget, bool focused,
                        struct surface *surface)
{
    struct size thickness = frame_thickness(&layout->view);
    struct point middle = text_position(layout, widget->grid, 0);
    switch (widget->kind) {
    case WIDGET_TEXT:
        draw_centred(layout, widget, (struct text_style){.colour = widget->colour}, 0, surface);
        break;
    case WIDGET_TITLE:
        draw_title(layout, widget, surface);
        break;
    case WIDGET_SPRITE:
        surface_sprite(surface, widget->sprite, middle,
                       (struct sprite_style){.tint = widget->tint, .silhouette = widget->colour});
        break;
    case WIDGET_BUTTON:
        draw_button(layout, widget, focused, surface);
        break;
    case WIDGET_KEY:
        draw_key(layout, widget, surface);
        break;
    case WIDGET_PAUSE:
        draw_pause(layout, widget, surface);
        break;
    case WIDGET_WINDOW:
        draw_border(layout_stage_box(layout, widget->grid), thickness.w, thickness.h, surface);
        break;
    case WIDGET_SPOT:
        break;
    }
}

void widgets_draw(const struct layout *layout, const struct widget *focused,
                  struct surface *surface)
{
    if (layout->framed) {
        draw_frame(layout, surface);
    }
    for (int i = 0; i < layout->count; i++) {
        draw_widget(layout, &layout->widget[i], &layout->widget[i] == focused, surface);
    }
}

void widgets_draw_banner(struct surface *surface, int line, const char *text, enum colour colour)
{
    const struct viewport *view = &surface->view;
    struct point middle = {rect_centre(view->visible).x, viewport_line_y(view, line)};
    struct shape strip =
        shape_rect(rect_around(middle, view->visible.w + 2, viewport_lines(view, 1)));
    strip.down = ROUND_RIGID;
    surface_fill(surface, strip, (struct paint){.colour = colour, .glyph = ' ', .paper = colour});
    surface_text(surface, middle, text,
                 (struct text_style){.colour = COLOUR_WHITE, .align = ALIGN_CENTRE});
}
