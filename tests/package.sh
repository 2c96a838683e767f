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

"$make" -s dist
mv concentration-*.tar.gz "$work"

for way in unpack clone; do
    for compiler in gcc clang; do
        $way
        "$make" -s -j2 -C "$work/source" CC=$compiler CFLAGS='-O2 -Werror' PREFIX="$work/prefix" install
        rm -rf "$work/source"
        plays "$work/prefix/bin/concentration"
        rm -rf "$work/prefix"
        echo "package: $way, $compiler: installs and plays"
    done
done

unpack
cd "$work/source"
eval "$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --export=sh)"
"$make" -s -j2 PKG_CONFIG=false
"$make" -s -j2 test
"$make" -s DESTDIR="$work/a stage" PREFIX=/usr install
plays "$work/a stage/usr/bin/concentration"
[ "$(find "$work/a stage" -type f | wc -l)" = 5 ] || fail "not five files installed"
"$make" -s DESTDIR="$work/a stage" PREFIX=/usr uninstall
[ -z "$(find "$work/a stage" -type f)" ] || fail "uninstall leaves files"
readelf -d concentration | grep -q BIND_NOW || fail "LDFLAGS is ignored"
if readelf -d concentration | grep NEEDED | grep -qvE 'lib(ncursesw|tinfo|c)\.so'; then
    fail "it links to more than ncursesw and libc"
fi
echo "package: hardened build passes, installs and uninstalls"

bash -c '. contrib/concentration.bash; COMP_WORDS=(concentration -c ma); COMP_CWORD=2
    _concentration concentration ma -c; [ "${COMPREPLY[*]}" = master ]' || fail "bash completion"
fish -c 'source contrib/concentration.fish; complete -C "concentration -c ma"' | grep -q '^master' ||
    fail "fish completion"
zsh -n contrib/concentration.zsh || fail "zsh completion"
echo "package: completions work"
