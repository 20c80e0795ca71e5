#include "backends/alsa/cards.h"

#include <alsa/asoundlib.h>
#include <stdbool.h>

#include "core/fixed.h"

/* From the most to the least likely to have a loudspeaker on it. */
enum card_rank {
    RANK_WITH_PICTURE,
    RANK_USB, /* someone plugged it in on purpose */
    RANK_ADD_ON,
    RANK_HEADPHONE_SOCKET,
    RANK_OTHER_HDMI,
};

static bool describe_card(int number, snd_ctl_card_info_t *info, struct sound_card *card)
{
    char name[sizeof "hw:-2147483648"];
    snprintf(name, sizeof name, "hw:%d", number);
    snd_ctl_t *control = NULL;
    if (snd_ctl_open(&control, name, 0) < 0) {
        return false;
    }
    bool known = snd_ctl_card_info(control, info) == 0;
    snd_ctl_close(control);
    snprintf(card->id, sizeof card->id, "%s", snd_ctl_card_info_get_id(info));
    snprintf(card->driver, sizeof card->driver, "%s", snd_ctl_card_info_get_driver(info));
    snprintf(card->name, sizeof card->name, "%s", snd_ctl_card_info_get_name(info));
    return known;
}

struct sound_cards cards_find(void)
{
    struct sound_cards cards = {0};
    snd_ctl_card_info_t *info = NULL;
    if (snd_ctl_card_info_malloc(&info) < 0) {
        return cards;
    }
    int number = -1;
    while (cards.count < MAX_SOUND_CARDS && snd_card_next(&number) == 0 && number >= 0) {
        cards.count += describe_card(number, info, &cards.card[cards.count]);
    }
    snd_ctl_card_info_free(info);
    return cards;
}

int card_hdmi_port(const struct sound_card *card)
{
    static const struct {
        const char *id;
        int port;
    } sockets[] = {
        {.id = "vc4hdmi", .port = 1}, /* up to the Pi 3 */
        {.id = "vc4hdmi0", .port = 1}, {.id = "vc4hdmi1", .port = 2},
        {.id = "b1", .port = 1}, /* through the firmware */
        {.id = "b2", .port = 2},
    };
    for (int i = 0; i < COUNT_OF(sockets); i++) {
        if (strcmp(card->id, sockets[i].id) == 0) {
            return sockets[i].port;
        }
    }
    return 0;
}

static enum card_rank rank_of(const struct sound_card *card, int hdmi_port)
{
    int port = card_hdmi_port(card);
    if (port != 0) {
        return port == hdmi_port ? RANK_WITH_PICTURE : RANK_OTHER_HDMI;
    }
    if (strcmp(card->driver, "USB-Audio") == 0) {
        return RANK_USB;
    }
    return strcmp(card->id, "Headphones") == 0 ? RANK_HEADPHONE_SOCKET : RANK_ADD_ON;
}

void cards_sort(struct sound_cards *cards, int hdmi_port)
{
    const struct sound_cards unsorted = *cards;
    int placed = 0;
    for (enum card_rank rank = RANK_WITH_PICTURE; rank <= RANK_OTHER_HDMI; rank++) {
        for (int i = 0; i < unsorted.count; i++) {
            if (rank_of(&unsorted.card[i], hdmi_port) == rank) {
                cards->card[placed++] = unsorted.card[i];
            }
        }
    }
}
