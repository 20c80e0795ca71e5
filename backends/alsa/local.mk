if HAVE_ALSA
libarcade_a_SOURCES += backends/alsa/alsa.c backends/alsa/alsa.h
UNIT_TESTS += tests/unit/test_alsa
endif
