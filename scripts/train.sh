# shellcheck shell=sh
# Makes AOT caches for $class_path on $jdk.

# Makes the cache of profile $1 in the current folder, and moves it to folder $2. A command runs without
# one, only slower, so failure is quiet.
#
# Every start links all classes of a cache, so that of `opt` has only the commonest work. The rest is in
# a second layer, whose classes are linked when they are used.
train() {
  profile=$1 destination=$2
  [ ! -f "$destination/$profile.aot" ] || return 0
  choose_flags "$profile"
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS
  # shellcheck disable=SC2086 # The flags are lists of words.
  set -- "$jdk/bin/java" $jvm_flags $gc_flags $heap_flags -cp "$class_path"
  "$@" "-XX:AOTCacheOutput=$profile.aot" org.mlir4j.cli.Training "$profile" && mv "$profile.aot" "$destination" || return 0
  [ "$profile" = opt ] || return 0
  # The second layer records the full path of the first.
  "$@" "-XX:SharedArchiveFile=$destination/opt.aot" -XX:-AOTClassLinking -XX:ArchiveClassesAtExit=rest.aot \
    org.mlir4j.cli.Training rest && mv rest.aot "$destination"
}
