.PHONY: bench
if HAVE_PIXMAN
EXTRA_PROGRAMS += tests/bench/frames
tests_bench_frames_SOURCES = tests/bench/frames.c tests/bench/rivals.c tests/bench/rivals.h
tests_bench_frames_LDADD = $(PROGRAM_LIBS) $(PIXMAN_LIBS)
tests_bench_frames_DEPENDENCIES = $(noinst_LIBRARIES)

bench: all
	$(MAKE) $(AM_MAKEFLAGS) tests/bench/frames
	$(srcdir)/tests/bench/latency.py
	tests/bench/frames
	$(srcdir)/tests/bench/memory.py ./ttycade
	$(srcdir)/tests/bench/terminal.py ./ttycade
else
bench:
	@echo "The benchmark needs its rivals: run scripts/require bench, and configure again." >&2
	@false
endif
