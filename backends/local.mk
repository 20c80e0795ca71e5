libarcade_a_SOURCES += \
	backends/backends.c backends/backends.h \
	backends/headless/headless.c backends/headless/headless.h \
	backends/headless/screenshot.c backends/headless/screenshot.h \
	backends/headless/script.c backends/headless/script.h \
	backends/raster/cell_canvas.c backends/raster/cell_canvas.h \
	backends/raster/cell_draw.h \
	backends/raster/cell_shapes.c \
	backends/raster/cell_sprites.c \
	backends/raster/cell_text.c \
	backends/raster/changes.c backends/raster/changes.h \
	backends/raster/damage.c backends/raster/damage.h \
	backends/raster/pixel_canvas.c backends/raster/pixel_canvas.h \
	backends/raster/pixel_draw.h \
	backends/raster/pixel_list.c backends/raster/pixel_list.h \
	backends/raster/pixel_shapes.c \
	backends/raster/pixel_sprites.c \
	backends/raster/pixel_text.c \
	backends/raster/projection.c backends/raster/projection.h \
	backends/raster/scanout.c backends/raster/scanout.h \
	backends/raster/vector.h

ART += data/font.art
