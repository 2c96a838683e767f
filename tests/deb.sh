#!/bin/sh
# For `make test-deb`: installs the given packages on this system, plays, and purges them.
# It needs root or sudo.
set -eu

packages='concentration-server concentration'
unit=/lib/systemd/system/concentration-server.service
state=/var/lib/private/concentration
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo

fail() {
    echo "deb: $*" >&2
    exit 1
}

traces() {
    $as_root find /etc /lib/systemd /usr/games /var/lib/dpkg/info /var/lib/systemd -name 'concentration*'
    $as_root find /usr/share/doc /var/lib /var/lib/private -maxdepth 1 -name 'concentration*' 2>/dev/null || :
}

# Purging would take a real server's host key and games with it.
[ -z "$(traces)" ] || fail "this test would remove what is installed here: $(traces | head -n 1)"

work=$(mktemp -d)
server=
made_private=

stop_server() {
    stopping=$server
    server=
    [ -z "$stopping" ] || { kill "$stopping" && wait "$stopping"; }
}

purge() {
    $as_root dpkg --purge $packages >"$work/log" 2>&1 || { cat "$work/log" >&2 && return 1; }
    [ -z "$made_private" ] || $as_root rmdir /var/lib/private
    made_private=
}

trap 'set +e; stop_server; purge; rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && fail "this failed: $*"; }
}

# The project has no licence yet.
quietly lintian --allow-root --fail-on error,warning --suppress-tags no-copyright-file "$@"
echo "deb: the packages pass lintian but for the licence"

# Small images tell dpkg to leave out manuals and translations.
quietly $as_root dpkg --path-include='*' --install "$@"
dpkg --listfiles $packages | while read -r file; do
    [ ! -f "$file" ] || echo "$file"
done >"$work/files"

export XDG_STATE_HOME="$work/player"
mkdir "$work/locales"
ln -s /usr/lib/locale/C.utf8 "$work/locales/de_DE.UTF-8"
# On a terminal, because a pipe is always answered in English.
play() {
    printf '%s\n' '1a 1b' quit | LANGUAGE= LOCPATH="$work/locales" LC_ALL=$1 SHELL=/bin/sh timeout 20 \
        script -qec '/usr/games/concentration --line -n 1 -d letters' /dev/null
}
play C | grep -q '^Game over' || fail "the game does not play"
play de_DE.UTF-8 | grep -q Zug || fail "the game does not play in German"
for page in $packages; do
    LC_ALL=C man -M /usr/share/man 6 "$page" | grep -q '^SYNOPSIS' || fail "$page has no manual"
done
echo "deb: the game plays, also in German, and has its manuals"

[ "$(systemctl --root=/ is-enabled concentration-server)" = disabled ] || fail "the service is enabled"
! systemctl --quiet is-active concentration-server 2>/dev/null || fail "the service is started"
quietly systemd-analyze verify "$unit"
! grep concentration "$work/log" || fail "systemd finds fault with the unit"

# As systemd would start it, but with the state in a folder of ours.
setting() {
    sed -n "s/^$1=//p" "$unit" | sed "s|%S|$work/state|; s/\$OPTIONS/--listen 127.0.0.1 --port 0/"
}
setting ExecStart | grep -q -e '--listen 127.0.0.1' || fail "the service takes no options"
: >"$work/invitation"
env -i $(setting Environment) $(setting ExecStart) >"$work/invitation" 2>"$work/server.log" &
server=$!
tries=100
until grep -q SHA256: "$work/invitation"; do
    [ $((tries -= 1)) -gt 0 ] || fail "the server does not start: $(cat "$work/server.log")"
    sleep 0.1
done
port=$(sed -n 's/.*ssh -p \([0-9]*\) .*/\1/p' "$work/invitation")

printf '#!/bin/sh\nsed -n 2p "%s"\n' "$work/state/$(setting StateDirectory)/server/passphrase" >"$work/askpass"
chmod +x "$work/askpass"
visit() {
    printf '%s\n' 'new -n 1 -d letters' '1a 1b' quit quit |
        SSH_ASKPASS="$work/askpass" SSH_ASKPASS_REQUIRE=force timeout 20 ssh -F /dev/null -tt \
        -o StrictHostKeyChecking=accept-new -o UserKnownHostsFile="$work/known_hosts" -o LogLevel=error \
        -o PubkeyAuthentication=no -o SetEnv=LANG="$1" -p "$port" carol@127.0.0.1 line >"$work/visit"
}
visit C.UTF-8 && grep -q 'This is the lobby' "$work/visit" ||
    fail "ssh does not come to the lobby: $(cat "$work/visit" "$work/server.log")"
visit de_DE.UTF-8 && grep -q Zug "$work/visit" || fail "a visitor cannot play in German: $(cat "$work/visit")"
stop_server || fail "the server does not stop cleanly"
echo "deb: the service is not enabled, and its command leads to the lobby"

# What systemd leaves once the service has run.
[ -d /var/lib/private ] || { $as_root mkdir -m 700 /var/lib/private && made_private=yes; }
$as_root cp -R "$work/state/$(setting StateDirectory)" "$state"
$as_root ln -s private/concentration /var/lib/concentration

purge
left=$(traces; while read -r file; do [ ! -e "$file" ] || echo "$file"; done <"$work/files")
[ -z "$left" ] || fail "purging leaves $left"
echo "deb: purging leaves nothing"
