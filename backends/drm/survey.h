/* Walks every connector of every card, judging each against a wish. */
#ifndef TTYCADE_DRM_SURVEY_H
#define TTYCADE_DRM_SURVEY_H

#include <xf86drmMode.h>

#include "backends/station/screen.h"

#define OUTPUT_SIZES_CAPACITY 320

/* From the least to the most worth telling about. */
enum verdict {
    VERDICT_NOTHING,
    VERDICT_NOT_ASKED_FOR,
    VERDICT_NO_OUTPUTS,
    VERDICT_CANNOT_OPEN,
    VERDICT_DISCONNECTED,
    VERDICT_NO_PERMISSION,
    VERDICT_NO_SUCH_MODE,
    VERDICT_TAKEN,
    VERDICT_USABLE,
};

/* A connector, or a card whose connectors cannot be seen. */
struct output {
    enum verdict verdict;
    int error;                         /* errno, if the card cannot be opened */
    char name[SCREEN_NAME_CAPACITY];   /* card1-HDMI-A-1, as in /sys/class/drm */
    char sizes[OUTPUT_SIZES_CAPACITY]; /* on offer, for messages */
    int merit;                         /* among outputs with the same verdict */
    unsigned hertz;
    struct screen_offer offer;
};

struct survey {
    const struct screen_wish *wish;
    const char *folder; /* of the cards */
    void (*visit)(const struct output *output, void *context);
    void *context;
};

void survey_run(const struct survey *survey);

#endif
