if HAVE_DRM
libarcade_a_SOURCES += \
	backends/station/backlight.c backends/station/backlight.h \
	backends/station/choice.c backends/station/choice.h \
	backends/station/console.c backends/station/console.h \
	backends/station/fullscreen.c backends/station/fullscreen.h \
	backends/station/hotplug.c backends/station/hotplug.h \
	backends/station/screen.c backends/station/screen.h \
	backends/station/station.c backends/station/station.h

UNIT_TESTS += tests/unit/test_panels tests/unit/test_station
endif
