EXTRA_PROGRAMS += tests/bench/play
tests_bench_play_SOURCES = tests/bench/play.c tests/bench/player.c tests/bench/player.h
tests_bench_play_LDADD = $(PROGRAM_LIBS)
tests_bench_play_DEPENDENCIES = $(noinst_LIBRARIES)

.PHONY: bench bench-looks bench-speed
if HAVE_PIXMAN
EXTRA_PROGRAMS += tests/bench/frames
tests_bench_frames_SOURCES = tests/bench/frames.c tests/bench/player.c tests/bench/player.h \
	tests/bench/rivals.c tests/bench/rivals.h
tests_bench_frames_LDADD = $(PROGRAM_LIBS) $(PIXMAN_LIBS)
tests_bench_frames_DEPENDENCIES = $(noinst_LIBRARIES)

EXTRA_PROGRAMS += tests/bench/looks
tests_bench_looks_LDADD = $(PROGRAM_LIBS) $(PIXMAN_LIBS)
tests_bench_looks_DEPENDENCIES = $(noinst_LIBRARIES)

bench-looks: all
	$(MAKE) $(AM_MAKEFLAGS) tests/bench/looks
	tests/bench/looks
	$(srcdir)/tests/bench/pace.py ./ttycade

bench-speed: all
	$(MAKE) $(AM_MAKEFLAGS) tests/bench/frames
	$(srcdir)/tests/bench/latency.py
	$(srcdir)/tests/bench/frames.py tests/bench/frames

bench: bench-speed
	$(srcdir)/tests/bench/memory.py ./ttycade
	$(srcdir)/tests/bench/terminal.py ./ttycade
	$(srcdir)/tests/bench/network.py ./ttycade
	$(MAKE) $(AM_MAKEFLAGS) bench-looks
else
bench bench-looks bench-speed:
	@echo "The benchmark needs its rivals: run scripts/require bench, and configure again." >&2
	@false
endif
