#include "backends/drm/outputs.h"

#include <stdio.h>
#include <string.h>
#include <xf86drm.h>

#define DEGREES_PER_TURN 90

static void keep_best(const struct output *output, void *context)
{
    struct output *best = context;
    if (output->verdict > best->verdict ||
        (output->verdict == best->verdict && output->merit > best->merit)) {
        *best = *output;
    }
}

struct output outputs_best(const char *folder, const struct screen_wish *wish)
{
    struct output best = {.verdict = VERDICT_NOTHING};
    survey_run(&(struct survey){wish, folder, keep_best, &best});
    return best;
}

static bool explain_absence(const char *name, struct failure *failure)
{
    if (name != NULL) {
        return fail(failure,
                    "no display is connected to %s: connect one, or give --display a name "
                    "from --list-devices",
                    name);
    }
    return fail(failure, "no display found: connect one, or use --backend ncurses. An SPI panel "
                         "with an fbtft driver needs --backend auto or fbdev");
}

bool outputs_find(const struct screen_wish *wish, struct screen_offer *offer,
                  struct screen_refusal *refusal)
{
    struct output best = outputs_best(DRM_DIR_NAME, wish);
    struct failure *why = &refusal->why;
    refusal->kind = REFUSAL_OTHER;
    switch (best.verdict) {
    case VERDICT_USABLE:
        *offer = best.offer;
        return true;
    case VERDICT_TAKEN:
        return screen_explain_taken(best.offer.name, why);
    case VERDICT_NO_SUCH_MODE:
        refusal->kind = REFUSAL_MODE;
        return fail(why, "the display %s has no %dx%d mode: leave --mode out, or give one of%s",
                    best.offer.name, wish->mode.w, wish->mode.h, best.sizes);
    case VERDICT_NO_PERMISSION:
        return fail(why, "no permission to open %s: " JOIN_VIDEO_GROUP ", or use --backend ncurses",
                    best.offer.path);
    case VERDICT_CANNOT_OPEN:
        return fail(why,
                    "cannot open %s (%s): see whether dmesg says why, or use --backend ncurses",
                    best.offer.path, strerror(best.error));
    default:
        refusal->kind = REFUSAL_ABSENT;
        return explain_absence(wish->name, why);
    }
}

static void print_usable(const struct output *output, bool is_chosen)
{
    printf("    %s: %dx%d at %u Hz", is_chosen ? "used" : "not used unless --display names it",
           output->offer.size.w, output->offer.size.h, output->hertz);
    if (output->offer.quarter_turns != 0) {
        printf(", mounted to need --rotate %d", output->offer.quarter_turns * DEGREES_PER_TURN);
    }
    putchar('\n');
}

static void print_output(const struct output *output, void *context)
{
    static const char *const reasons[] = {
        [VERDICT_NOT_ASKED_FOR] = "--display names another",
        [VERDICT_NO_OUTPUTS] = "it has no outputs",
        [VERDICT_DISCONNECTED] = "nothing is connected",
        [VERDICT_NO_PERMISSION] = ("no permission; " JOIN_VIDEO_GROUP),
        [VERDICT_NO_SUCH_MODE] = "it has no mode of the size that --mode asks for",
        [VERDICT_TAKEN] = "another program controls it",
    };
    const struct output *best = context;
    printf("  %s\n", output->name);
    if (output->verdict == VERDICT_USABLE) {
        print_usable(output, strcmp(output->name, best->name) == 0);
    } else if (output->verdict == VERDICT_CANNOT_OPEN) {
        printf("    not used: %s\n", strerror(output->error));
    } else {
        printf("    not used: %s\n", reasons[output->verdict]);
    }
    if (output->sizes[0] != '\0') {
        printf("    modes:%s\n", output->sizes);
        printf("    lasting name: %s\n", output->offer.name);
    }
}

void outputs_print_all(const struct backend_options *options)
{
    struct screen_wish wish = {.name = options->display, .mode = options->mode, .probe = true};
    struct output best = outputs_best(DRM_DIR_NAME, &wish);
    wish.probe = false;
    puts("Displays:");
    survey_run(&(struct survey){&wish, DRM_DIR_NAME, print_output, &best});
    if (best.verdict == VERDICT_NOTHING) {
        puts("  none in " DRM_DIR_NAME);
    }
}
