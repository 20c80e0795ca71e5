#include "backends/graphics/pixels.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "backends/graphics/kitty.h"
#include "backends/graphics/placement.h"
#include "backends/graphics/sixel.h"
#include "backends/raster/pixel_canvas.h"

#define BASIC_BLACK_PAPER "\033[40m"
/* No dot has this colour. */
#define UNKNOWN_COLOUR UINT8_MAX

struct pixels {
    struct presenter presenter;
    const struct terminfo *terminfo;
    struct placement placement;
    struct pixel_canvas canvas;
    bool cleared;
    bool odd_frame;
    uint8_t shown[MOST_DOTS_ACROSS * MOST_DOTS_DOWN];
};

static struct pixels *pixels_of(struct presenter *presenter)
{
    assert(presenter->ops == &pixels_presenter);
    return (struct pixels *)presenter;
}

static size_t dot_count(const struct pixels *pixels)
{
    return (size_t)pixels->placement.dots.w * (size_t)pixels->placement.dots.h;
}

/* kitty writes every image to its disk cache, unless it can be told not to. It has no sixel. */
static bool harms(const struct terminfo *terminfo)
{
    const struct traits *traits = &terminfo->traits;
    bool may_be_kitty = traits->name[0] == '\0' || traits_name_is(traits, "kitty", ANY_VERSION);
    return may_be_kitty && !traits->sixel && !traits->transient_images;
}

/* The standard lets a sixel image be laid over the last, but mlterm and others erase that one.
 * A terminal that cannot be told by name is taken to follow the standard. */
static bool overlays_sixels(const struct traits *traits)
{
    return traits->name[0] == '\0' || traits_name_is(traits, "xterm", ANY_VERSION) ||
           traits_name_is(traits, "foot", ANY_VERSION);
}

static void forget_shown(struct pixels *pixels)
{
    memset(pixels->shown, UNKNOWN_COLOUR, dot_count(pixels));
}

static struct rect place(const struct terminfo *terminfo, struct size window)
{
    struct placement at = placement_in(terminfo, window);
    return (struct rect){at.corner.x * terminfo->cell.w, at.corner.y * terminfo->cell.h,
                         at.dots.w * at.factor, at.dots.h * at.factor};
}

static struct presenter *open_pixels(const struct terminfo *terminfo)
{
    struct pixels *pixels = calloc(1, sizeof *pixels);
    if (pixels == NULL) {
        return NULL;
    }
    pixels->presenter.ops = &pixels_presenter;
    pixels->terminfo = terminfo;
    return &pixels->presenter;
}

static void close_pixels(struct presenter *presenter)
{
    struct pixels *pixels = pixels_of(presenter);
    pixel_canvas_free(&pixels->canvas);
    free(pixels);
}

static bool fit(struct presenter *presenter, struct size window, enum colour_depth depth)
{
    (void)depth;
    struct pixels *pixels = pixels_of(presenter);
    struct placement placement = placement_in(pixels->terminfo, window);
    assert(placement.factor > 0);
    struct pixel_canvas canvas;
    if (!pixel_canvas_init(&canvas, placement.dots, SCALE_INTEGER)) {
        return false;
    }
    pixel_canvas_free(&pixels->canvas);
    pixels->canvas = canvas;
    pixels->placement = placement;
    pixels->cleared = false;
    forget_shown(pixels);
    /* Sixels go with the text when the screen is cleared. */
    presenter->wipe =
        placement.by_sixel ? (struct wipe){0} : (struct wipe){KITTY_LAST_CHUNK, KITTY_WIPE};
    /* xterm redraws a window from its last sixteen images alone. */
    presenter->is_forgotten = placement.by_sixel;
    return true;
}

static struct surface *begin(struct presenter *presenter, struct staging staging)
{
    return pixel_canvas_begin(&pixels_of(presenter)->canvas, staging);
}

static bool finish(struct presenter *presenter)
{
    struct pixels *pixels = pixels_of(presenter);
    struct size drawn = pixels->canvas.projection.dots;
    assert(drawn.w == pixels->placement.dots.w && drawn.h == pixels->placement.dots.h);
    return memcmp(pixels->canvas.pixels, pixels->shown, dot_count(pixels)) != 0;
}

/* So that the margins are dark in a light terminal too. */
static void clear_to_black(const struct terminfo *terminfo, struct spool *spool)
{
    const char *black = terminfo->paper[COLOUR_BLACK].text;
    spool_add(spool, *black != '\0' ? black : BASIC_BLACK_PAPER);
    spool_add(spool, terminfo->clear_all.text);
}

static void paint(struct presenter *presenter, struct spool *spool)
{
    struct pixels *pixels = pixels_of(presenter);
    const struct placement *at = &pixels->placement;
    struct image image = {pixels->canvas.pixels, at->dots, at->factor};
    if (!pixels->cleared) {
        clear_to_black(pixels->terminfo, spool);
        pixels->cleared = true;
    }
    spool_print(spool, "\033[%d;%dH", at->corner.y + 1, at->corner.x + 1);
    if (at->by_sixel) {
        if (!overlays_sixels(&pixels->terminfo->traits)) {
            forget_shown(pixels);
        }
        sixel_write(&image, pixels->shown, spool);
    } else {
        kitty_write(&image, pixels->odd_frame, pixels->terminfo->traits.transient_images, spool);
        pixels->odd_frame = !pixels->odd_frame;
    }
    memcpy(pixels->shown, image.dots, dot_count(pixels));
}

const struct presenter_ops pixels_presenter = {
    .lacks = placement_lack,
    .harms = harms,
    .place = place,
    .open = open_pixels,
    .close = close_pixels,
    .fit = fit,
    .begin = begin,
    .finish = finish,
    .paint = paint,
};
