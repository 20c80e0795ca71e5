libarcade_a_SOURCES += \
	backends/raster/block_canvas.c backends/raster/block_canvas.h \
	backends/raster/block_sprites.c
UNIT_TESTS += tests/unit/test_blocks

if HAVE_NCURSES
libarcade_a_SOURCES += \
	backends/ncurses/colours.c backends/ncurses/colours.h \
	backends/ncurses/decoder.c backends/ncurses/decoder.h \
	backends/ncurses/display.c \
	backends/ncurses/keys.c backends/ncurses/keys.h \
	backends/ncurses/link.c backends/ncurses/link.h \
	backends/ncurses/modes.c backends/ncurses/modes.h \
	backends/ncurses/painter.c backends/ncurses/painter.h \
	backends/ncurses/resize.c backends/ncurses/resize.h \
	backends/ncurses/scene.c backends/ncurses/scene.h \
	backends/ncurses/sequence.c backends/ncurses/sequence.h \
	backends/ncurses/connection.c backends/ncurses/connection.h \
	backends/ncurses/slide.c backends/ncurses/slide.h \
	backends/ncurses/source.c \
	backends/ncurses/spool.c backends/ncurses/spool.h \
	backends/ncurses/squeeze.c backends/ncurses/squeeze.h \
	backends/ncurses/terminal.c backends/ncurses/terminal.h
UNIT_TESTS += tests/unit/test_decoder tests/unit/test_link tests/unit/test_squeeze
endif

EXTRA_DIST += \
	docs/terminal.md \
	docs/pictures/blocks-brawler.png \
	docs/pictures/blocks-flappy.png \
	docs/pictures/blocks-hockey.png \
	scripts/block-pictures \
	tests/bench/terminal.py \
	tests/e2e/terminal.py \
	tests/e2e/test_terminal_accidents.py \
	tests/e2e/test_terminal_input.py \
	tests/e2e/test_terminal_looks.py \
	tests/fuzz/fuzz_terminal.c tests/fuzz/terminal.dict
