#include "kiosk/calibration.h"

#include <math.h>

#define MARGIN FIX_RATIO(1, 8)
/* Of the screen. One tap that is four times this far out is enough to exceed it. */
#define WORST_MISS 0.02
/* Taps that cover less than this were all in a line, or in one place. It is tiny, since a driver
 * that was not told its panel's size claims 0..65535 and reports pixels. */
#define LEAST_AREA 4e-5

struct place {
    double x, y;
};

struct vec calibration_target(int index)
{
    bool right = index == 1 || index == 2;
    bool bottom = index >= 2;
    return (struct vec){right ? FIX_ONE - MARGIN : MARGIN, bottom ? FIX_ONE - MARGIN : MARGIN};
}

/* The matrix works on the panel as it is mounted, whichever way the picture is turned. */
static struct place on_panel(struct vec at, int quarter_turns)
{
    for (int turn = 0; turn < quarter_turns; turn++) {
        at = (struct vec){FIX_ONE - at.y, at.x};
    }
    return (struct place){(double)at.x / FIX_ONE, (double)at.y / FIX_ONE};
}

/* Least squares for one row of the matrix: wanted = row[0] x + row[1] y + row[2]. */
static bool fit_row(const struct place *taps, const double *wanted, fix *row)
{
    struct place mean = {0, 0};
    double mean_wanted = 0;
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        mean.x += taps[i].x / CALIBRATION_TARGETS;
        mean.y += taps[i].y / CALIBRATION_TARGETS;
        mean_wanted += wanted[i] / CALIBRATION_TARGETS;
    }
    struct {
        double xx, xy, yy, xw, yw;
    } sum = {0};
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        struct place offset = {taps[i].x - mean.x, taps[i].y - mean.y};
        sum.xx += offset.x * offset.x;
        sum.xy += offset.x * offset.y;
        sum.yy += offset.y * offset.y;
        sum.xw += offset.x * wanted[i];
        sum.yw += offset.y * wanted[i];
    }
    double spread = sum.xx * sum.yy - sum.xy * sum.xy;
    if (spread < LEAST_AREA * LEAST_AREA) {
        return false;
    }
    double across = (sum.xw * sum.yy - sum.yw * sum.xy) / spread;
    double down = (sum.yw * sum.xx - sum.xw * sum.xy) / spread;
    double shift = mean_wanted - across * mean.x - down * mean.y;
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        if (fabs(across * taps[i].x + down * taps[i].y + shift - wanted[i]) > WORST_MISS) {
            return false;
        }
    }
    row[0] = (fix)lround(across * FIX_ONE);
    row[1] = (fix)lround(down * FIX_ONE);
    row[2] = (fix)lround(shift * FIX_ONE);
    return true;
}

bool calibration_solve(const struct vec taps[CALIBRATION_TARGETS], int quarter_turns,
                       struct calibration *result)
{
    struct place felt[CALIBRATION_TARGETS];
    double wanted_x[CALIBRATION_TARGETS];
    double wanted_y[CALIBRATION_TARGETS];
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        struct place target = on_panel(calibration_target(i), quarter_turns);
        felt[i] = on_panel(taps[i], quarter_turns);
        wanted_x[i] = target.x;
        wanted_y[i] = target.y;
    }
    return fit_row(felt, wanted_x, result->term) &&
           fit_row(felt, wanted_y, result->term + CALIBRATION_TERMS / 2);
}
