#include "backends/drm/plane.h"

#include <xf86drm.h>
#include <xf86drmMode.h>

static struct drm_property plane_property(int fd, uint32_t plane, const char *name)
{
    return property_find(fd, plane, DRM_MODE_OBJECT_PLANE, name);
}

static uint32_t mask_of(int fd, uint32_t crtc)
{
    drmModeRes *resources = drmModeGetResources(fd);
    uint32_t mask = 0;
    for (int i = 0; resources != NULL && i < resources->count_crtcs; i++) {
        mask |= (uint32_t)(resources->crtcs[i] == crtc) << i;
    }
    drmModeFreeResources(resources);
    return mask;
}

static uint32_t find_primary(int fd, uint32_t crtc)
{
    uint32_t mask = mask_of(fd, crtc);
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    uint32_t found = 0;
    for (uint32_t i = 0; planes != NULL && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(fd, planes->planes[i]);
        if (plane != NULL && (plane->possible_crtcs & mask) != 0 &&
            (found == 0 || plane->crtc_id == crtc) &&
            plane_property(fd, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY) {
            found = plane->plane_id;
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return found;
}

static void set_rotation(const struct drm_plane *plane, int fd, uint64_t rotation)
{
    if (plane->rotation.id != 0 && plane->rotation.value != DRM_MODE_ROTATE_0) {
        drmModeObjectSetProperty(fd, plane->id, DRM_MODE_OBJECT_PLANE, plane->rotation.id,
                                 rotation);
    }
}

struct drm_plane plane_take(int fd, uint32_t crtc, bool wants_damage)
{
    drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    struct drm_plane plane = {.id = find_primary(fd, crtc)};
    plane.rotation = plane_property(fd, plane.id, "rotation");
    set_rotation(&plane, fd, DRM_MODE_ROTATE_0);
    if (wants_damage && drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0) {
        plane.buffer_property = plane_property(fd, plane.id, "FB_ID").id;
        plane.damage_property = plane_property(fd, plane.id, "FB_DAMAGE_CLIPS").id;
    }
    return plane;
}

void plane_give_back(const struct drm_plane *plane, int fd)
{
    set_rotation(plane, fd, plane->rotation.value);
}

bool plane_send(const struct drm_plane *plane, int fd, uint32_t buffer, struct rect damage)
{
    struct drm_mode_rect clip = {damage.x, damage.y, rect_right(damage), rect_bottom(damage)};
    uint32_t blob = 0;
    if (drmModeCreatePropertyBlob(fd, &clip, sizeof clip, &blob) != 0) {
        return false;
    }
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    bool sent = drmModeAtomicAddProperty(request, plane->id, plane->buffer_property, buffer) > 0 &&
                drmModeAtomicAddProperty(request, plane->id, plane->damage_property, blob) > 0 &&
                drmModeAtomicCommit(fd, request,
                                    DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, NULL) == 0;
    drmModeAtomicFree(request);
    drmModeDestroyPropertyBlob(fd, blob);
    return sent;
}
