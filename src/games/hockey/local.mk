libgames_a_SOURCES += \
	src/games/hockey/bot.c src/games/hockey/bot.h \
	src/games/hockey/field.c \
	src/games/hockey/hockey.c src/games/hockey/hockey.h \
	src/games/hockey/mallet.c src/games/hockey/mallet.h \
	src/games/hockey/physics.c src/games/hockey/physics.h \
	src/games/hockey/rules.c src/games/hockey/rules.h \
	src/games/hockey/state.h \
	src/games/hockey/table.c src/games/hockey/table.h \
	src/games/hockey/tuning.c src/games/hockey/tuning.h \
	src/games/hockey/view.c src/games/hockey/view.h \
	src/games/hockey/view_digits.c \
	src/games/hockey/view_effects.c \
	src/games/hockey/view_goals.c \
	src/games/hockey/view_scores.c \
	src/games/hockey/view_table.c

ART += data/hockey.art
SOUNDS += data/sound/hockey.snd

UNIT_TESTS += \
	tests/unit/test_hockey_opponents \
	tests/unit/test_hockey_physics \
	tests/unit/test_hockey_rules
EXTRA_DIST += tests/unit/hockey_rig.h
