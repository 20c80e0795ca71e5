ART += data/brawler/hero.art data/brawler/drone.art data/brawler/zapper.art \
	data/brawler/bruiser.art data/brawler/boss.art data/brawler/items.art
EXTRA_DIST += scripts/contact-sheet
