#!/bin/sh
# For `make deps GOAL...`: installs the Debian packages that those goals need and that are missing.
set -eu

missing=

# need PACKAGE COMMAND...: the package is missing if the command fails.
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || case "$missing " in
    *" $package "*) ;;
    *) missing="$missing $package" ;;
    esac
}

has_header() {
    echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E $(pkg-config --cflags ncursesw) -
}

has_sanitizers() {
    ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*
}

is_installed() {
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$1")" = installed ]
}

need_test_libraries() {
    need libcmocka-dev has_header cmocka.h
    need libvterm-dev has_header vterm.h
}

need gcc command -v ${CC:-cc}
need libc6-dev has_header stdio.h
need libncurses-dev has_header curses.h
need libutf8proc-dev has_header utf8proc.h
need gettext command -v msgfmt

for goal; do
    case $goal in
    serve | test-server | test-sanitized | test-package | deb | test-deb | bench | lint)
        need libssh-dev has_header libssh/server.h
        ;;
    esac
    case $goal in
    test-server | test-sanitized | bench)
        need_test_libraries
        need openssh-client command -v ssh
        need mandoc command -v mandoc
        ;;
    esac
    case $goal in
    deb | test-deb)
        need debhelper command -v dh
        need git command -v git
        # dpkg-buildpackage asks for these by name, whatever else provides their files.
        for package in build-essential gettext libncurses-dev libssh-dev libutf8proc-dev; do
            need $package is_installed $package
        done
        ;;
    esac
    case $goal in
    test | test-e2e | test-sanitized)
        need_test_libraries
        need tmux command -v tmux
        need libjpeg-turbo-progs command -v cjpeg
        need chafa command -v chafa
        need ncurses-term infocmp xterm-direct
        ;;
    test-unit)
        need_test_libraries
        ;;
    test-ssh)
        need_test_libraries
        need openssh-client command -v ssh
        need mandoc command -v mandoc
        # Installing a server would also start one, so that is left to the user.
        [ -x /usr/sbin/sshd ] || echo "deps: test-ssh also needs openssh-server; install it yourself" >&2
        ;;
    test-valgrind)
        need_test_libraries
        need valgrind command -v valgrind
        ;;
    bench)
        need_test_libraries
        need valgrind command -v valgrind
        need chafa command -v chafa
        need libjpeg-turbo-progs command -v cjpeg
        ;;
    test-package)
        for program in clang git fish zsh; do
            need $program command -v $program
        done
        need dpkg-dev command -v dpkg-buildflags
        ;;
    test-deb)
        need lintian command -v lintian
        need man-db command -v man
        need openssh-client command -v ssh
        need systemd command -v systemd-analyze
        ;;
    fuzz)
        need clang command -v clang
        need libclang-rt-dev has_sanitizers
        ;;
    lint)
        need_test_libraries
        for program in clang-format clang-tidy mandoc; do
            need $program command -v $program
        done
        ;;
    esac
done

[ -n "$missing" ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "deps: please install what your system has for these Debian packages:$missing" >&2
    exit 1
fi
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
echo "deps: installing$missing"
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
