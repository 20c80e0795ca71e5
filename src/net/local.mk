libgames_a_SOURCES += \
	src/net/remote.h
