if HAVE_NCURSES
libarcade_a_SOURCES += \
	backends/tty/colours.c backends/tty/colours.h \
	backends/tty/connection.c backends/tty/connection.h \
	backends/tty/decoder.c backends/tty/decoder.h \
	backends/tty/display.c \
	backends/tty/glyphs.c backends/tty/glyphs.h \
	backends/tty/held_keys.c backends/tty/held_keys.h \
	backends/tty/key_layout.c backends/tty/key_layout.h \
	backends/tty/keys.c backends/tty/keys.h \
	backends/tty/link.c backends/tty/link.h \
	backends/tty/looks.c backends/tty/looks.h \
	backends/tty/modes.c backends/tty/modes.h \
	backends/tty/presenter.h \
	backends/tty/questions.c backends/tty/questions.h \
	backends/tty/resize.c backends/tty/resize.h \
	backends/tty/sequence.c backends/tty/sequence.h \
	backends/tty/source.c \
	backends/tty/speed.c backends/tty/speed.h \
	backends/tty/spool.c backends/tty/spool.h \
	backends/tty/terminal.c backends/tty/terminal.h \
	backends/tty/terminfo.c backends/tty/terminfo.h \
	backends/tty/traits.c backends/tty/traits.h \
	backends/tty/tuning.c backends/tty/tuning.h
UNIT_TESTS += tests/unit/test_colours
UNIT_TESTS += tests/unit/test_decoder tests/unit/test_link tests/unit/test_spool
endif

EXTRA_DIST += \
	docs/terminal.md \
	tests/bench/terminal.py \
	tests/e2e/real_terminals.py \
	tests/e2e/terminal.py \
	tests/e2e/test_keys.py \
	tests/e2e/test_terminal_accidents.py \
	tests/e2e/test_terminal_input.py \
	tests/e2e/test_terminal_looks.py \
	tests/terminals/conftest.py \
	tests/terminals/test_real_keys.py \
	tests/terminals/test_real_pictures.py \
	tests/fuzz/fuzz_terminal.c tests/fuzz/terminal.dict
