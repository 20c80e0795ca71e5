/* For composers: writes one tune or effect as raw samples. `make audition` builds it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sound/mixer.h"

static int usage(void)
{
    fputs("Usage: audition KIND NAME | aplay -f cd\nThere are:\n", stderr);
    for (int i = 0; i < piece_count; i++) {
        fprintf(stderr, "  %s %s\n", pieces[i].loops ? "tune" : "effect", pieces[i].name);
    }
    return 2;
}

static const struct piece *find(const char *kind, const char *name)
{
    if (strcmp(kind, "tune") == 0) {
        return piece_find_tune(name);
    }
    return strcmp(kind, "effect") == 0 ? piece_find_effect(name) : NULL;
}

int main(int argc, char **argv)
{
    static struct mixer mixer;
    const struct piece *piece = argc == 3 ? find(argv[1], argv[2]) : NULL;

    if (!piece || isatty(STDOUT_FILENO)) {
        return usage();
    }
    mixer_set(&mixer, (struct sound_wish){.music = piece->loops ? piece->name : NULL,
                                          .music_volume = 100,
                                          .effects_volume = 100});
    mixer_play(&mixer,
               (struct cue){.name = piece->loops ? NULL : piece->name, .strength = FULL_STRENGTH});
    while (piece->loops ? mixer.music.step <= piece->steps : mixer_effects_sounding(&mixer)) {
        int16_t samples[BLOCK_SAMPLES * CHANNELS];
        mixer_render(&mixer, samples, BLOCK_SAMPLES);
        if (fwrite(samples, sizeof samples, 1, stdout) != 1) {
            return EXIT_FAILURE;
        }
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
