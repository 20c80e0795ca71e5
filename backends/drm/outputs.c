#include "backends/drm/outputs.h"

#include <stdio.h>
#include <string.h>

#define JOIN_VIDEO_GROUP "join the video group (sudo usermod -aG video $USER) and log in again"
#define DEGREES_PER_TURN 90

static void keep_best(const struct output *output, void *context)
{
    struct output *best = context;
    if (output->verdict > best->verdict ||
        (output->verdict == best->verdict && output->merit > best->merit)) {
        *best = *output;
    }
}

bool outputs_find(const struct backend_options *options, bool probe, struct output *output,
                  struct failure *failure)
{
    *output = (struct output){.verdict = VERDICT_NOTHING};
    survey_run(&(struct survey){options, probe, keep_best, output});
    return output->verdict == VERDICT_USABLE || output_explain(output, options, failure);
}

bool output_explain(const struct output *output, const struct backend_options *options,
                    struct failure *failure)
{
    switch (output->verdict) {
    case VERDICT_TAKEN:
        return fail(
            failure,
            "another program, probably a desktop, controls the display %s: switch to a text "
            "console (Ctrl-Alt-F3) and start from there, or use --backend ncurses",
            output->name);
    case VERDICT_NO_SUCH_MODE:
        return fail(failure, "the display %s has no %dx%d mode: leave --mode out, or give one of%s",
                    output->name, options->mode.w, options->mode.h, output->sizes);
    case VERDICT_NO_PERMISSION:
        return fail(failure,
                    "no permission to open %s: " JOIN_VIDEO_GROUP ", or use --backend ncurses",
                    output->card);
    case VERDICT_CANNOT_OPEN:
        return fail(failure,
                    "cannot open %s (%s): see whether dmesg says why, or use "
                    "--backend ncurses",
                    output->card, strerror(output->error));
    default:
        break;
    }
    if (options->display != NULL) {
        return fail(failure,
                    "no display is connected to %s: connect one, or give --display a name "
                    "from --list-devices",
                    options->display);
    }
    return fail(failure, "no display found: connect one, or use --backend ncurses. An SPI panel "
                         "needs a DRM driver, which fbtft is not");
}

static void print_usable(const struct output *output, bool is_chosen)
{
    printf("    %s: %dx%d at %u Hz", is_chosen ? "used" : "not used unless --display names it",
           output->mode.hdisplay, output->mode.vdisplay, output->mode.vrefresh);
    if (output->quarter_turns != 0) {
        printf(", mounted to need --rotate %d", output->quarter_turns * DEGREES_PER_TURN);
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
    }
}

void outputs_print_all(const struct backend_options *options)
{
    struct output best;
    struct failure unused;
    outputs_find(options, true, &best, &unused);
    puts("Displays:");
    survey_run(&(struct survey){options, false, print_output, &best});
    if (best.verdict == VERDICT_NOTHING) {
        puts("  none in /dev/dri (an SPI panel needs a DRM driver, which fbtft is not)");
    }
}
