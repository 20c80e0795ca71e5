EXTRA_DIST += \
	tests/e2e/cabinet.py \
	tests/e2e/conftest.py \
	tests/e2e/kioskvm.py \
	tests/panels/arcade-encoder.evemu \
	tests/panels/pi-touch-1.evemu \
	tests/panels/pi-touch-2.evemu \
	tests/panels/resistive.evemu
