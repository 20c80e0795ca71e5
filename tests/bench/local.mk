.PHONY: bench bench-looks
if HAVE_PIXMAN
EXTRA_PROGRAMS += tests/bench/frames
tests_bench_frames_SOURCES = tests/bench/frames.c tests/bench/rivals.c tests/bench/rivals.h
tests_bench_frames_LDADD = $(PROGRAM_LIBS) $(PIXMAN_LIBS)
tests_bench_frames_DEPENDENCIES = $(noinst_LIBRARIES)

EXTRA_PROGRAMS += tests/bench/looks
tests_bench_looks_LDADD = $(PROGRAM_LIBS) $(PIXMAN_LIBS)
tests_bench_looks_DEPENDENCIES = $(noinst_LIBRARIES)

bench-looks: all
	$(MAKE) $(AM_MAKEFLAGS) tests/bench/looks
	tests/bench/looks
	$(srcdir)/tests/bench/pace.py ./ttycade

bench: all
	$(MAKE) $(AM_MAKEFLAGS) tests/bench/frames
	$(srcdir)/tests/bench/latency.py
	tests/bench/frames
	$(srcdir)/tests/bench/memory.py ./ttycade
	$(srcdir)/tests/bench/terminal.py ./ttycade
	$(MAKE) $(AM_MAKEFLAGS) bench-looks
else
bench bench-looks:
	@echo "The benchmark needs its rivals: run scripts/require bench, and configure again." >&2
	@false
endif
