/* Which parts of a canvas's rows or columns have changed since they were last compared. */
#ifndef TTYCADE_RASTER_CHANGES_H
#define TTYCADE_RASTER_CHANGES_H

#include "backends/raster/projection.h"

/* Changes are found in blocks of this many pixels. Doubled, they fill a cache line. */
#define CHANGE_BLOCK 8

struct changes {
    struct size dots;
    uint8_t *seen;      /* the canvas as it was */
    uint8_t *in_bands;  /* for each band of CHANGE_BLOCK rows, not 0 in each column that differs */
    uint8_t *in_any;    /* likewise, for all bands together */
    int *edges;         /* of the spans in one row */
    struct span *spans; /* the latest answer, in order */
};

/* For any canvas that fits this screen, either way up. */
bool changes_init(struct changes *changes, struct size screen);
void changes_free(struct changes *changes);
/* All of a canvas of this size will count as changed. */
void changes_reset(struct changes *changes, struct size dots);

/* These return the number of `spans`. */
int changes_in_row(struct changes *changes, const uint8_t *pixels, int y);
/* Reading down a column is slow, so all of them are compared first, row by row. */
void changes_compare_columns(struct changes *changes, const uint8_t *pixels);
int changes_in_column(struct changes *changes, int x);

#endif
