libarcade_a_SOURCES += \
	backends/raster/block_canvas.c backends/raster/block_canvas.h \
	backends/raster/block_sprites.c
UNIT_TESTS += tests/unit/test_blocks

if HAVE_NCURSES
libarcade_a_SOURCES += \
	backends/mosaic/cell_writer.c backends/mosaic/cell_writer.h \
	backends/mosaic/half_blocks.c backends/mosaic/half_blocks.h \
	backends/mosaic/row_shift.c backends/mosaic/row_shift.h
UNIT_TESTS += tests/unit/test_cell_writer
endif
