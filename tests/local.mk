.PHONY: test-programs print-cppflags
test-programs: all $(check_PROGRAMS)

# For clang-tidy.
print-cppflags:
	@echo -std=c11 -DHAVE_CONFIG_H -I$(abs_builddir) -I$(abs_srcdir) -I$(abs_srcdir)/src \
		$(AM_CPPFLAGS)

UNIT_TESTS += \
	tests/unit/test_controls
EXTRA_DIST += tests/unit/typist.h tests/unit/unit.h
