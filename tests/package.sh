#!/usr/bin/env bash
# Uses the crate as a stranger would: from its package, from git, and through `./dev new`. `./dev package` runs it.
# Its arguments go to each cargo command that builds. TMPDIR says where the projects are made.
set -euo pipefail
engine=$PWD
work=$(mktemp -d "${TMPDIR:-/tmp}/tallgrass package.XXXXXX")
trap 'rm -rf "$work"' EXIT
fail() { echo "tests/package.sh: $1" >&2 && exit 1; }
options=("$@")
build() { cargo "$1" --target-dir "$work/target" ${options[@]+"${options[@]}"} "${@:2}"; }

cargo package --locked --no-verify --allow-dirty --quiet --target-dir "$work/target"
crate=$(echo "$work"/target/package/tallgrass-*.crate)
size=$(($(wc -c <"$crate")))
echo "The package is $size bytes"
((size < 10000000)) || fail "the package is over 10 MB"
mkdir "$work/unpacked"
tar -xzf "$crate" -C "$work/unpacked" --strip-components 1
for folder in src shaders examples/monsters examples/starter; do
    diff -r "$folder" "$work/unpacked/$folder" || fail "the package does not have all of $folder"
done

# A copy of the monsters example, whose `tallgrass` comes from $2, must build with no warning and play its replay.
play_monsters() {
    cp -R "$work/unpacked/examples/monsters" "$work/$1"
    cd "$work/$1"
    cp "$work/unpacked/Cargo.lock" .
    cat >Cargo.toml <<END
[package]
name = "monsters"
version = "0.1.0"
edition = "2024"

[[bin]]
name = "monsters"
path = "main.rs"

[dependencies]
serde = { version = "1", features = ["derive"] }
tallgrass = { $2 }

[lints.rust]
warnings = "deny"

$(sed -n '/^\[profile.dev/,/^$/p' "$engine/Cargo.toml")
END
    build run -- replay playthrough.replay
    build test the_playthrough
}

(play_monsters from-package 'path = "../unpacked"')

# What is committed, and not the working tree. The link gives the repository a URL that needs no escapes.
link=$(mktemp -d)
trap 'rm -rf "$work" "$link"' EXIT
ln -s "$engine" "$link/tallgrass"
(play_monsters from-git "git = \"file://$link/tallgrass\"")

bash "$work/unpacked/scripts/new.sh" "$work/new game"
(cd "$work/new game" && build test)
echo "tests/package.sh: ok"
