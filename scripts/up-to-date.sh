# shellcheck shell=sh
# Decides whether the launcher's image was built from the sources as they are now.

# Sets inputs to everything an image is built from: words relative to the current folder, the root.
list_inputs() {
  set -- .mvn mvnw scripts pom.xml */pom.xml */src/main
  inputs=$*
}

# Succeeds, with the variables of the file $state set, if the image it describes can be run.
up_to_date() {
  [ -f "$state" ] || return 1

  # The state is dated to the moment its build began. Change times are compared with that because a
  # restored file keeps its old modification time. A file added or deleted changes its folder.
  # shellcheck disable=SC2086
  found=$(
    cd -P "$root" && list_inputs && printf %s "$inputs" &&
      export LC_ALL=C && exec find -L $inputs -cnewer "$state" 2>&1
  ) || return 1
  . "$state"
  [ "$found" = "$image_inputs" ] && [ "$root" -ef "$image_root" ] && [ -d "$image" ] || return 1

  try_jdk "${JAVA_HOME-}" || try_jdk "$image_jdk" || return 1
  [ "$jdk" -ef "$image_jdk" ] && [ "$jdk_version" = "$image_jdk_version" ]
}
