/* The machine's sound cards, by names that stay the same when their numbers change. */
#ifndef TTYCADE_ALSA_CARDS_H
#define TTYCADE_ALSA_CARDS_H

#define MAX_SOUND_CARDS 8

struct sound_card {
    char id[16];     /* vc4hdmi0 */
    char driver[16]; /* USB-Audio */
    char name[32];
};

struct sound_cards {
    struct sound_card card[MAX_SOUND_CARDS];
    int count;
};

/* In the order of their numbers. Those that we have no permission for cannot be seen. */
struct sound_cards cards_find(void);
/* Puts first the one that is most likely to be heard by someone who looks at the picture. */
void cards_sort(struct sound_cards *cards, int hdmi_port);
/* The HDMI socket that it plays through, from 1; or 0. */
int card_hdmi_port(const struct sound_card *card);

#endif
