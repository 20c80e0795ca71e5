nodist_man_MANS = man/ttycade.6 man/ttycade.conf.5
EXTRA_DIST += man/ttycade.6.in man/ttycade.conf.5.in
CLEANFILES += $(nodist_man_MANS)

# The pages name the system's settings file, whose place is known only now.
$(nodist_man_MANS): $(srcdir)/man/ttycade.6.in $(srcdir)/man/ttycade.conf.5.in Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(SED) 's|[@]sysconfdir@|$(sysconfdir)|' $(srcdir)/$@.in >$@
