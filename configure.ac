AC_INIT([ttycade], [0.2.0])
AC_CONFIG_SRCDIR([src/core/game.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AC_PROG_SED
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

# Warnings are probed, and CFLAGS is left to the user. Fields left out are meant to be zero.
for flag in -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla \
    -Wno-missing-field-initializers; do
    saved_CFLAGS=$CFLAGS
    CFLAGS="$CFLAGS -Werror $flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([int probe;])], [WARNING_CFLAGS="$WARNING_CFLAGS $flag"])
    CFLAGS=$saved_CFLAGS
done
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors, as CI does])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

PKG_CHECK_MODULES([INIH], [inih])
PKG_CHECK_MODULES([PNG], [libpng])

# TTYCADE_OPTIONAL(switch, VARIABLE, modules, what it gives)
# Built if its libraries are there, unless --enable-switch or --disable-switch insists.
AC_DEFUN([TTYCADE_OPTIONAL], [
    AC_ARG_ENABLE([$1], [AS_HELP_STRING([--disable-$1], [leave out $4])])
    have_$1=no
    AS_IF([test "$enable_$1" != no], [
        PKG_CHECK_MODULES([$2], [$3], [have_$1=yes], [
            AS_IF([test "$enable_$1" = yes], [AC_MSG_ERROR([--enable-$1 needs $3])])
        ])
    ])
    AS_IF([test "$have_$1" = yes], [AC_DEFINE([HAVE_$2], [1], [Build $4.])])
    AM_CONDITIONAL([HAVE_$2], [test "$have_$1" = yes])
])
TTYCADE_OPTIONAL([ncurses], [NCURSES], [ncursesw], [the terminal backend])
TTYCADE_OPTIONAL([drm], [DRM], [libdrm >= 2.4.114 libevdev mtdev], [the DRM/KMS and evdev backend])
TTYCADE_OPTIONAL([alsa], [ALSA], [alsa], [sound])
TTYCADE_OPTIONAL([network], [ENET], [libenet >= 1.3.17], [network play])
TTYCADE_OPTIONAL([tests], [CMOCKA], [cmocka], [the unit tests])
TTYCADE_OPTIONAL([bench], [PIXMAN], [pixman-1 sdl2 chafa], [the benchmark])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AC_MSG_NOTICE([

  ttycade $PACKAGE_VERSION, to be installed under $prefix

  terminal (ncursesw)                      $have_ncurses
  fullscreen (libdrm, libevdev, mtdev)     $have_drm
  sound (alsa-lib)                         $have_alsa
  network play (ENet)                      $have_network
  unit tests (cmocka)                      $have_tests
  benchmark (pixman, SDL2, chafa)          $have_bench
])
