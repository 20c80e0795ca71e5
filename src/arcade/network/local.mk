libarcade_a_SOURCES += \
	src/arcade/network/chooser.c src/arcade/network/chooser.h \
	src/arcade/network/keypad.c src/arcade/network/keypad.h \
	src/arcade/network/lobby.c src/arcade/network/lobby.h \
	src/arcade/network/lobby_text.c src/arcade/network/lobby_text.h
