#include "backends/drm/kms.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "backends/drm/buffer.h"
#include "backends/drm/modes.h"
#include "backends/drm/outputs.h"
#include "backends/drm/plane.h"
#include "system/clock.h"

#define RGB565_DEPTH 16
/* A flip is reported as the blank begins, but with the time at which it will end. */
#define LONGEST_BLANK 4000

struct kms {
    struct screen screen;
    drmModeModeInfo mode;
    drmModeCrtc *before; /* our CRTC as we found it */
    struct drm_plane plane;
    struct buffer buffers[2];
    int front;
};

/* The one that drives the connector now, or else an idle one that could, or else any that could. */
static drmModeCrtc *find_crtc(int fd, uint32_t connector_id)
{
    drmModeRes *resources = drmModeGetResources(fd);
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, connector_id);
    drmModeEncoder *encoder = connector ? drmModeGetEncoder(fd, connector->encoder_id) : NULL;
    drmModeCrtc *crtc = encoder ? drmModeGetCrtc(fd, encoder->crtc_id) : NULL;
    if (crtc == NULL && connector != NULL && resources != NULL) {
        uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
        for (int i = 0; i < resources->count_crtcs && (crtc == NULL || crtc->mode_valid); i++) {
            if (possible >> i & 1) {
                drmModeFreeCrtc(crtc);
                crtc = drmModeGetCrtc(fd, resources->crtcs[i]);
            }
        }
    }
    drmModeFreeEncoder(encoder);
    drmModeFreeConnector(connector);
    drmModeFreeResources(resources);
    return crtc;
}

/* A display that is sent its picture shows nothing that we write until we say so. With one
 * buffer, what changed in it is also what the display lacks. */
static int count_buffers(const struct kms *kms)
{
    return kms->plane.damage_property != 0 ? 1 : COUNT_OF(kms->buffers);
}

/* Leaves the mode as it was if the connector no longer has one of our size. */
static void choose_mode(struct kms *kms, const drmModeConnector *connector)
{
    const drmModeModeInfo *mode =
        connector == NULL ? NULL : modes_choose(connector, kms->screen.offer.size);
    if (mode != NULL) {
        kms->mode = *mode;
    }
}

static bool set_mode(struct kms *kms)
{
    return drmModeSetCrtc(kms->screen.fd, kms->before->crtc_id, kms->buffers[kms->front].id, 0, 0,
                          &kms->screen.offer.connector, 1, &kms->mode) == 0;
}

static void destroy_buffers(struct kms *kms)
{
    for (int i = 0; i < COUNT_OF(kms->buffers); i++) {
        buffer_destroy(&kms->buffers[i], kms->screen.fd);
    }
}

static bool light_up_in(struct kms *kms, enum pixel_format format)
{
    destroy_buffers(kms);
    for (int i = 0; i < count_buffers(kms); i++) {
        if (!buffer_create(&kms->buffers[i], kms->screen.fd, kms->screen.offer.size, format)) {
            return false;
        }
    }
    return set_mode(kms);
}

static bool light_up(struct kms *kms)
{
    int fd = kms->screen.fd;
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, kms->screen.offer.connector);
    choose_mode(kms, connector);
    kms->plane =
        plane_take(fd, kms->before->crtc_id, connector != NULL && connector_is_slow(connector));
    drmModeFreeConnector(connector);

    /* A driver that prefers 16 bits would convert anything else, if it took it at all. */
    uint64_t depth = 0;
    drmGetCap(fd, DRM_CAP_DUMB_PREFERRED_DEPTH, &depth);
    bool shallow = depth == RGB565_DEPTH;
    return light_up_in(kms, shallow ? PIXELS_RGB565 : PIXELS_XRGB8888) ||
           light_up_in(kms, shallow ? PIXELS_XRGB8888 : PIXELS_RGB565);
}

/* The kernel restores the console only when the last user closes the card, which may not be us. */
static void rescue(struct screen *screen)
{
    const struct kms *kms = (struct kms *)screen;
    drmModeCrtc *before = kms->before;
    plane_give_back(&kms->plane, screen->fd);
    if (before != NULL && before->mode_valid) {
        drmModeSetCrtc(screen->fd, before->crtc_id, before->buffer_id, before->x, before->y,
                       &screen->offer.connector, 1, &before->mode);
    }
    drmDropMaster(screen->fd);
}

static void give_back(struct screen *screen)
{
    struct kms *kms = (struct kms *)screen;
    if (screen->fd >= 0) {
        rescue(screen);
        destroy_buffers(kms);
        close(screen->fd);
    }
    drmModeFreeCrtc(kms->before);
    free(kms);
}

static void explain(const struct screen_offer *offer, int error, struct screen_refusal *refusal)
{
    refusal->kind = error == EACCES ? REFUSAL_OTHER : REFUSAL_MODE;
    if (error == EACCES) {
        screen_explain_taken(offer->name, &refusal->why);
    } else {
        fail(&refusal->why,
             "the display %s refused %dx%d (%s): try --mode with another from --list-devices",
             offer->name, offer->size.w, offer->size.h, strerror(error));
    }
}

static struct screen *take(const struct screen_offer *offer, struct screen_refusal *refusal)
{
    struct kms *kms = calloc(1, sizeof *kms);
    if (kms == NULL) {
        explain(offer, ENOMEM, refusal);
        return NULL;
    }
    int fd = open(offer->path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    kms->screen = (struct screen){.offer = *offer, .fd = fd};
    kms->before = fd < 0 ? NULL : find_crtc(fd, offer->connector);
    if (kms->before == NULL || !light_up(kms)) {
        explain(offer, errno, refusal);
        give_back(&kms->screen);
        return NULL;
    }
    return &kms->screen;
}

static void turn(struct screen *screen, int quarter_turns)
{
    struct kms *kms = (struct kms *)screen;
    for (int i = 0; i < count_buffers(kms); i++) {
        scanout_turn(kms->buffers[i].scanout, quarter_turns);
    }
}

static bool show(struct screen *screen, const struct pixel_canvas *canvas)
{
    struct kms *kms = (struct kms *)screen;
    assert(!screen->flipping);
    kms->front = (kms->front + 1) % count_buffers(kms);
    const struct buffer *buffer = &kms->buffers[kms->front];
    struct rect damage = scanout_update(buffer->scanout, canvas);
    /* Not the tick's time: after a long hold-up, the flip would seem overdue at once. */
    screen->flip_began = clock_now();
    if (kms->plane.damage_property == 0) {
        screen->flipping = drmModePageFlip(screen->fd, kms->before->crtc_id, buffer->id,
                                           DRM_MODE_PAGE_FLIP_EVENT, NULL) == 0;
    } else if (rect_is_empty(damage)) {
        return true;
    } else {
        screen->flipping = plane_send(&kms->plane, screen->fd, buffer->id, damage);
    }
    /* Where flips are refused, a modeset does the same and waits for it. */
    return screen->flipping || set_mode(kms);
}

static bool read_flip(struct screen *screen, microseconds now, struct event_queue *queue)
{
    /* The end of a flip is the only event that we ask for, and only one at a time. */
    struct drm_event_vblank flip;
    ssize_t count = read(screen->fd, &flip, sizeof flip);
    if (count != sizeof flip) {
        return count < 0 && errno == EAGAIN;
    }
    screen->flipping = false;
    /* Drivers with no real vertical blank count none, and give a stale time or none. */
    microseconds time = (microseconds)flip.tv_sec * MICROSECONDS_PER_SECOND + flip.tv_usec;
    bool is_real = time >= screen->flip_began && time < now + LONGEST_BLANK;
    event_queue_push(queue, (struct event){.kind = EVENT_VBLANK,
                                           .time = is_real ? time : now,
                                           .code = is_real ? (int)flip.sequence : 0});
    return true;
}

static bool set_power(struct screen *screen, bool on)
{
    struct kms *kms = (struct kms *)screen;
    uint32_t id = screen->offer.connector;
    uint32_t power = property_find(screen->fd, id, DRM_MODE_OBJECT_CONNECTOR, "DPMS").id;
    drmModeConnectorSetProperty(screen->fd, id, power, on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF);
    if (!on) {
        return true;
    }
    /* It may be another monitor by now, with other timings. */
    drmModeConnector *connector = drmModeGetConnectorCurrent(screen->fd, id);
    choose_mode(kms, connector);
    drmModeFreeConnector(connector);
    return set_mode(kms);
}

static bool is_there(const struct screen *screen)
{
    drmModeConnector *connector = drmModeGetConnectorCurrent(screen->fd, screen->offer.connector);
    bool there = connector != NULL && connector->connection != DRM_MODE_DISCONNECTED;
    drmModeFreeConnector(connector);
    return there;
}

const struct screen_driver kms_screens = {
    .find = outputs_find,
    .take = take,
    .give_back = give_back,
    .rescue = rescue,
    .turn = turn,
    .show = show,
    .read = read_flip,
    .set_power = set_power,
    .is_there = is_there,
};
