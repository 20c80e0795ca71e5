libarcade_a_SOURCES += \
	backends/raster/block_canvas.c backends/raster/block_canvas.h \
	backends/raster/block_cells.c \
	backends/raster/block_colours.c backends/raster/block_colours.h \
	backends/raster/block_draw.h \
	backends/raster/block_glyphs.c backends/raster/block_glyphs.h \
	backends/raster/block_shrink.c backends/raster/block_shrink.h \
	backends/raster/block_sprites.c \
	backends/raster/block_text.c
UNIT_TESTS += tests/unit/test_blocks

if HAVE_NCURSES
libarcade_a_SOURCES += \
	backends/mosaic/cell_writer.c backends/mosaic/cell_writer.h \
	backends/mosaic/mosaic.c backends/mosaic/mosaic.h \
	backends/mosaic/repertoire.c backends/mosaic/repertoire.h \
	backends/mosaic/row_shift.c backends/mosaic/row_shift.h
UNIT_TESTS += tests/unit/test_cell_writer
endif
