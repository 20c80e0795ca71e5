libarcade_a_SOURCES += \
	src/arcade/network/chooser.c src/arcade/network/chooser.h \
	src/arcade/network/keypad.c src/arcade/network/keypad.h \
	src/arcade/network/lobby.c src/arcade/network/lobby.h \
	src/arcade/network/lobby_text.c src/arcade/network/lobby_text.h \
	src/arcade/network/nearby.c src/arcade/network/nearby.h \
	src/arcade/network/network.c src/arcade/network/network.h

UNIT_TESTS += tests/unit/test_lobby
