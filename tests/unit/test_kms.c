/* The DRM screen against a stand-in for libdrm, with the cards of Pis that QEMU cannot imitate.
 * A card is a file that holds its index in `cards`, and that also serves as its memory. */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "backends/drm/kms.h"
#include "backends/drm/outputs.h"
#include "tests/unit/unit.h"

#define PANEL ((struct size){480, 320})
#define PAGE_BYTES 65536
#define BUFFER_BYTES (1 << 20)

enum object {
    CRTC = 1,
    OVERLAY,
    PRIMARY,
    FIRST_CONNECTOR,
};

enum property_id {
    TYPE = 1,
    ROTATION,
    FB_ID,
    FB_DAMAGE_CLIPS,
};

enum card_index {
    V3D,
    VC4,
    RP1_DSI,
    SPI_PANEL,
    CARD_COUNT
};

static struct fake_card {
    uint32_t type;
    int connectors;
    bool plugged[2];
} cards[CARD_COUNT];

static struct fake_kernel {
    bool atomic;
    uint64_t rotation;
    uint32_t buffers;
    int flips, commits;
    struct drm_mode_rect blob, damage;
} kernel;

static char folder[sizeof "/tmp/ttycade-cards-XXXXXX"];

static void *copy_of(const void *bytes, size_t size)
{
    return memcpy(malloc(size), bytes, size);
}

#define NEW(type, ...) ((type *)copy_of((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})))

static const struct fake_card *card_of(int fd)
{
    uint8_t index = 0;
    assert_int_equal(pread(fd, &index, 1, 0), 1);
    return &cards[index];
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter) */

int drmIsMaster(int fd)
{
    return true;
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    kernel.atomic |= capability == DRM_CLIENT_CAP_ATOMIC;
    return 0;
}

drmModeRes *drmModeGetResources(int fd)
{
    return NEW(drmModeRes, {.count_crtcs = 1,
                            .crtcs = NEW(uint32_t, CRTC),
                            .count_connectors = card_of(fd)->connectors,
                            .connectors = NEW(uint32_t, FIRST_CONNECTOR, FIRST_CONNECTOR + 1)});
}

drmModeConnector *drmModeGetConnector(int fd, uint32_t id)
{
    bool plugged = card_of(fd)->plugged[id - FIRST_CONNECTOR];
    return NEW(drmModeConnector,
               {.connector_type = card_of(fd)->type,
                .connector_type_id = id - FIRST_CONNECTOR + 1,
                .connection = plugged ? DRM_MODE_CONNECTED : DRM_MODE_DISCONNECTED,
                .count_modes = plugged,
                .modes = NEW(drmModeModeInfo, {.hdisplay = PANEL.w, .vdisplay = PANEL.h})});
}

drmModeConnector *drmModeGetConnectorCurrent(int fd, uint32_t id)
{
    return drmModeGetConnector(fd, id);
}

drmModeEncoder *drmModeGetEncoder(int fd, uint32_t id)
{
    return NEW(drmModeEncoder, {.crtc_id = CRTC});
}

drmModeCrtc *drmModeGetCrtc(int fd, uint32_t id)
{
    return NEW(drmModeCrtc, {.crtc_id = CRTC, .mode_valid = true});
}

drmModePlaneRes *drmModeGetPlaneResources(int fd)
{
    return NEW(drmModePlaneRes, {.count_planes = 2, .planes = NEW(uint32_t, OVERLAY, PRIMARY)});
}

drmModePlane *drmModeGetPlane(int fd, uint32_t id)
{
    return NEW(drmModePlane, {.plane_id = id, .possible_crtcs = 1});
}

/* The last two are hidden from programs that have not asked for the atomic interface. */
drmModeObjectProperties *drmModeObjectGetProperties(int fd, uint32_t id, uint32_t type)
{
    uint64_t kind = id == PRIMARY ? DRM_PLANE_TYPE_PRIMARY : DRM_PLANE_TYPE_OVERLAY;
    uint32_t count = kernel.atomic ? FB_DAMAGE_CLIPS : ROTATION;
    return NEW(drmModeObjectProperties,
               {.count_props = type == DRM_MODE_OBJECT_PLANE ? count : 0,
                .props = NEW(uint32_t, TYPE, ROTATION, FB_ID, FB_DAMAGE_CLIPS),
                .prop_values = NEW(uint64_t, kind, kernel.rotation, 0, 0)});
}

drmModePropertyRes *drmModeGetProperty(int fd, uint32_t id)
{
    static const char *const names[] = {"", "type", "rotation", "FB_ID", "FB_DAMAGE_CLIPS"};
    drmModePropertyRes *property = NEW(drmModePropertyRes, {.prop_id = id});
    snprintf(property->name, sizeof property->name, "%s", names[id]);
    return property;
}

int drmModeObjectSetProperty(int fd, uint32_t id, uint32_t type, uint32_t property, uint64_t value)
{
    assert_true(id == PRIMARY && property == ROTATION);
    kernel.rotation = value;
    return 0;
}

int drmModeCreateDumbBuffer(int fd, uint32_t width, uint32_t height, uint32_t bits, uint32_t flags,
                            uint32_t *handle, uint32_t *pitch, uint64_t *size)
{
    *handle = ++kernel.buffers;
    *pitch = width * bits / 8;
    *size = BUFFER_BYTES;
    return 0;
}

int drmModeAddFB(int fd, uint32_t width, uint32_t height, uint8_t depth, uint8_t bits,
                 uint32_t pitch, uint32_t handle, uint32_t *id)
{
    *id = handle;
    return 0;
}

int drmModeMapDumbBuffer(int fd, uint32_t handle, uint64_t *offset)
{
    *offset = PAGE_BYTES + (uint64_t)(handle - 1) * BUFFER_BYTES;
    return ftruncate(fd, (off_t)*offset + BUFFER_BYTES);
}

int drmModeSetCrtc(int fd, uint32_t crtc, uint32_t buffer, uint32_t x, uint32_t y,
                   uint32_t *connectors, int count, drmModeModeInfo *mode)
{
    return 0;
}

int drmModePageFlip(int fd, uint32_t crtc, uint32_t buffer, uint32_t flags, void *data)
{
    kernel.flips++;
    return 0;
}

int drmModeCreatePropertyBlob(int fd, const void *data, size_t size, uint32_t *id)
{
    assert_int_equal(size, sizeof kernel.blob);
    memcpy(&kernel.blob, data, size);
    *id = 1;
    return 0;
}

int drmModeAtomicAddProperty(drmModeAtomicReq *request, uint32_t id, uint32_t property,
                             uint64_t value)
{
    if (id == PRIMARY && property == FB_DAMAGE_CLIPS) {
        kernel.damage = kernel.blob;
    }
    return 1;
}

int drmModeAtomicCommit(int fd, drmModeAtomicReq *request, uint32_t flags, void *data)
{
    assert_int_equal(flags, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT);
    kernel.commits++;
    return 0;
}

/* NOLINTEND(misc-unused-parameters,readability-non-const-parameter) */
#pragma GCC diagnostic pop
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static const char *path_of(int number)
{
    static char path[sizeof folder + sizeof "/card-2147483648"];
    snprintf(path, sizeof path, "%s/card%d", folder, number);
    return path;
}

static void add_card(int number, enum card_index index)
{
    FILE *card = fopen(path_of(number), "w");
    assert_non_null(card);
    fputc((int)index, card);
    fclose(card);
}

static int boot(void **state)
{
    (void)state;
    kernel = (struct fake_kernel){.rotation = DRM_MODE_ROTATE_0};
    cards[VC4] = (struct fake_card){DRM_MODE_CONNECTOR_HDMIA, 2, {false, true}};
    cards[RP1_DSI] = (struct fake_card){DRM_MODE_CONNECTOR_DSI, 1, {true}};
    cards[SPI_PANEL] = (struct fake_card){DRM_MODE_CONNECTOR_SPI, 1, {true}};
    snprintf(folder, sizeof folder, "/tmp/ttycade-cards-XXXXXX");
    return mkdtemp(folder) == NULL;
}

static int halt(void **state)
{
    (void)state;
    for (int number = 0; number < CARD_COUNT; number++) {
        unlink(path_of(number));
    }
    return rmdir(folder);
}

static struct output best(const char *name, const struct screen *held)
{
    return outputs_best(folder, &(struct screen_wish){.name = name, .held = held});
}

static struct screen *take_best(void)
{
    struct output output = best(NULL, NULL);
    struct screen_refusal refusal;
    assert_int_equal(output.verdict, VERDICT_USABLE);
    struct screen *screen = kms_screens.take(&output.offer, &refusal);
    assert_non_null(screen);
    return screen;
}

/* Shows black with a white dot, or with none, and lets the flip end. */
static void show(struct screen *screen, struct pixel_canvas *canvas, bool dot)
{
    canvas->pixels[100 * PANEL.w + 200] = dot ? COLOUR_WHITE : COLOUR_BLACK;
    assert_true(kms_screens.show(screen, canvas));
    screen->flipping = false;
}

TEST(a_card_number_that_no_longer_fits_gives_way_to_the_connector)
{
    static const struct {
        const char *name;
        const char *found; /* NULL for none */
    } wishes[] = {
        {.name = NULL, .found = "card1-DSI-1"},
        {.name = "HDMI-A-2", .found = "card2-HDMI-A-2"},
        {.name = "card2-HDMI-A-2", .found = "card2-HDMI-A-2"},
        {.name = "card1-hdmi-a-2", .found = "card2-HDMI-A-2"},
        {.name = "card7-DSI-1", .found = "card1-DSI-1"},
        {.name = "card2", .found = "card2-HDMI-A-2"},
        {.name = "card0"},
        {.name = "card2-HDMI-A-1"},
        {.name = "A-2"},
    };
    add_card(0, V3D);
    add_card(1, RP1_DSI);
    add_card(2, VC4);
    for (int i = 0; i < COUNT_OF(wishes); i++) {
        struct output output = best(wishes[i].name, NULL);
        assert_int_equal(output.verdict == VERDICT_USABLE, wishes[i].found != NULL);
        if (wishes[i].found != NULL) {
            assert_string_equal(output.name, wishes[i].found);
        }
    }
}

TEST(a_late_panel_is_better_than_hdmi_but_a_second_monitor_is_not)
{
    add_card(0, V3D);
    add_card(1, VC4);
    struct screen *screen = take_best();
    assert_int_equal(screen->offer.hdmi_port, 2);
    assert_false(screen->offer.built_in);

    cards[VC4].plugged[0] = true;
    assert_string_equal(best(NULL, screen).offer.name, "HDMI-A-2");
    add_card(2, RP1_DSI);
    struct screen_offer offer = best(NULL, screen).offer;
    assert_string_equal(offer.name, "DSI-1");
    assert_true(offer.built_in && offer.hdmi_port == 0);
    kms_screens.give_back(screen);
}

TEST(the_consoles_turn_is_undone_and_put_back)
{
    kernel.rotation = DRM_MODE_ROTATE_180;
    add_card(0, VC4);
    struct screen *screen = take_best();
    assert_int_equal(kernel.rotation, DRM_MODE_ROTATE_0);
    kms_screens.give_back(screen);
    assert_int_equal(kernel.rotation, DRM_MODE_ROTATE_180);
}

TEST(an_spi_panel_is_sent_only_what_changed)
{
    struct pixel_canvas canvas;
    assert_true(pixel_canvas_init(&canvas, PANEL, SCALE_FIT));
    add_card(0, SPI_PANEL);
    struct screen *screen = take_best();
    show(screen, &canvas, false);
    assert_true(kernel.damage.x2 == PANEL.w && kernel.damage.y2 == PANEL.h);

    /* Each of two buffers would see no change in something that blinks. */
    for (int frame = 1; frame <= 4; frame++) {
        kernel.damage = (struct drm_mode_rect){0};
        show(screen, &canvas, frame % 2 == 1);
        assert_true(kernel.damage.y1 == 100 && kernel.damage.y2 == 101);
        assert_between(kernel.damage.x1, 185, 200);
        assert_between(kernel.damage.x2, 201, 216);
    }
    show(screen, &canvas, false);
    assert_true(kernel.commits == 5 && kernel.flips == 0);
    kms_screens.give_back(screen);
    pixel_canvas_free(&canvas);
}

TEST(a_display_that_scans_out_keeps_two_buffers)
{
    struct pixel_canvas canvas;
    assert_true(pixel_canvas_init(&canvas, PANEL, SCALE_FIT));
    add_card(0, VC4);
    struct screen *screen = take_best();
    show(screen, &canvas, true);
    assert_true(kernel.buffers == 2 && kernel.flips == 1 && kernel.commits == 0);
    kms_screens.give_back(screen);
    pixel_canvas_free(&canvas);
}

#define ON_A_PI(test) cmocka_unit_test_setup_teardown(test, boot, halt)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PI(a_card_number_that_no_longer_fits_gives_way_to_the_connector),
        ON_A_PI(a_late_panel_is_better_than_hdmi_but_a_second_monitor_is_not),
        ON_A_PI(the_consoles_turn_is_undone_and_put_back),
        ON_A_PI(an_spi_panel_is_sent_only_what_changed),
        ON_A_PI(a_display_that_scans_out_keeps_two_buffers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
