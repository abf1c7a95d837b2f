#!/usr/bin/env bash
# Ships the story example, and plays the copy as a player would. It takes a real program, which `cargo test` has not.
set -euo pipefail
story=$PWD/examples/story
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "tests/ship.sh: $1" >&2 && exit 1; }
run() { cargo run --locked --quiet --example story -- "$@"; }

played=$(run replay "$story/playthrough.replay")
cp -r "$story/assets" "$work/assets"
run --assets "$work/assets" ship "$work/first" &>/dev/null
cd "$work"
[[ $(first/story replay "$story/playthrough.replay") == "$played" ]] || fail "the shipped game plays differently"

# A file that is added with no build in between is shipped, and is read from the program alone.
echo 'not a map' >assets/maps/added.tmx
first/story --assets assets ship second &>/dev/null
first/story --assets assets ship assets/inside &>/dev/null && fail "it shipped into its own files"
first/story ship first &>/dev/null && fail "it shipped over itself"
rm -r assets
[[ $(first/story --assets assets check 2>&1) == "error: assets: there is no such folder" ]] || fail "a missing folder is not one error"
first/story check >/dev/null || fail "the first copy has a fault"
[[ $(second/story check 2>&1) == *maps/added.tmx* ]] || fail "the added file was not shipped"
(($(wc -c <second/story) - $(wc -c <first/story) < 100)) || fail "the old files were kept too"
echo "tests/ship.sh: ok"
