/* Tunes and effects are the same thing, a few tracks of notes, except that a tune loops.
 * build-aux/sound.awk makes these tables from data/sound/, as docs/sound.md describes. */
#ifndef TTYCADE_SOUND_PIECE_H
#define TTYCADE_SOUND_PIECE_H

#include <stdbool.h>
#include <stdint.h>

#define MAX_TRACKS 7
#define MAX_CHORD 4

enum waveform {
    WAVE_PULSE,
    WAVE_TRIANGLE,
    WAVE_NOISE,
};

/* Times are in milliseconds, and levels in per cent. */
struct instrument {
    enum waveform wave;
    int volume;
    int attack, decay, sustain, release; /* decay and release are the times to fall by 20 dB */
    int duty, sweep;                     /* a pulse's width, and how far that wanders */
    int bend, settle;      /* a note starts `bend` semitones off, and is nearly home by `settle` */
    int slide;             /* semitones a second */
    int vibrato, rate;     /* cents, and hertz */
    int arpeggio;          /* the time on each note of a chord */
    int lowpass, highpass; /* hertz, or 0 */
};

struct note {
    uint16_t start; /* in steps */
    uint8_t length;
    uint8_t instrument; /* in `instruments` */
    uint8_t pitch;      /* in semitones; middle C is 60 */
    bool glide;         /* bends the note before into this one */
    uint8_t chord_size;
    uint8_t chord[MAX_CHORD]; /* semitones above `pitch` */
};

struct track {
    const struct note *notes; /* in order */
    int count;
    int volume;
    int delay; /* in steps: an echo is a late, quiet copy of a track */
};

struct piece {
    const char *name;
    bool loops;
    bool solo; /* a fanfare: the tune, which may be in another key, drops back for it */
    int step_microseconds;
    int swing; /* the per cent that the first half of each beat takes from the second */
    int steps;
    int track_count;
    struct track tracks[MAX_TRACKS];
};

extern const struct instrument instruments[];
extern const struct piece pieces[];
extern const int piece_count;

/* NULL if there is none of that name, or no name. A tune and an effect may share one. */
const struct piece *piece_find_tune(const char *name);
const struct piece *piece_find_effect(const char *name);

#endif
