#include "backends/drm/survey.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xf86drm.h>

#include "backends/drm/modes.h"
#include "backends/drm/property.h"

/* What counts towards an output's merit. Each outweighs all those above it. */
enum {
    MERIT_HELD = 1 << 0,
    MERIT_SURELY_CONNECTED = 1 << 1,
    MERIT_BUILT_IN = 1 << 2,
    MERIT_NAMED_EXACTLY = 1 << 3,
};

static int mounting_turns(int fd, uint32_t connector)
{
    static const char *const by_turns[] = {"Normal", "Right Side Up", "Upside Down",
                                           "Left Side Up"};
    struct drm_property orientation =
        property_find(fd, connector, DRM_MODE_OBJECT_CONNECTOR, "panel orientation");
    for (int turns = 0; turns < COUNT_OF(by_turns); turns++) {
        if (strcmp(orientation.meaning, by_turns[turns]) == 0) {
            return turns;
        }
    }
    return 0;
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

static bool holds_card(const struct screen_wish *wish, const char *path)
{
    return wish->held != NULL && strcmp(wish->held->offer.path, path) == 0;
}

/* A built-in panel is where the touchscreen is. Composite video cannot tell if it is plugged in. */
static int merit_of(const struct screen_wish *wish, const drmModeConnector *connector,
                    const struct output *output)
{
    uint32_t type = connector->connector_type;
    bool analogue = type == DRM_MODE_CONNECTOR_Composite || type == DRM_MODE_CONNECTOR_SVIDEO ||
                    type == DRM_MODE_CONNECTOR_TV;
    int merit = 0;
    if (holds_card(wish, output->offer.path) &&
        wish->held->offer.connector == output->offer.connector) {
        merit |= MERIT_HELD;
    }
    if (connector->connection == DRM_MODE_CONNECTED && !analogue) {
        merit |= MERIT_SURELY_CONNECTED | (output->offer.built_in ? MERIT_BUILT_IN : 0);
    }
    if (wish->name != NULL && strcasecmp(wish->name, output->name) == 0) {
        merit |= MERIT_NAMED_EXACTLY;
    }
    return merit;
}

/* `wanted` is a card's path, card1, HDMI-A-1 or card1-HDMI-A-1. In the last, the card's number
 * does not have to fit, as it may have changed since it was written down. */
static bool is_asked_for(const char *wanted, const struct screen_offer *offer)
{
    if (wanted == NULL) {
        return true;
    }
    struct stat asked;
    struct stat card;
    if (wanted[0] == '/') {
        return stat(wanted, &asked) == 0 && stat(offer->path, &card) == 0 &&
               asked.st_rdev == card.st_rdev;
    }
    const char *dash = strchr(wanted, '-');
    if (dash != NULL &&
        strncasecmp(wanted, DRM_PRIMARY_MINOR_NAME, strlen(DRM_PRIMARY_MINOR_NAME)) == 0) {
        wanted = dash + 1;
    }
    return strcasecmp(wanted, offer->name) == 0 || strcasecmp(wanted, basename(offer->path)) == 0;
}

static enum verdict judge(const struct screen_wish *wish, int fd, const drmModeConnector *connector,
                          struct output *output)
{
    if (!is_asked_for(wish->name, &output->offer)) {
        return VERDICT_NOT_ASKED_FOR;
    }
    if (connector->connection == DRM_MODE_DISCONNECTED || connector->count_modes == 0) {
        return VERDICT_DISCONNECTED;
    }
    const drmModeModeInfo *mode = modes_choose(connector, wish->mode);
    if (mode == NULL) {
        return VERDICT_NO_SUCH_MODE;
    }
    output->offer.size = mode_size(mode);
    output->hertz = mode->vrefresh;
    /* Whoever opens a card becomes its master, unless it has one. */
    return drmIsMaster(fd) ? VERDICT_USABLE : VERDICT_TAKEN;
}

/* Unless there was a change, one that was last found empty is left alone, and so is our card. */
static drmModeConnector *get_connector(const struct screen_wish *wish, int fd,
                                       const struct screen_offer *offer)
{
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, offer->connector);
    bool may_be_stale = connector != NULL && connector->connection != DRM_MODE_DISCONNECTED &&
                        !holds_card(wish, offer->path);
    if (wish->probe || may_be_stale) {
        drmModeFreeConnector(connector);
        connector = drmModeGetConnector(fd, offer->connector);
    }
    return connector;
}

static void survey_connector(const struct survey *survey, int fd, struct output output)
{
    struct screen_offer *offer = &output.offer;
    drmModeConnector *connector = get_connector(survey->wish, fd, offer);
    if (connector == NULL) {
        return;
    }
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(offer->name, sizeof offer->name, "%s-%u", type ? type : "Unknown",
             connector->connector_type_id);
    snprintf(output.name, sizeof output.name, "%.15s-%.47s", basename(offer->path), offer->name);
    list_sizes(connector, output.sizes, sizeof output.sizes);
    offer->quarter_turns = mounting_turns(fd, offer->connector);
    offer->built_in = connector_is_built_in(connector);
    if (connector->connector_type == DRM_MODE_CONNECTOR_HDMIA) {
        offer->hdmi_port = (int)connector->connector_type_id;
    }
    output.merit = merit_of(survey->wish, connector, &output);
    output.verdict = judge(survey->wish, fd, connector, &output);
    drmModeFreeConnector(connector);
    survey->visit(&output, survey->context);
}

static void survey_card(const struct survey *survey, const char *path)
{
    struct output output = {0};
    snprintf(output.offer.path, sizeof output.offer.path, "%s", path);
    snprintf(output.name, sizeof output.name, "%s", basename(path));
    /* Opened a second time, our own card would seem to be taken. */
    int fd = holds_card(survey->wish, path) ? fcntl(survey->wish->held->fd, F_DUPFD_CLOEXEC, 0)
                                            : open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0) {
        output.error = errno;
        output.verdict = errno == EACCES ? VERDICT_NO_PERMISSION : VERDICT_CANNOT_OPEN;
        survey->visit(&output, survey->context);
        return;
    }
    drmModeRes *resources = drmModeGetResources(fd);
    int count = resources == NULL ? 0 : resources->count_connectors;
    for (int i = 0; i < count; i++) {
        output.offer.connector = resources->connectors[i];
        survey_connector(survey, fd, output);
    }
    if (count == 0) {
        bool asked_for = is_asked_for(survey->wish->name, &output.offer);
        output.verdict = asked_for ? VERDICT_NO_OUTPUTS : VERDICT_NOT_ASKED_FOR;
        survey->visit(&output, survey->context);
    }
    drmModeFreeResources(resources);
    close(fd);
}

void survey_run(const struct survey *survey)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/" DRM_PRIMARY_MINOR_NAME "[0-9]*", survey->folder);
    glob_t cards = {0};
    glob(pattern, 0, NULL, &cards);
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        survey_card(survey, cards.gl_pathv[i]);
    }
    globfree(&cards);
}
