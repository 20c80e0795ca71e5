if HAVE_ALSA
libarcade_a_SOURCES += \
	backends/alsa/alsa.c backends/alsa/alsa.h \
	backends/alsa/cards.c backends/alsa/cards.h
UNIT_TESTS += tests/unit/test_alsa
endif
