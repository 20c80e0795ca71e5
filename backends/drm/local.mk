if HAVE_DRM
libarcade_a_SOURCES += \
	backends/drm/buffer.c backends/drm/buffer.h \
	backends/drm/kms.c backends/drm/kms.h \
	backends/drm/modes.c backends/drm/modes.h \
	backends/drm/outputs.c backends/drm/outputs.h \
	backends/drm/plane.c backends/drm/plane.h \
	backends/drm/property.c backends/drm/property.h \
	backends/drm/survey.c backends/drm/survey.h

UNIT_TESTS += tests/unit/test_kms tests/unit/test_modes

systemdunitdir = $(prefix)/lib/systemd/system
nodist_systemdunit_DATA = data/system/ttycade.service
CLEANFILES += data/system/ttycade.service
endif

# Made afresh each time, since the prefix can be changed as late as `make install`.
.PHONY: data/system/ttycade.service
data/system/ttycade.service:
	$(AM_V_at)$(MKDIR_P) $(@D) && rm -f $@ && \
		$(SED) 's|@bindir[@]|$(bindir)|' $(srcdir)/data/system/ttycade.service.in >$@

EXTRA_DIST += \
	data/system/ttycade.service.in \
	docs/kiosk.md \
	tests/e2e/cabinet.py \
	tests/e2e/conftest.py \
	tests/e2e/kioskvm.py \
	tests/e2e/test_kiosk_console.py \
	tests/e2e/test_kiosk_display.py \
	tests/e2e/test_kiosk_input.py \
	tests/e2e/test_kiosk_service.py \
	tests/e2e/test_kiosk_trip.py \
	tests/panels/arcade-encoder.evemu \
	tests/panels/pi-touch-1.evemu \
	tests/panels/pi-touch-2.evemu \
	tests/panels/resistive.evemu
