completiondir = $(datadir)/bash-completion/completions
completion_DATA = data/system/completion/ttycade

desktopdir = $(datadir)/applications
desktop_DATA = data/system/ttycade.desktop

icondir = $(datadir)/icons/hicolor/scalable/apps
icon_DATA = data/system/ttycade.svg
