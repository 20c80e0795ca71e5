# The whole program again, with nothing changed but more rows in its table of games.
EXTRA_PROGRAMS += tests/toy/ttycade
tests_toy_ttycade_SOURCES = src/main.c tests/toy/toy.c tests/toy/toy.h
nodist_tests_toy_ttycade_SOURCES = tests/toy/games.c
tests_toy_ttycade_LDADD = $(PROGRAM_LIBS)
CLEANFILES += tests/toy/games.c

TOY_ROWS = \&toy_game, \&toy_copies[0], \&toy_copies[1], \&toy_copies[2], \&toy_copies[3]
tests/toy/games.c: src/games/games.c
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(SED) -e '1a #include "tests/toy/toy.h"' \
		-e 's/^};/$(TOY_ROWS)};/' $(srcdir)/src/games/games.c >$@
