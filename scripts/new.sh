#!/usr/bin/env bash
# Makes a package of its own from examples/starter, in the folder that is named. `./dev new` runs it.
set -euo pipefail
unset CDPATH
fail() { echo "$1" >&2 && exit "${2:-1}"; }

[[ $# == 1 && -n $1 && $1 != -* ]] || fail "usage: ./dev new DIR" 2
dir=$1
[[ ! -e $dir || -d $dir ]] || fail "$dir is a file: name a new or empty folder"
[[ ! -d $dir || -z $(ls -A "$dir") ]] || fail "$dir is not empty: name a new or empty folder"
engine=$(cd "$(dirname "$0")/.." && pwd)
[[ $engine != *[[:cntrl:]]* ]] || fail "the path of tallgrass has a control character in it"
mkdir -p "$dir"
cd "$dir"

name=$(basename "$PWD" | LC_ALL=C tr -cs 'A-Za-z0-9_' - | LC_ALL=C tr A-Z a-z | sed 's/^-//; s/-$//')
# Cargo refuses these as the name of a package or of its program.
case $name in
    '') name=game ;;
    [0-9]* | tallgrass | build | deps | examples | incremental) name=game-$name ;;
esac
title=$(echo "$name" | tr _- '  ' | awk '{ print toupper(substr($0, 1, 1)) substr($0, 2) }')

cp -R "$engine/examples/starter/." .
sed "s/\"my-game\"/\"$name\"/; s/\"My game\"/\"$title\"/" "$engine/examples/starter/src/main.rs" >src/main.rs
# The game starts on the versions that the engine was tested with. Cargo drops those that it does not need.
cp "$engine/Cargo.lock" .
printf '/target\n/dist\n/findings\n' >.gitignore
cat >Cargo.toml <<END
[package]
name = "$name"
version = "0.1.0"
edition = "2024"

[dependencies]
tallgrass = { path = "$(printf %s "$engine" | sed 's/[\\"]/\\&/g')" }

# Little debug information makes for quick links.
[profile.dev]
debug = "line-tables-only"

# Dependencies are built once, and a game stutters if they are not optimised.
[profile.dev.package."*"]
opt-level = 1
debug = false
END

printf 'Made %s. To play it:\n\n    cd %q\n    cargo run\n\nThe next steps are in %s\n' "$name" "$dir" "$engine/docs/tutorial.md"
