.PHONY: test-programs generated print-cppflags
test-programs: $(BUILT_SOURCES)
	$(MAKE) $(AM_MAKEFLAGS) all-am $(check_PROGRAMS) tests/arm/replay tests/toy/ttycade

# For clang-tidy.
generated: $(BUILT_SOURCES)
print-cppflags:
	@echo -std=c11 -DHAVE_CONFIG_H -I$(abs_builddir) -I$(abs_srcdir) -I$(abs_srcdir)/src \
		$(AM_CPPFLAGS)

UNIT_TESTS += \
	tests/unit/test_controls \
	tests/unit/test_finger \
	tests/unit/test_layouts \
	tests/unit/test_pacer \
	tests/unit/test_palms \
	tests/unit/test_public \
	tests/unit/test_ranking \
	tests/unit/test_redraw \
	tests/unit/test_scanout \
	tests/unit/test_screen_text \
	tests/unit/test_sizes \
	tests/unit/test_soak
tests_unit_test_soak_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc
EXTRA_DIST += tests/unit/arcade_rig.h tests/unit/masher.h tests/unit/match_rig.h \
	tests/unit/controls_rig.h tests/unit/display_model.h \
	tests/unit/proofreader.h tests/unit/screen_rig.h tests/unit/typist.h tests/unit/unit.h
