if HAVE_NCURSES
libarcade_a_SOURCES += \
	backends/ncurses/ascii.c backends/ncurses/ascii.h \
	backends/ncurses/capture.c backends/ncurses/capture.h \
	backends/ncurses/pens.c backends/ncurses/pens.h \
	backends/ncurses/squeeze.c backends/ncurses/squeeze.h \
	backends/ncurses/too_small.c backends/ncurses/too_small.h
UNIT_TESTS += tests/unit/test_squeeze
endif
