if HAVE_NCURSES
libarcade_a_SOURCES += \
	backends/graphics/image.h \
	backends/graphics/kitty.c backends/graphics/kitty.h \
	backends/graphics/pixels.c backends/graphics/pixels.h \
	backends/graphics/placement.c backends/graphics/placement.h \
	backends/graphics/sixel.c backends/graphics/sixel.h
UNIT_TESTS += tests/unit/test_images
endif
