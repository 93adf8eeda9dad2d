#!/bin/sh
# Builds the image that mlir4j runs, and describes it in target/launcher/state.
#
# An image is a folder of jars and their AOT caches, named by a hash of the jars, the JDK and the
# flags. Its jars never change, so a rebuild disturbs no running command. Maven works on a copy of
# the sources, so it meets neither left-over classes nor a build of the user's own.
set -eu

# The modules on the command's class path.
modules='cli capi lsp pdl ods fortran gpu jvm runtime llvm linalg dialects rewrite ir schema'

cd -P "${0%/*}/.."
root=$PWD
launcher=$root/target/launcher
state=$launcher/state
. scripts/jdk.sh
. scripts/jvm-flags.sh
. scripts/train.sh
. scripts/up-to-date.sh

fail() {
  printf 'mlir4j: error: %s\n' "$1"
  exit 1
}

# The kernel releases this lock when its holder dies. macOS has Perl but no flock command.
lock() {
  exec 9>>"$launcher/lock"
  if command -v flock >/dev/null; then flock 9; else perl -e 'flock(STDOUT, 2) or die $!' >&9; fi
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c 1-16
}

# Dates $work/began, and lets the file system's clock move on so that any later edit is newer.
mark_beginning() {
  touch "$work/began"
  until touch "$work/now" && [ -n "$(find "$work/now" -newer "$work/began")" ]; do :; done
}

copy_sources() {
  list_inputs
  for input in $inputs; do
    mkdir -p "$work/sources/$(dirname "$input")"
    cp -RL "$input" "$work/sources/$input"
  done
  sources_hash=$(cd "$work/sources" && find . -type f -exec cksum {} + | sort | sha256)
}

make_jars() {
  mkdir -p "$work/image/tools" "$work/image/lib"
  if [ "$sources_hash" = "${image_sources_hash-}" ] && [ -d "$image" ]; then
    cp "$image"/*.jar "$work/image"
    cp "$image"/tools/*.jar "$work/image/tools"
    cp "$image"/lib/*.jar "$work/image/lib"
    return
  fi
  echo 'mlir4j: building from source, once for each change...'
  if ! (cd "$work/sources" && JAVA_HOME=$jdk sh ./mvnw -B -q -Dquick -pl cli -am package) >"$work/log" 2>&1; then
    # Errors name the user's files, not the copies.
    sed "s|/target/launcher/${work##*/}/sources||g" "$work/log"
    fail 'the build failed'
  fi
  for module in $modules; do
    cp "$work/sources/$module"/target/quick/mlir4j-*.jar "$work/image/$module.jar"
  done
  cp "$work/sources"/cli/target/quick/lib/*.jar "$work/image/lib"
  # What only compiling a dialect needs. `mlir4j config --class-path` adds it to the command's own.
  built=$work/sources/processor/target/quick
  cp "$built"/mlir4j-*.jar "$built"/tools/*.jar "$work/image/tools"
}

install_image() {
  image=$launcher/image-$({
    printf '%s\n' "$root" "$jdk"
    cat "$jdk/release" scripts/jvm-flags.sh "$work"/image/*.jar "$work"/image/*/*.jar
  } | sha256)
  [ -d "$image" ] || mv "$work/image" "$image"
  class_path=
  for module in $modules; do class_path=${class_path:+$class_path:}$image/$module.jar; done
  for library in "$image"/lib/*.jar; do class_path=$class_path:$library; done
}

# Prints a shell assignment of $2 to the variable $1.
assignment() {
  printf "%s='%s'\n" "$1" "$(printf '%s\n' "$2" | sed "s/'/'\\\\''/g")"
}

publish() {
  {
    assignment image "$image"
    assignment class_path "$class_path"
    assignment image_root "$root"
    assignment image_inputs "$inputs"
    assignment image_sources_hash "$sources_hash"
    assignment image_jdk "$jdk"
    assignment image_jdk_version "$jdk_version"
  } >"$work/state"
  touch -r "$work/began" "$work/state"
  mv "$work/state" "$state"
}

# A running command has mapped its cache, but may yet open its jars: they stay for another week.
retire_old_images() {
  for old in "$launcher"/image-*; do
    if [ "$old" = "$image" ]; then touch "$old"; else rm -f "$old"/*.aot; fi
  done
  find "$launcher"/image-* -prune -mtime +7 -exec rm -rf {} +
}

case $root in *:*) fail "a class path cannot hold the ':' in $root; move the project" ;; esac
mkdir -p "$launcher" && [ -w "$launcher" ] || fail "cannot build in $launcher: it is not writable"
lock
if up_to_date; then exit 0; fi
if [ -f "$state" ]; then . "$state"; fi
find_jdk

rm -rf "$launcher"/work.*
work=$(mktemp -d "$launcher/work.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

mark_beginning
copy_sources
make_jars
install_image
for profile in opt run; do (cd "$work" && train $profile "$image") >"$launcher/train-$profile.log" 2>&1 & done
wait
publish
retire_old_images
