# Each folder lists its own files in a local.mk, by adding to the variables below.

AM_CPPFLAGS = -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
	-DSYSCONFDIR='"$(sysconfdir)"' \
	-I$(srcdir)/src -I$(srcdir) \
	$(INIH_CFLAGS) $(PNG_CFLAGS) $(NCURSES_CFLAGS) $(DRM_CFLAGS) $(ALSA_CFLAGS) \
	$(ENET_CFLAGS) $(CMOCKA_CFLAGS) $(PIXMAN_CFLAGS)
AM_CFLAGS = -std=c11 -pthread $(WARNING_CFLAGS)
ARFLAGS = cr

# libgames.a is pure: no device, clock, file, malloc or floating point. libarcade.a is the rest.
noinst_LIBRARIES = libgames.a libarcade.a
libgames_a_SOURCES =
libarcade_a_SOURCES =
nodist_libgames_a_SOURCES = $(ART:.art=.c)
nodist_libarcade_a_SOURCES =
PROGRAM_LIBS = libarcade.a libgames.a \
	$(INIH_LIBS) $(PNG_LIBS) $(NCURSES_LIBS) $(DRM_LIBS) $(ALSA_LIBS) $(ENET_LIBS) -lm

ART =
# The band comes first, as the others use its instruments.
SOUNDS = data/sound/band.snd data/sound/effects.snd data/sound/menu.snd
UNIT_TESTS =
EXTRA_PROGRAMS =
BUILT_SOURCES = $(ART:.art=.h)
CLEANFILES = $(ART:.art=.c) $(ART:.art=.h) $(EXTRA_PROGRAMS)

# Whole folders are distributed, and dist-hook takes out again what was built in them.
EXTRA_DIST = data docs scripts tests build-aux/art.awk LICENSE \
	.ci .clang-format .clang-tidy .flake8 .gitignore pytest.ini \
	debian/changelog debian/control debian/copyright debian/docs debian/rules debian/source

include src/local.mk
include src/games/local.mk
include src/match/local.mk
include src/net/local.mk
include src/arcade/network/local.mk
include src/kiosk/local.mk
include src/sound/local.mk
include backends/local.mk
include backends/tty/local.mk
include backends/ncurses/local.mk
include backends/mosaic/local.mk
include backends/graphics/local.mk
include backends/station/local.mk
include backends/drm/local.mk
include backends/fbdev/local.mk
include backends/evdev/local.mk
include backends/alsa/local.mk
include data/system/local.mk
include man/local.mk
include tests/local.mk
include tests/arm/local.mk
include tests/bench/local.mk
include tests/fuzz/local.mk
include tests/toy/local.mk

# A unit test named tests/unit/test_x is built from tests/unit/test_x.c and linked with LDADD.
LDADD = $(PROGRAM_LIBS) $(CMOCKA_LIBS)
if HAVE_CMOCKA
check_PROGRAMS = $(UNIT_TESTS)
TESTS = $(UNIT_TESTS)
endif

SUFFIXES = .art
COMPILE_ART = $(MKDIR_P) $(@D) && LC_ALL=C $(AWK) -f $(srcdir)/build-aux/art.awk \
	-v palette=$(srcdir)/src/core/palette.h
.art.c:
	$(AM_V_GEN)$(COMPILE_ART) -v emit=source $< >$@.tmp && mv $@.tmp $@
.art.h:
	$(AM_V_GEN)$(COMPILE_ART) -v emit=header $< >$@.tmp && mv $@.tmp $@
$(ART:.art=.c) $(ART:.art=.h): build-aux/art.awk src/core/palette.h

dist-hook:
	chmod -R u+w $(distdir)
	cd $(distdir) && rm -f $(CLEANFILES) $(UNIT_TESTS) $(TEST_LOGS) $(TEST_LOGS:.log=.trs)
	find $(distdir) \( -name '*.o' -o -name .deps -o -name .dirstamp -o -name __pycache__ \) \
		-prune -exec rm -r {} +
