if HAVE_DRM
libarcade_a_SOURCES += \
	backends/evdev/classify.c backends/evdev/classify.h \
	backends/evdev/contact.h \
	backends/evdev/device.c backends/evdev/device.h \
	backends/evdev/inputs.c backends/evdev/inputs.h \
	backends/evdev/keyboard.c backends/evdev/keyboard.h \
	backends/evdev/node.c backends/evdev/node.h \
	backends/evdev/pad.c backends/evdev/pad.h \
	backends/evdev/pad_layout.c backends/evdev/pad_layout.h \
	backends/evdev/report.h \
	backends/evdev/touch.c backends/evdev/touch.h \
	backends/evdev/touch_anonymous.c backends/evdev/touch_anonymous.h \
	backends/evdev/touch_single.c backends/evdev/touch_single.h

UNIT_TESTS += tests/unit/test_calibration tests/unit/test_input_devices tests/unit/test_pads \
	tests/unit/test_buttons tests/unit/test_touch
endif

EXTRA_DIST += tests/fuzz/fuzz_touch.c
