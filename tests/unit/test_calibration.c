/* Working out the matrix from four taps. */
#include "kiosk/calibration.h"
#include "tests/unit/unit.h"

/* A panel that is swapped and mirrored, and uses only `span` of the range that it claims. */
static struct vec felt(struct vec place, fix span)
{
    return (struct vec){fix_mul(FIX_ONE - place.y, span), fix_mul(place.x, span)};
}

static void tap_targets(struct vec taps[CALIBRATION_TARGETS], fix span)
{
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        taps[i] = felt(calibration_target(i), span);
    }
}

static fix apply_row(const fix *row, struct vec at)
{
    return fix_mul(row[0], at.x) + fix_mul(row[1], at.y) + row[2];
}

TEST(a_panel_is_put_right_however_little_of_its_range_it_uses)
{
    const fix spans[] = {FIX_ONE, FIX_RATIO(1, 5), FIX_RATIO(800, 65535)};
    const struct vec place = {FIX_RATIO(95, 100), FIX_RATIO(30, 100)};
    const fix slack = FIX_RATIO(1, 200);
    for (int i = 0; i < COUNT_OF(spans); i++) {
        struct vec taps[CALIBRATION_TARGETS];
        struct calibration matrix;
        tap_targets(taps, spans[i]);
        assert_true(calibration_solve(taps, 0, &matrix));
        struct vec at = felt(place, spans[i]);
        assert_between(apply_row(matrix.term, at) - place.x, -slack, slack);
        assert_between(apply_row(matrix.term + 3, at) - place.y, -slack, slack);
    }
}

TEST(a_slip_is_refused)
{
    struct vec taps[CALIBRATION_TARGETS];
    struct calibration matrix;
    tap_targets(taps, FIX_ONE);
    taps[2].x += FIX_RATIO(1, 6);
    assert_false(calibration_solve(taps, 0, &matrix));
}

TEST(a_panel_with_a_dead_axis_is_refused)
{
    struct vec taps[CALIBRATION_TARGETS];
    struct calibration matrix;
    tap_targets(taps, FIX_ONE);
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        taps[i].y = FIX_ONE / 2;
    }
    assert_false(calibration_solve(taps, 0, &matrix));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panel_is_put_right_however_little_of_its_range_it_uses),
        cmocka_unit_test(a_slip_is_refused),
        cmocka_unit_test(a_panel_with_a_dead_axis_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
