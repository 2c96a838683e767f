#!/bin/sh
# Builds the game as a packager would, from the tarball and from a clone, and plays what is installed.
set -eu

make=${MAKE:-make}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset MAKEFLAGS

fail() {
    echo "package: $*" >&2
    exit 1
}

unpack() {
    mkdir "$work/source"
    tar -xzf "$work"/concentration-*.tar.gz -C "$work/source" --strip-components=1
}

clone() {
    git clone -q "file://$PWD" "$work/source"
}

plays() {
    [ "$(echo 1a 1b | "$1" -n 1 -d letters | grep -c '^Game over')" = 1 ] || fail "$1 does not play"
}

mkdir "$work/locales"
ln -s /usr/lib/locale/C.utf8 "$work/locales/de_DE.UTF-8"
speaks_german() {
    LANGUAGE= LOCPATH="$work/locales" LC_ALL=de_DE.UTF-8 "$1" --help | grep -q Paare
}

"$make" -s dist
mv concentration-*.tar.gz "$work"

for way in unpack clone; do
    for compiler in gcc clang; do
        $way
        "$make" -s -j2 -C "$work/source" CC=$compiler CFLAGS='-O2 -Werror' PREFIX="$work/prefix" install
        rm -rf "$work/source"
        plays "$work/prefix/bin/concentration"
        speaks_german "$work/prefix/bin/concentration" || fail "the translations are not found"
        rm -rf "$work/prefix"
        echo "package: $way, $compiler: installs and plays"
    done
done

unpack
cd "$work/source"
mkdir "$work/lacking"
echo '#error' >"$work/lacking/utf8proc.h"
"$make" -s CPPFLAGS="-I$work/lacking" 2>&1 | head -n 1 | grep -q '^libutf8proc is missing.*make deps' ||
    fail "a missing library is not named"
eval "$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --export=sh)"
"$make" -s -j2 PKG_CONFIG=false
"$make" -s -j2 test
"$make" -s DESTDIR="$work/a stage" PREFIX=/usr install
plays "$work/a stage/usr/bin/concentration"
[ "$(find "$work/a stage" -type f | wc -l)" = $((7 + $(ls po/*.po | wc -l))) ] || fail "files are not installed"
"$make" -s DESTDIR="$work/a stage" PREFIX=/usr uninstall
[ -z "$(find "$work/a stage" -type f)" ] || fail "uninstall leaves files"
readelf -d concentration | grep -q BIND_NOW || fail "LDFLAGS is ignored"
if readelf -d concentration | grep NEEDED | grep -qvE 'lib(ncursesw|tinfo|utf8proc|c|m)\.so'; then
    fail "it links to more than ncursesw, utf8proc and libc"
fi
echo "package: hardened build passes, installs and uninstalls"

"$make" -s -j2 MSGFMT=no-msgfmt PREFIX="$work/english" install
plays "$work/english/bin/concentration"
! speaks_german ./concentration || fail "it uses gettext where there is none"
echo "package: without gettext, it builds the English game"

bash -c '. contrib/concentration.bash; COMP_WORDS=(concentration -c ma); COMP_CWORD=2
    _concentration concentration ma -c; [ "${COMPREPLY[*]}" = master ]' || fail "bash completion"
fish -c 'source contrib/concentration.fish; complete -C "concentration -c ma"' | grep -q '^master' ||
    fail "fish completion"
cp contrib/concentration.zsh "$work/_concentration"
timeout 60 zsh -f -c 'zmodload zsh/zpty; zpty shell zsh -f -i
    zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -u -D"
    zpty -w shell "concentration --match=v"$'"'\\t'"'
    zpty -r shell line "*alue*"' zsh "$work" || fail "zsh completion"
echo "package: completions work"
