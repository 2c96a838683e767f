#!/bin/sh
# For `make deb`: deb.sh FOLDER VERSION FILE... builds Debian's packages in FOLDER, from a copy of the files.
set -eu

folder=$1
version=$2
shift 2

fail() {
    echo "deb: $*" >&2
    exit 1
}

# A tarball has no history, even if it was unpacked inside another project's.
last_commit() {
    [ -e .git ] && git log -1 --format="$1"
}

command -v dh >/dev/null || fail "debhelper is missing; install it, or run: make deps deb"
name=${DEBFULLNAME:-$(last_commit %an)} && address=${DEBEMAIL:-$(last_commit %ae)} ||
    fail "there is no git history to name a maintainer; set DEBFULLNAME and DEBEMAIL"
# DEBEMAIL may also be written "Name <address>".
address=${address#*<}
maintainer="$name <${address%>}>"
date=$(last_commit %cD || date -R)

copy=$folder/concentration-$version
rm -rf "$folder"
mkdir -p "$copy"
cp -R "$@" "$copy"
cd "$copy"
cp -R contrib/debian debian
MAINTAINER=$maintainer awk '{ print } /^Source:/ { print "Maintainer: " ENVIRON["MAINTAINER"] }' \
    contrib/debian/control >debian/control
cat >debian/changelog <<END
concentration ($version) unstable; urgency=medium

  * Version $version. CHANGELOG.md says what has changed.

 -- $maintainer  $date
END

# The packages have Debian's flags and folders, whatever the make that called this was told.
unset MAKEFLAGS MAKELEVEL CFLAGS CPPFLAGS LDFLAGS BUILD PROGRAM DESTDIR DATADIR MANDIR LOCALEDIR
dpkg-buildpackage --build=binary --no-sign
