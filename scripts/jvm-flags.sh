# shellcheck shell=sh
# The JVM's flags, for running a command and for training its AOT cache.

# Sets jvm_flags and gc_flags for profile $1: `run` executes programs, `opt` is every other command.
# gc_flags are left out when the user chooses a collector.
choose_flags() {
  # -Xlog:disable silences the JVM's notices, such as that an AOT cache does not fit the user's flags.
  jvm_flags='-XX:+UseCompactObjectHeaders -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr'
  if [ -d /sys/kernel/mm/transparent_hugepage ]; then
    jvm_flags="$jvm_flags -XX:+UseTransparentHugePages"
  fi

  # The heap is sized by ratios, which yield to a user's smaller -Xmx where -Xms and -Xmn would not.
  case $1 in
    opt)
      jvm_flags="$jvm_flags -XX:TieredStopAtLevel=1"
      gc_flags='-XX:+UseSerialGC -XX:InitialRAMPercentage=4 -XX:NewRatio=1'
      ;;
    run)
      gc_flags='-XX:+UseSerialGC -XX:InitialRAMPercentage=4'
      ;;
  esac
}
