/* The whole arcade on the headless backend, with the test in place of the loop. */
#ifndef TTYCADE_TESTS_ARCADE_RIG_H
#define TTYCADE_TESTS_ARCADE_RIG_H

#include <string.h>

#include "arcade/arcade.h"
#include "backends/headless/headless.h"
#include "games/games.h"
#include "tests/unit/unit.h"

/* `folder` is for its state, and may be empty. */
static inline struct arcade *arcade_on_panel(struct size size, struct settings settings,
                                             const char *folder)
{
    static struct arcade arcade;
    struct failure failure;
    struct backend *backend =
        headless_driver.open(&(struct backend_options){.size = size}, &failure);
    assert_non_null(backend);
    memset(&arcade, 0, sizeof arcade);
    arcade_init(&arcade, folder);
    arcade.preferences.from_files = settings;
    arcade.preferences.lasting = settings;
    arcade_open(&arcade, backend, seeds_from(0, false));
    return &arcade;
}

static inline void arcade_discard(struct arcade *arcade)
{
    struct failure failure;
    assert_true(arcade->ui.backend->close(arcade->ui.backend, &failure));
}

static inline bool arcade_is_in(const struct arcade *arcade, const char *scene)
{
    const char *name = stack_top(&arcade->ui.stack)->name;
    return name != NULL && strcmp(name, scene) == 0;
}

static inline void arcade_show(struct arcade *arcade)
{
    struct display *display = arcade->ui.backend->display;
    arcade_draw(arcade);
    display->ops->present(display, arcade->ui.now);
}

#endif
