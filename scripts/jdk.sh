# shellcheck shell=sh
# Chooses the JDK and its locale. Sourced by mvnw and mlir4j.

# Succeeds if folder $1 holds a JDK 25, and then sets jdk and jdk_version. Starts no process.
try_jdk() {
  [ -n "$1" ] && [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='="' read -r release_key _ release_value _; do
    case $release_key=$release_value in
      JAVA_VERSION=25 | JAVA_VERSION=25.*)
        jdk=$1 jdk_version=$release_value
        return 0
        ;;
      JAVA_VERSION=*) break ;;
    esac
  done <"$1/release"
  return 1
}

# Sets jdk and jdk_version, or says how to get a JDK and fails.
find_jdk() {
  try_jdk "${JAVA_HOME-}" && return

  # The java on PATH is often a link or a version manager's shim, so it is asked where it lives.
  try_jdk "$(java -XshowSettings:properties -version 2>&1 </dev/null | sed -n 's/^ *java\.home = //p')" && return

  for candidate in \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${SDKMAN_DIR:-${HOME-}/.sdkman}"/candidates/java/* \
    "${HOME-}"/.jdks/*; do
    try_jdk "$candidate" && return
  done

  cat >&2 <<'END'
mlir4j: error: no JDK 25 was found in JAVA_HOME, on PATH or in the usual places.
Install one, or set JAVA_HOME to the one you have:
  Debian, Ubuntu:  sudo apt-get install openjdk-25-jdk-headless
  Fedora:          sudo dnf install java-25-openjdk-devel
  macOS:           brew install openjdk@25
  any system:      https://adoptium.net/temurin/releases/?version=25
END
  return 1
}

# The JVM decodes arguments and paths by the locale. The user's is replaced even if its name says
# UTF-8, since one that is not installed falls back to ASCII.
use_utf8_locale() {
  if [ -d /System/Library ]; then export LC_ALL=en_US.UTF-8; else export LC_ALL=C.UTF-8; fi
}
