libgames_a_SOURCES += \
	src/core/audio.h src/core/backend.h src/core/cue.h src/core/game.h src/core/geometry.h \
	src/core/input.h src/core/sprite.h \
	src/core/event.c src/core/event.h \
	src/core/fixed.c src/core/fixed.h \
	src/core/label.c src/core/label.h \
	src/core/palette.c src/core/palette.h \
	src/core/rng.c src/core/rng.h \
	src/core/surface.c src/core/surface.h

libarcade_a_SOURCES += \
	src/system/clock.c src/system/clock.h \
	src/system/failure.c src/system/failure.h
