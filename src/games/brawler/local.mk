libgames_a_SOURCES += data/brawler/streets.c data/brawler/waves.c \
	src/games/brawler/actors.c \
	src/games/brawler/arrivals.c src/games/brawler/arrivals.h \
	src/games/brawler/banners.c \
	src/games/brawler/boss.c \
	src/games/brawler/bot.c src/games/brawler/bot.h \
	src/games/brawler/brawler.c src/games/brawler/brawler.h \
	src/games/brawler/combat.c src/games/brawler/combat.h \
	src/games/brawler/dangers.c \
	src/games/brawler/effects.c \
	src/games/brawler/fighter.c src/games/brawler/fighter.h \
	src/games/brawler/hazards.c src/games/brawler/hazards.h \
	src/games/brawler/hero.c src/games/brawler/hero.h \
	src/games/brawler/hud.c \
	src/games/brawler/items.c src/games/brawler/items.h \
	src/games/brawler/lessons.c src/games/brawler/lessons.h \
	src/games/brawler/lives.c src/games/brawler/lives.h \
	src/games/brawler/mouse.c src/games/brawler/mouse.h \
	src/games/brawler/poses.c src/games/brawler/poses.h \
	src/games/brawler/prizes.c \
	src/games/brawler/robot.c src/games/brawler/robot.h \
	src/games/brawler/rules.c src/games/brawler/rules.h \
	src/games/brawler/scenery.c src/games/brawler/scenery.h \
	src/games/brawler/score.c src/games/brawler/score.h \
	src/games/brawler/shots.c src/games/brawler/shots.h \
	src/games/brawler/state.h \
	src/games/brawler/street.c src/games/brawler/street.h \
	src/games/brawler/survival.c src/games/brawler/survival.h \
	src/games/brawler/threats.c src/games/brawler/threats.h \
	src/games/brawler/tuning.c src/games/brawler/tuning.h \
	src/games/brawler/view.c src/games/brawler/view.h
ART += data/brawler/town.art data/brawler/docks.art data/brawler/factory.art
ART += data/brawler/hero.art data/brawler/drone.art data/brawler/zapper.art \
	data/brawler/bruiser.art data/brawler/boss.art data/brawler/items.art
ART += data/brawler/swatter.art data/brawler/guard.art data/brawler/gear.art
ART += data/brawler/tow.art data/brawler/captain.art data/brawler/juno.art
SOUNDS += data/sound/brawler.snd data/sound/docks.snd data/sound/factory.snd data/sound/boss.snd
SOUNDS += data/sound/brawler_effects.snd

UNIT_TESTS += tests/unit/test_brawler_hero tests/unit/test_brawler_play \
	tests/unit/test_brawler_controls tests/unit/test_brawler_view \
	tests/unit/test_brawler_robots tests/unit/test_brawler_streets \
	tests/unit/test_brawler_lessons tests/unit/test_brawler_blind
EXTRA_PROGRAMS += tests/blind/search
tests_blind_search_SOURCES = tests/blind/search.c tests/blind/loop.h
EXTRA_DIST += docs/brawler.md tests/e2e/test_brawler.py tests/unit/brawler_person.h \
	tests/unit/brawler_ring.h
