#include "backends/headless/headless.h"

#include <stdlib.h>

#include "backends/headless/screenshot.h"
#include "backends/headless/script.h"
#include "system/brief.h"
#include "system/clock.h"

#define USUAL_PANEL ((struct size){800, 480})
#define USUAL_TERMINAL ((struct size){80, 24})
#define USUAL_CONTACTS 10

struct headless {
    struct backend backend;
    struct headless_screen {
        struct display display;
        bool watched; /* otherwise frames are not worth drawing */
        bool of_cells;
        struct cell_canvas cells;
        struct pixel_canvas pixels;
        struct framebuffer buffer;
        struct scanout *scanout;
    } screen;
    struct script script;
    const char *screenshot;
};

static struct surface *begin(struct display *display, struct staging staging)
{
    struct headless_screen *screen = (struct headless_screen *)display;
    return screen->of_cells ? cell_canvas_begin(&screen->cells, staging)
                            : pixel_canvas_begin(&screen->pixels, staging);
}

static bool ready(struct display *display, microseconds now)
{
    (void)now;
    return ((struct headless_screen *)display)->watched;
}

static void present(struct display *display, microseconds now)
{
    struct headless_screen *screen = (struct headless_screen *)display;
    (void)now;
    if (!screen->of_cells) {
        pixel_canvas_finish(&screen->pixels);
        scanout_update(screen->scanout, &screen->pixels);
    }
}

static bool make_pixels(struct headless_screen *screen, struct size size, enum scale_policy scale,
                        int turns)
{
    size_t pitch = (size_t)size.w * sizeof(uint32_t);
    screen->buffer =
        (struct framebuffer){calloc((size_t)size.h, pitch), pitch, size, PIXELS_XRGB8888};
    screen->scanout = scanout_create(screen->buffer, turns);
    return screen->buffer.memory != NULL && screen->scanout != NULL &&
           pixel_canvas_init(&screen->pixels, turned_size(size, turns), scale) &&
           pixel_canvas_defer(&screen->pixels);
}

static bool make_screen(struct headless_screen *screen, const struct backend_options *options,
                        int turns, struct failure *failure)
{
    static const struct display_ops ops = {.begin = begin, .ready = ready, .present = present};
    const char *path = options->screenshot;
    bool sized = options->size.w > 0;
    screen->display.ops = &ops;
    screen->watched = sized || path != NULL;
    screen->of_cells = path != NULL && screenshot_kind_of(path) != SCREENSHOT_PNG;
    bool made =
        screen->of_cells
            ? cell_canvas_resize(&screen->cells, sized ? options->size : USUAL_TERMINAL)
            : make_pixels(screen, sized ? options->size : USUAL_PANEL, options->scale, turns);
    return made || fail(failure, "out of memory for the screen; give a smaller --size");
}

static void destroy(struct headless *headless)
{
    struct headless_screen *screen = &headless->screen;
    script_free(&headless->script);
    scanout_destroy(screen->scanout);
    free(screen->buffer.memory);
    pixel_canvas_free(&screen->pixels);
    cell_canvas_free(&screen->cells);
    free(headless);
}

static bool close_headless(struct backend *backend, struct failure *failure)
{
    struct headless *headless = (struct headless *)backend;
    const struct headless_screen *screen = &headless->screen;
    const char *path = headless->screenshot;
    bool saved =
        path == NULL || (screen->of_cells ? screenshot_cells(path, &screen->cells, failure)
                                          : screenshot_pixels(path, screen->buffer, failure));
    destroy(headless);
    return saved;
}

static int turns_of(int wanted)
{
    return wanted == PANEL_ORIENTATION ? 0 : wanted;
}

static void rotate(struct backend *backend, int quarter_turns)
{
    struct headless_screen *screen = &((struct headless *)backend)->screen;
    int turns = turns_of(quarter_turns);
    if (!screen->of_cells) {
        pixel_canvas_reshape(&screen->pixels, turned_size(screen->buffer.size, turns));
        scanout_turn(screen->scanout, turns);
    }
    backend->quarter_turns = turns;
}

static int describe(struct backend *backend, struct label *lines, int room)
{
    const struct headless_screen *screen = &((struct headless *)backend)->screen;
    struct size size = screen->buffer.size;
    const struct label all[] = {
        screen->of_cells ? brief_of("Display: headless text")
                         : brief_of("Display: headless %dx%d", size.w, size.h),
        brief_of("Keys: script"),
    };
    int count = int_min(COUNT_OF(all), room);
    for (int i = 0; i < count; i++) {
        lines[i] = all[i];
    }
    return count;
}

/* It has the devices that its script uses, and pixels always come with a touchscreen. */
static struct abilities abilities_of(const struct headless *headless)
{
    const struct script *script = &headless->script;
    bool touch = !headless->screen.of_cells || script_has(script, EVENT_TOUCH_DOWN);
    return (struct abilities){
        .keyboard = true,
        .key_releases = script_has(script, EVENT_KEY_DOWN),
        .mouse = script_has(script, EVENT_MOUSE_MOVE) || script_has(script, EVENT_MOUSE_CLICK),
        .contacts = touch ? USUAL_CONTACTS : 0,
        .pads = script_count_pads(script),
    };
}

static bool keep_to_pixels(struct backend *backend, enum look look)
{
    (void)backend;
    return look == LOOK_PIXELS;
}

/* So that a screenshot has the buttons and hints that a terminal's picture has. */
static void stand_in_for_terminal(struct backend *backend)
{
    backend->abilities.mouse = true;
    backend->abilities.contacts = 0;
    backend->set_look = keep_to_pixels;
}

static struct backend *open_headless(const struct backend_options *options, struct failure *failure)
{
    struct headless *headless = calloc(1, sizeof *headless);
    if (headless == NULL) {
        fail(failure, "out of memory; close other programs");
        return NULL;
    }
    int turns = turns_of(options->quarter_turns);
    if (!script_load(&headless->script, options->input, failure) ||
        !make_screen(&headless->screen, options, turns, failure)) {
        destroy(headless);
        return NULL;
    }
    script_delay(&headless->script, options->by_the_clock ? clock_now() : 0);
    headless->screenshot = options->screenshot;
    headless->backend = (struct backend){
        .display = &headless->screen.display,
        .sources = {&headless->script.source},
        .abilities = abilities_of(headless),
        .quarter_turns = turns,
        .unpaced = !options->by_the_clock,
        .rotate = rotate,
        .describe = describe,
        .close = close_headless,
    };
    if (options->look == LOOK_PIXELS && !options->look_may_yield) {
        stand_in_for_terminal(&headless->backend);
    }
    return &headless->backend;
}

const struct backend_driver headless_driver = {.open = open_headless};
