/* Walks every connector of every card, judging each against the options. */
#ifndef TTYCADE_DRM_SURVEY_H
#define TTYCADE_DRM_SURVEY_H

#include <xf86drmMode.h>

#include "core/backend.h"

#define OUTPUT_NAME_CAPACITY 64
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
    char card[OUTPUT_NAME_CAPACITY];   /* /dev/dri/card1 */
    char name[OUTPUT_NAME_CAPACITY];   /* card1-HDMI-A-1, as in /sys/class/drm */
    char sizes[OUTPUT_SIZES_CAPACITY]; /* on offer, for messages */
    int merit;                         /* among outputs with the same verdict */
    uint32_t connector;
    drmModeModeInfo mode;
    int quarter_turns; /* that make the picture upright, going by how the panel is mounted */
};

struct survey {
    const struct backend_options *options;
    /* Probing is slow and can make a monitor blink. Without this, a connector that the kernel
     * last found empty is left alone. */
    bool probe;
    void (*visit)(const struct output *output, void *context);
    void *context;
};

void survey_run(const struct survey *survey);

/* A property of a connector and its value, or NULL. The caller frees it. */
drmModePropertyRes *connector_property(int fd, uint32_t connector, const char *name,
                                       uint64_t *value);

#endif
