#include "backends/drm/survey.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xf86drm.h>

#include "backends/drm/modes.h"

drmModePropertyRes *connector_property(int fd, uint32_t connector, const char *name,
                                       uint64_t *value)
{
    drmModeObjectProperties *all =
        drmModeObjectGetProperties(fd, connector, DRM_MODE_OBJECT_CONNECTOR);
    drmModePropertyRes *found = NULL;
    for (uint32_t i = 0; all != NULL && i < all->count_props && found == NULL; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);
        if (property != NULL && strcmp(property->name, name) == 0) {
            found = property;
            *value = all->prop_values[i];
        } else {
            drmModeFreeProperty(property);
        }
    }
    drmModeFreeObjectProperties(all);
    return found;
}

static int mounting_turns(int fd, uint32_t connector)
{
    static const char *const by_turns[] = {"Normal", "Right Side Up", "Upside Down",
                                           "Left Side Up"};
    uint64_t value = 0;
    drmModePropertyRes *property = connector_property(fd, connector, "panel orientation", &value);
    int found = 0;
    for (int i = 0; property != NULL && i < property->count_enums; i++) {
        for (int turns = 0; turns < COUNT_OF(by_turns); turns++) {
            if (property->enums[i].value == value &&
                strcmp(property->enums[i].name, by_turns[turns]) == 0) {
                found = turns;
            }
        }
    }
    drmModeFreeProperty(property);
    return found;
}

/* The kernel lists the modes of one size together. */
static void list_sizes(const drmModeConnector *connector, char *text, size_t room)
{
    const size_t longest = sizeof " 65535x65535";
    size_t used = 0;
    struct size last = {0};
    for (int i = 0; i < connector->count_modes && used + longest <= room; i++) {
        struct size size = mode_size(&connector->modes[i]);
        if (size.w != last.w || size.h != last.h) {
            used += (size_t)snprintf(text + used, longest, " %dx%d", size.w, size.h);
        }
        last = size;
    }
}

/* A built-in panel is where the touchscreen is. Composite video cannot tell if it is plugged in. */
static int merit_of(const drmModeConnector *connector)
{
    uint32_t type = connector->connector_type;
    if (connector->connection != DRM_MODE_CONNECTED || type == DRM_MODE_CONNECTOR_Composite ||
        type == DRM_MODE_CONNECTOR_SVIDEO || type == DRM_MODE_CONNECTOR_TV) {
        return 0;
    }
    return connector_is_built_in(connector) ? 2 : 1;
}

/* `wanted` is a card's path, card1, HDMI-A-1 or card1-HDMI-A-1. */
static bool is_asked_for(const char *wanted, const struct output *output)
{
    if (wanted == NULL) {
        return true;
    }
    struct stat asked;
    struct stat card;
    if (wanted[0] == '/') {
        return stat(wanted, &asked) == 0 && stat(output->card, &card) == 0 &&
               asked.st_rdev == card.st_rdev;
    }
    const char *dash = strchr(output->name, '-');
    return strcasecmp(wanted, output->name) == 0 ||
           strcasecmp(wanted, basename(output->card)) == 0 ||
           (dash != NULL && strcasecmp(wanted, dash + 1) == 0);
}

static enum verdict judge(const struct survey *survey, int fd, const drmModeConnector *connector,
                          struct output *output)
{
    if (!is_asked_for(survey->options->display, output)) {
        return VERDICT_NOT_ASKED_FOR;
    }
    if (connector->connection == DRM_MODE_DISCONNECTED || connector->count_modes == 0) {
        return VERDICT_DISCONNECTED;
    }
    const drmModeModeInfo *mode = modes_choose(connector, survey->options->mode);
    if (mode == NULL) {
        return VERDICT_NO_SUCH_MODE;
    }
    output->mode = *mode;
    /* Whoever opens a card becomes its master, unless it has one. */
    return drmIsMaster(fd) ? VERDICT_USABLE : VERDICT_TAKEN;
}

static void survey_connector(const struct survey *survey, int fd, struct output output)
{
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, output.connector);
    if (connector != NULL && (survey->probe || connector->connection != DRM_MODE_DISCONNECTED)) {
        drmModeFreeConnector(connector);
        connector = drmModeGetConnector(fd, output.connector);
    }
    if (connector == NULL) {
        return;
    }
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    size_t used = strlen(output.name);
    snprintf(output.name + used, sizeof output.name - used, "-%s-%u", type ? type : "Unknown",
             connector->connector_type_id);
    list_sizes(connector, output.sizes, sizeof output.sizes);
    output.merit = merit_of(connector);
    output.quarter_turns = mounting_turns(fd, output.connector);
    output.verdict = judge(survey, fd, connector, &output);
    drmModeFreeConnector(connector);
    survey->visit(&output, survey->context);
}

static void survey_card(const struct survey *survey, const char *path)
{
    struct output output = {0};
    snprintf(output.card, sizeof output.card, "%s", path);
    snprintf(output.name, sizeof output.name, "%s", basename(path));
    int fd = open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0) {
        output.error = errno;
        output.verdict = errno == EACCES ? VERDICT_NO_PERMISSION : VERDICT_CANNOT_OPEN;
        survey->visit(&output, survey->context);
        return;
    }
    drmModeRes *resources = drmModeGetResources(fd);
    int count = resources == NULL ? 0 : resources->count_connectors;
    for (int i = 0; i < count; i++) {
        output.connector = resources->connectors[i];
        survey_connector(survey, fd, output);
    }
    if (count == 0) {
        bool asked_for = is_asked_for(survey->options->display, &output);
        output.verdict = asked_for ? VERDICT_NO_OUTPUTS : VERDICT_NOT_ASKED_FOR;
        survey->visit(&output, survey->context);
    }
    drmModeFreeResources(resources);
    close(fd);
}

void survey_run(const struct survey *survey)
{
    glob_t cards = {0};
    glob(DRM_DIR_NAME "/" DRM_PRIMARY_MINOR_NAME "[0-9]*", 0, NULL, &cards);
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        survey_card(survey, cards.gl_pathv[i]);
    }
    globfree(&cards);
}
