#include "backends/ncurses/scene.h"

#include <stdio.h>
#include <string.h>

/* From this size up, the pixel art keeps enough of its detail to beat the ASCII. */
#define BLOCKS_WINDOW ((struct size){150, 44})

/* How many in a row are put up with. Losing the blocks is too drastic a cure for a hiccup. */
#define LATE_FRAMES 2
#define LATE_BLOCK_FRAMES 8
/* A link must get this many times faster to win its looks back, so that they do not flicker. */
#define RECOVERY 4

static enum richness richest(const struct scene *scene)
{
    if (scene->deepest != DEPTH_FULL) {
        return scene->deepest == DEPTH_BASIC ? RICHNESS_BASIC_COLOUR : RICHNESS_BOLD;
    }
    bool roomy = scene->window.w >= BLOCKS_WINDOW.w && scene->window.h >= BLOCKS_WINDOW.h;
    bool blocks = scene->look == LOOK_AUTO ? scene->unicode && roomy : scene->look == LOOK_BLOCKS;
    return blocks && !scene_is_cramped(scene) ? RICHNESS_BLOCKS : RICHNESS_FULL_COLOUR;
}

bool scene_fit(struct scene *scene, struct size window)
{
    scene->window = window;
    scene->richness = (enum richness)int_max((int)richest(scene), (int)scene->affordable);
    if (scene->richness == RICHNESS_BLOCKS) {
        return block_canvas_resize(&scene->blocks, window);
    }
    return cell_canvas_resize(&scene->ascii, window);
}

void scene_free(struct scene *scene)
{
    cell_canvas_free(&scene->ascii);
    block_canvas_free(&scene->blocks);
}

bool scene_is_cramped(const struct scene *scene)
{
    return scene->window.w < MIN_COLUMNS || scene->window.h < MIN_ROWS;
}

enum colour_depth scene_depth(const struct scene *scene)
{
    static const enum colour_depth depths[] = {
        [RICHNESS_BLOCKS] = DEPTH_FULL,        [RICHNESS_FULL_COLOUR] = DEPTH_FULL,
        [RICHNESS_BASIC_COLOUR] = DEPTH_BASIC, [RICHNESS_BOLD] = DEPTH_BOLD,
        [RICHNESS_BARE] = DEPTH_BARE,
    };
    return depths[scene->richness];
}

/* Every change of look costs a repaint, so it goes at once as far as it seems to have to. */
static void economise(struct scene *scene, const struct link *link)
{
    /* The rough size of a scrolling frame, as a percentage of that in the next richer look. */
    static const int share[] = {[RICHNESS_FULL_COLOUR] = 20,
                                [RICHNESS_BASIC_COLOUR] = 70,
                                [RICHNESS_BOLD] = 85,
                                [RICHNESS_BARE] = 80};
    microseconds time = link->last_took;
    scene->affordable = scene->richness;
    while (time >= LATE_FRAME && scene->affordable != RICHNESS_BARE) {
        scene->too_slow_for[scene->affordable++] = link_bytes_per_second(link);
        time = time * share[scene->affordable] / 100;
    }
}

bool scene_suit_link(struct scene *scene, struct link *link)
{
    int64_t speed = link_bytes_per_second(link);
    int tolerated = scene->richness == RICHNESS_BLOCKS ? LATE_BLOCK_FRAMES : LATE_FRAMES;
    if (link->late_frames > tolerated && scene->richness != RICHNESS_BARE &&
        scene->look != LOOK_BLOCKS) {
        economise(scene, link);
        link->late_frames = 0;
        return true;
    }
    if (scene->richness > richest(scene) &&
        speed > RECOVERY * scene->too_slow_for[scene->richness - 1]) {
        scene->affordable = scene->richness - 1;
        return true;
    }
    return false;
}

struct surface *scene_begin(struct scene *scene, struct staging staging)
{
    if (scene->richness == RICHNESS_BLOCKS) {
        return block_canvas_begin(&scene->blocks);
    }
    return cell_canvas_begin(&scene->ascii, staging);
}

/* Centred, and run on into the next row if it is too long. */
static void write_line(struct scene *scene, int row, const char *text)
{
    struct size window = scene->window;
    int start = row * window.w + int_max(0, (window.w - (int)strlen(text)) / 2);
    for (int i = start; *text != '\0' && i < window.w * window.h; i++) {
        scene->ascii.cells[i].glyph = *text++;
    }
}

static void ask_for_room(struct scene *scene)
{
    static const char plea[] = "Window too small";
    struct size window = scene->window;
    for (int i = 0; i < window.w * window.h; i++) {
        scene->ascii.cells[i] = (struct cell){' ', COLOUR_WHITE, COLOUR_BLACK};
    }
    char line[MIN_COLUMNS];
    if (window.w < (int)strlen(plea) || window.h < 3) {
        snprintf(line, sizeof line, "%s%dx%d", window.w < 11 ? "" : "needs ", MIN_COLUMNS,
                 MIN_ROWS);
        write_line(scene, 0, line);
        return;
    }
    write_line(scene, window.h / 2 - 1, plea);
    snprintf(line, sizeof line, "needs %dx%d", MIN_COLUMNS, MIN_ROWS);
    write_line(scene, window.h / 2, line);
    snprintf(line, sizeof line, "has %dx%d", window.w, window.h);
    write_line(scene, window.h / 2 + 1, line);
}

const struct cell *scene_finish(struct scene *scene)
{
    if (scene->richness == RICHNESS_BLOCKS) {
        return block_canvas_finish(&scene->blocks);
    }
    if (scene_is_cramped(scene)) {
        ask_for_room(scene);
    }
    return scene->ascii.cells;
}
