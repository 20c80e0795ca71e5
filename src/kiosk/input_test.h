/* --test-input: draws every finger and names every key and button. */
#ifndef TTYCADE_KIOSK_INPUT_TEST_H
#define TTYCADE_KIOSK_INPUT_TEST_H

#include "arcade/controls/fingers.h"
#include "arcade/ui/ui.h"

void input_test_open(struct ui *ui, const struct fingers *fingers);

#endif
