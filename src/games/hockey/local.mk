libgames_a_SOURCES += \
	src/games/hockey/awards.c src/games/hockey/awards.h \
	src/games/hockey/bot.c src/games/hockey/bot.h \
	src/games/hockey/bot_attack.c \
	src/games/hockey/bot_dodge.c \
	src/games/hockey/bot_guard.c \
	src/games/hockey/field.c \
	src/games/hockey/hockey.c src/games/hockey/hockey.h \
	src/games/hockey/lessons.c src/games/hockey/lessons.h \
	src/games/hockey/mallet.c src/games/hockey/mallet.h \
	src/games/hockey/opponents.c src/games/hockey/opponents.h \
	src/games/hockey/outlook.h \
	src/games/hockey/physics.c src/games/hockey/physics.h \
	src/games/hockey/rally.c src/games/hockey/rally.h \
	src/games/hockey/report.c src/games/hockey/report.h \
	src/games/hockey/rules.c src/games/hockey/rules.h \
	src/games/hockey/state.h \
	src/games/hockey/strike.c src/games/hockey/strike.h \
	src/games/hockey/table.c src/games/hockey/table.h \
	src/games/hockey/tuning.c src/games/hockey/tuning.h \
	src/games/hockey/view.c src/games/hockey/view.h \
	src/games/hockey/view_digits.c \
	src/games/hockey/view_effects.c \
	src/games/hockey/view_goals.c \
	src/games/hockey/view_opponents.c \
	src/games/hockey/view_pieces.c \
	src/games/hockey/view_roster.c \
	src/games/hockey/view_scores.c \
	src/games/hockey/view_table.c

ART += data/hockey.art
SOUNDS += data/sound/hockey.snd

UNIT_TESTS += \
	tests/unit/test_hockey_blind \
	tests/unit/test_hockey_opponents \
	tests/unit/test_hockey_physics \
	tests/unit/test_hockey_rules \
	tests/unit/test_hockey_strike \
	tests/unit/test_hockey_variants \
	tests/unit/test_hockey_view
EXTRA_DIST += tests/unit/hockey_blind.h tests/unit/hockey_player.h tests/unit/hockey_rig.h

# Run by hand: see docs/hockey.md.
EXTRA_PROGRAMS += tests/bench/hockey_search
