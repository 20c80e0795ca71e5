/* The whole arcade on the headless backend, with the test in place of the loop. */
#ifndef TTYCADE_TESTS_ARCADE_RIG_H
#define TTYCADE_TESTS_ARCADE_RIG_H

#include "arcade/arcade.h"
#include "backends/headless/headless.h"
#include "games/games.h"
#include "tests/unit/unit.h"

/* It has no state folder, unless the test gives it one. */
static inline struct arcade *arcade_on_panel(struct size size, struct settings settings,
                                             struct plan plan)
{
    static struct arcade arcade;
    struct failure failure;
    struct backend *backend =
        headless_driver.open(&(struct backend_options){.size = size}, &failure);
    assert_non_null(backend);
    arcade = (struct arcade){.filed = settings, .standing = settings};
    assert_true(arcade_open(&arcade, backend, plan, &failure));
    return &arcade;
}

static inline void arcade_discard(struct arcade *arcade)
{
    struct failure failure;
    arcade_close(arcade);
    assert_true(arcade->backend->close(arcade->backend, &failure));
}

static inline void arcade_show(struct arcade *arcade)
{
    struct display *display = arcade->backend->display;
    arcade_draw(arcade);
    display->ops->present(display, arcade->now);
}

#endif
