libarcade_a_SOURCES += \
	src/sound/mixer.c src/sound/mixer.h \
	src/sound/piece.c src/sound/piece.h \
	src/sound/sequencer.c src/sound/sequencer.h \
	src/sound/sound.c src/sound/sound.h \
	src/sound/voice.c src/sound/voice.h

nodist_libarcade_a_SOURCES += data/sound/pieces.c
CLEANFILES += data/sound/pieces.c
EXTRA_DIST += build-aux/sound.awk

data/sound/pieces.c: $(SOUNDS) build-aux/sound.awk
	$(AM_V_GEN)$(MKDIR_P) $(@D) && \
		(cd $(srcdir) && LC_ALL=C $(AWK) -f build-aux/sound.awk $(SOUNDS)) >$@.tmp && mv $@.tmp $@

EXTRA_PROGRAMS += audition
audition_SOURCES = src/sound/audition.c
audition_LDADD = $(PROGRAM_LIBS)

UNIT_TESTS += tests/unit/test_mixer tests/unit/test_sound
