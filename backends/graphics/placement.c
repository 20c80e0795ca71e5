#include "backends/graphics/placement.h"

#include <stddef.h>

#include "backends/graphics/image.h"
#include "backends/graphics/sixel.h"
#include "core/surface.h"

/* They may claim sixel and show nothing, and tmux takes a kitty command for a title. */
static bool is_multiplexed(const struct terminfo *terminfo)
{
    const struct traits *traits = &terminfo->traits;
    return terminfo->multiplexed || traits_name_is(traits, "tmux", ANY_VERSION) ||
           traits_name_is(traits, "screen", ANY_VERSION) ||
           traits_name_is(traits, "zellij", ANY_VERSION);
}

/* One that does not say how many registers it has is given the benefit of the doubt. */
static bool has_usable_sixel(const struct traits *traits)
{
    return traits->sixel && (traits->registers == 0 || traits->registers >= sixel_registers());
}

static const char *lack_in_answers(const struct terminfo *terminfo)
{
    const struct traits *traits = &terminfo->traits;
    if (!traits->kitty_images && !traits->sixel) {
        return "the pixels look needs a terminal that shows kitty images or sixel; try kitty, "
               "foot or xterm -ti vt340";
    }
    if (!traits->kitty_images && !has_usable_sixel(traits)) {
        return "the pixels look needs more sixel colours than this terminal has; in xterm, set "
               "numColorRegisters to 256";
    }
    if (terminfo->cell.w == 0) {
        return "the pixels look needs a terminal that tells its size in pixels; try another";
    }
    return NULL;
}

const char *placement_lack(const struct terminfo *terminfo)
{
    if (is_multiplexed(terminfo)) {
        return "the pixels look does not work inside tmux, screen or Zellij; run ttycade outside";
    }
    if (!terminfo->ansi || terminfo->console) {
        return "the pixels look needs a terminal window that shows images; on the Linux console, "
               "give --backend drm";
    }
    if (terminfo->colours.deepest < DEPTH_BASIC) {
        return "the pixels look needs colour; unset NO_COLOR and set TERM to a type that has it, "
               "such as xterm-256color";
    }
    return terminfo->traits.complete ? lack_in_answers(terminfo) : NULL;
}

/* An image that reaches the last row scrolls the screen, and it may be rounded up to a band. */
static struct size room_for_sixel(const struct terminfo *terminfo, struct size window)
{
    struct size room = {window.w * terminfo->cell.w, (window.h - 1) * terminfo->cell.h};
    struct size largest = terminfo->traits.largest_sixel;
    room.h -= room.h % SIXEL_BAND;
    if (largest.w > 0 && largest.h > 0) {
        room = (struct size){int_min(room.w, largest.w), int_min(room.h, largest.h)};
    }
    return room;
}

struct placement placement_in(const struct terminfo *terminfo, struct size window)
{
    if (placement_lack(terminfo) != NULL || lack_in_answers(terminfo) != NULL) {
        return (struct placement){0};
    }
    struct size cell = terminfo->cell;
    struct size whole = {window.w * cell.w, window.h * cell.h};
    bool by_sixel = !terminfo->traits.kitty_images;
    struct size room = by_sixel ? room_for_sixel(terminfo, window) : whole;
    int factor = int_min(int_min(room.w / STAGE_LONG, room.h / STAGE_SHORT), LARGEST_FACTOR);
    if (factor == 0) {
        return (struct placement){0};
    }
    struct size dots = {int_min(room.w / factor, MOST_DOTS_ACROSS),
                        int_min(room.h / factor, MOST_DOTS_DOWN)};
    int spare_down = whole.h - dots.h * factor - (by_sixel ? SIXEL_BAND : 0);
    struct point corner = {(whole.w - dots.w * factor) / 2 / cell.w,
                           int_max(spare_down, 0) / 2 / cell.h};
    return (struct placement){by_sixel, factor, dots, corner};
}
