if HAVE_DRM
libarcade_a_SOURCES += \
	backends/fbdev/fbdev.c backends/fbdev/fbdev.h \
	backends/fbdev/layout.c backends/fbdev/layout.h
endif
