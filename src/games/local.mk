libgames_a_SOURCES += src/games/games.c src/games/games.h

include src/games/hockey/local.mk
include src/games/brawler/local.mk
include src/games/flappy/local.mk
