# shellcheck shell=sh
# Starts from an unpacked archive, which may be read-only. Its AOT caches lie in the user's cache folder.

# Sets class_path, image_jdk, and image to the folder of the caches, for profile $1.
use_installed() {
  case $root in *:*)
    echo "mlir4j: error: a class path cannot hold the ':' in $root; move the folder" >&2
    exit 1
    ;;
  esac
  root=$(cd -P "$root" && pwd)
  . "$root/lib/contents"
  class_path=
  for jar in $jars; do class_path=${class_path:+$class_path:}$root/lib/$jar; done

  # Finding a JDK can take a process, so the last one is remembered.
  caches=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/mlir4j
  last_jdk=
  [ ! -r "$caches/jdk" ] || read -r last_jdk <"$caches/jdk"
  try_jdk "${JAVA_HOME-}" || try_jdk "$last_jdk" || find_jdk || exit 1
  image_jdk=$jdk

  place=$(printf '%s\n' "$root" "$jdk" "$jdk_version" | cksum)
  image=$caches/$build-${place%% *}
  [ -f "$image/$1.aot" ] || train_behind "$1"
}

# Makes a cache for later starts, while this one goes on without. One attempt is made in an hour.
train_behind() {
  find "$image/making-$1" -prune -mmin +60 -exec rm -rf {} + 2>/dev/null
  (umask 077 && mkdir -p "$image" && mkdir "$image/making-$1") 2>/dev/null || return 0
  (
    trap '' HUP INT
    printf '%s\n' "$jdk" >"$caches/jdk"
    find "$caches"/*-* -prune -type d -mtime +30 ! -name "$build-*" -exec rm -rf {} +
    . "$root/scripts/train.sh"
    cd "$image/making-$1" && train "$1" "$image" && [ -f "$image/$1.aot" ] && rm -rf "$image/making-$1"
  ) </dev/null >/dev/null 2>&1 &
}
