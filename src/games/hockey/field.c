#include "games/hockey/view.h"

/* Room beside the playing surface: in stage pixels, or in ASCII in tenths of a row. */
#define RIM_ROOM 7
#define GOAL_ROOM 20
/* A preview this many portraits wide keeps one free at each end, however tall it is. */
#define WIDE_PREVIEW 5

static int whole_pixels(fix length)
{
    return -fix_floor(-length);
}

/* The nearest edge between two dots, counting from the edge of the screen. */
static int snap(int position, int origin, fix grain)
{
    return origin + fix_round(fix_round(fix_div(FIX(position - origin), grain)) * grain);
}

static fix room_for_portrait(const struct viewport *view)
{
    int width = viewport_letters(view, PORTRAIT_LETTERS);
    bool can_spare = viewport_is_fine(view) && view->visible.w >= WIDE_PREVIEW * width;
    return can_spare ? FIX(width) + view->grain.x : 0;
}

struct hockey_field hockey_fit_field(const struct viewport *view, int viewer, bool preview)
{
    fix line = view->letter.y;
    fix unit = viewport_is_fine(view) ? FIX_ONE : line / 10;
    fix rim = int_max(unit * RIM_ROOM, view->grain.y);
    fix goal = unit * GOAL_ROOM;
    /* In blocks, a preview's frame needs its cells to itself. */
    fix frame = viewport_is_blocky(view) ? line * 2 / 3 : 0;
    fix text = preview ? frame : line;
    fix flank = int_max(goal, preview ? room_for_portrait(view) : 0);
    struct vec margin =
        view->upright ? (struct vec){rim, goal + text} : (struct vec){flank, rim + text};
    struct size units = view->upright ? (struct size){TABLE_WIDTH_UNITS, TABLE_LENGTH_UNITS}
                                      : (struct size){TABLE_LENGTH_UNITS, TABLE_WIDTH_UNITS};
    struct size room = {int_max(1, view->visible.w - fix_round(2 * margin.x)),
                        int_max(1, view->visible.h - fix_round(2 * margin.y))};
    struct size size = {int_min(room.w, room.h * units.w / units.h),
                        int_min(room.h, room.w * units.h / units.w)};
    struct rect box = rect_around(rect_centre(view->visible), size.w, size.h);
    int left = snap(box.x, view->visible.x, view->grain.x);
    int top = snap(box.y, view->visible.y, view->grain.y);
    return (struct hockey_field){
        .box = {left, top, int_max(1, snap(rect_right(box), view->visible.x, view->grain.x) - left),
                int_max(1, snap(rect_bottom(box), view->visible.y, view->grain.y) - top)},
        .upright = view->upright,
        .near = viewer,
        .rim = fix_round(rim),
        .goal = fix_round(goal),
        .dot = {whole_pixels(view->grain.x - FIX_ONE / 2),
                whole_pixels(view->grain.y - FIX_ONE / 2)},
    };
}

static int scaled(fix position, int pixels, fix whole)
{
    return floor_div((int64_t)position * pixels + whole / 2, whole);
}

/* The second seat sees the table turned half round. Turning it again turns it back. */
static struct vec seen_from(int seat, struct vec at)
{
    return seat == 0 ? at : (struct vec){TABLE_LONG - at.x, TABLE_WIDE - at.y};
}

struct point hockey_field_point(const struct hockey_field *field, struct vec at)
{
    struct rect box = field->box;
    if (field->upright) {
        at = seen_from(field->near, at);
        return (struct point){box.x + scaled(at.y, box.w, TABLE_WIDE),
                              rect_bottom(box) - scaled(at.x, box.h, TABLE_LONG)};
    }
    return (struct point){box.x + scaled(at.x, box.w, TABLE_LONG),
                          box.y + scaled(at.y, box.h, TABLE_WIDE)};
}

int hockey_field_length(const struct hockey_field *field, fix length)
{
    return scaled(length, field->upright ? field->box.w : field->box.h, TABLE_WIDE);
}

struct rect hockey_field_box(const struct hockey_field *field, struct vec one, struct vec other)
{
    struct point a = hockey_field_point(field, one);
    struct point b = hockey_field_point(field, other);
    return (struct rect){int_min(a.x, b.x), int_min(a.y, b.y), int_abs(a.x - b.x),
                         int_abs(a.y - b.y)};
}

static fix unscaled(fix offset, int pixels, int units)
{
    /* Far enough outside the table to be clamped, and near enough to fit a fix. */
    const int64_t farthest = FIX(4 * TABLE_LENGTH_UNITS);
    int64_t position = (int64_t)offset * units / pixels;
    return (fix)(position > farthest ? farthest : position < -farthest ? -farthest : position);
}

struct vec hockey_locate(const struct viewport *view, int viewer, struct vec stage)
{
    struct rect box = hockey_fit_field(view, viewer, false).box;
    struct vec offset = {stage.x - FIX(box.x), stage.y - FIX(box.y)};
    if (view->upright) {
        struct vec at = {unscaled(FIX(box.h) - offset.y, box.h, TABLE_LENGTH_UNITS),
                         unscaled(offset.x, box.w, TABLE_WIDTH_UNITS)};
        return seen_from(viewer, at);
    }
    return (struct vec){unscaled(offset.x, box.w, TABLE_LENGTH_UNITS),
                        unscaled(offset.y, box.h, TABLE_WIDTH_UNITS)};
}
