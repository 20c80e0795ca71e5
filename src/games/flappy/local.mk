libgames_a_SOURCES += \
	src/games/flappy/awards.c src/games/flappy/awards.h \
	src/games/flappy/bot.c src/games/flappy/bot.h \
	src/games/flappy/course.c src/games/flappy/course.h \
	src/games/flappy/flappy.c src/games/flappy/flappy.h \
	src/games/flappy/lessons.c src/games/flappy/lessons.h \
	src/games/flappy/rules.c src/games/flappy/rules.h \
	src/games/flappy/scene.c src/games/flappy/scene.h \
	src/games/flappy/tuning.c src/games/flappy/tuning.h \
	src/games/flappy/view.c src/games/flappy/view.h \
	src/games/flappy/view_bird.c src/games/flappy/view_ghost.c \
	src/games/flappy/view_pipes.c \
	src/games/flappy/view_scenery.c src/games/flappy/view_scores.c \
	src/games/flappy/view_sign.c

ART += data/flappy/bird.art data/flappy/ghost.art data/flappy/medals.art \
	data/flappy/pipes.art \
	data/flappy/scenery.art data/flappy/tall_bird.art
SOUNDS += data/sound/flappy.snd

UNIT_TESTS += tests/unit/test_flappy_course tests/unit/test_flappy_rules \
	tests/unit/test_flappy_view tests/unit/test_flappy_progress tests/unit/test_flappy_daily
