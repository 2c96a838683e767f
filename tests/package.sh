#!/bin/sh
# Builds the game as a packager would, from the tarball and from a clone, and plays what is installed.
set -eu

make=${MAKE:-make}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset MAKEFLAGS
export XDG_STATE_HOME="$work/state"

fail() {
    echo "package: $*" >&2
    exit 1
}

plays() {
    [ "$(echo 1a 1b | "$1" -n 1 -d letters | grep -c '^Game over')" = 1 ] || fail "$1 does not play"
}

mkdir "$work/locales"
ln -s /usr/lib/locale/C.utf8 "$work/locales/de_DE.UTF-8"
speaks_german() {
    LANGUAGE= LOCPATH="$work/locales" LC_ALL=de_DE.UTF-8 "$1" --help | grep -q Paare
}

installs_and_plays() {
    "$make" -s -j2 "$@" PREFIX="$work/prefix" install
    mv build "$work/hidden"
    plays "$work/prefix/bin/concentration"
    speaks_german "$work/prefix/bin/concentration" || fail "the translations are not found"
    mv "$work/hidden" build
}

git clone -q "file://$PWD" "$work/clone"
"$make" -s dist
mkdir "$work/source"
tar -xzf concentration-*.tar.gz -C "$work/source" --strip-components=1
rm concentration-*.tar.gz
git ls-files | while read -r file; do
    [ "$file" = .gitignore ] || [ -e "$work/source/$file" ] || fail "the tarball lacks $file"
done

cd "$work/clone"
installs_and_plays CC=clang CFLAGS='-O2 -Werror'
"$work/prefix/bin/concentration-server" --version >/dev/null || fail "the server is not installed"
rm -rf "$work/prefix"
echo "package: from a clone, with clang, it installs and plays"

# From here on there is one build, to which each step only adds.
cd "$work/source"
eval "$(DEB_BUILD_MAINT_OPTIONS=hardening=+all DEB_CFLAGS_MAINT_APPEND=-Werror dpkg-buildflags --export=sh)"
export CC=gcc PKG_CONFIG=false

# Broken files that are found first stand in for libraries that are missing.
mkdir -p "$work/no-utf8proc" "$work/no-libssh/libssh"
echo '#error' | tee "$work/no-utf8proc/utf8proc.h" "$work/no-libssh/libssh/server.h" \
    "$work/no-libssh/libssh/libssh.h" >/dev/null
echo 'no library' >"$work/no-libssh/libssh.so"
"$make" -s CPPFLAGS="-I$work/no-utf8proc" 2>&1 | head -n 1 | grep -q '^libutf8proc is missing.*make deps' ||
    fail "a missing library is not named"
installs_and_plays CPPFLAGS="$CPPFLAGS -I$work/no-libssh" LDFLAGS="$LDFLAGS -L$work/no-libssh"
[ -z "$(find "$work/prefix" -name '*server*')" ] || fail "parts of the server are installed without libssh"
"$make" -s CPPFLAGS="$CPPFLAGS -I$work/no-libssh" concentration-server 2>&1 | head -n 1 |
    grep -q '^libssh .* is missing.*make deps' || fail "the server does not say that it needs libssh"
echo "package: from the tarball, with gcc and without libssh, the game installs and plays"

# The game is linked again, now that libssh is there.
rm concentration
"$make" -s -j2 DESTDIR="$work/a stage" PREFIX=/usr install
plays "$work/a stage/usr/bin/concentration"
[ "$(find "$work/a stage" -type f | wc -l)" = $((7 + $(ls po/*.po | wc -l))) ] || fail "files are not installed"
"$make" -s DESTDIR="$work/a stage" PREFIX=/usr uninstall
[ -z "$(find "$work/a stage" -type f)" ] || fail "uninstall leaves files"
for program in concentration concentration-server; do
    readelf -d $program | grep -q BIND_NOW || fail "LDFLAGS is ignored for $program"
done
if readelf -d concentration | grep NEEDED | grep -vE 'lib(ncursesw|tinfo|utf8proc|c|m)\.so'; then
    fail "the game links to libssh, or to something else but ncursesw, utf8proc and libc"
fi
echo "package: the hardened build installs and uninstalls, and the game does not link libssh"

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
