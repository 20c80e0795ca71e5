EXTRA_PROGRAMS += tests/arm/replay
tests_arm_replay_SOURCES = tests/arm/replay.c
tests_arm_replay_LDADD = libgames.a

.PHONY: replay
replay: $(BUILT_SOURCES)
	$(MAKE) $(AM_MAKEFLAGS) tests/arm/replay
