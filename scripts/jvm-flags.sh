# shellcheck shell=sh
# The JVM's flags, for running a command and for training its AOT cache.

# Sets jvm_flags and gc_flags for profile $1: `run` is for `run` and `compile`, `opt` for every other command.
# Further arguments are the command's.
# gc_flags are left out when the user chooses a collector, and heap_flags when the user sizes the heap.
choose_flags() {
  # -Xlog:disable silences the JVM's notices, such as that an AOT cache does not fit the user's flags.
  jvm_flags='-XX:+UseCompactObjectHeaders -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr'
  # Moving the cached classes to a random address would take a sixth of a small job's time.
  jvm_flags="$jvm_flags -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"
  if [ -d /sys/kernel/mm/transparent_hugepage ] && { [ "$1" = run ] || ! gives_back_huge_pages; }; then
    jvm_flags="$jvm_flags -XX:+UseTransparentHugePages"
  fi

  # The young generation of `opt` bounds the garbage. It grows with the input, so that reading and
  # writing that needs no collection. A larger initial heap would cost milliseconds for its card table, and
  # so would the parallel collector, which therefore is only for inputs that may need it.
  gc_flags='-XX:+UseSerialGC'
  heap_flags='-XX:InitialRAMPercentage=6 -XX:MaxRAMPercentage=50'
  case $1 in
    opt)
      # With the small code cache that goes with C1 alone, compiled code soon sets off a full collection.
      jvm_flags="$jvm_flags -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m"
      # A job is over in a second or so: compile early, and inline little, since that is most of C1's work.
      jvm_flags="$jvm_flags -XX:Tier0InvokeNotifyFreqLog=5 -XX:Tier3InvocationThreshold=60 -XX:Tier3MinInvocationThreshold=16"
      jvm_flags="$jvm_flags -XX:Tier3CompileThreshold=500 -XX:Tier3BackEdgeThreshold=2000 -XX:C1MaxInlineSize=20 -XX:C1MaxInlineLevel=4"
      young=320 previous=
      for word; do
        if [ "$previous" != -o ] && [ -f "$word" ] && [ -r "$word" ]; then
          size=$(wc -c <"$word")
          [ $((size)) -le 1000000 ] || gc_flags=-XX:+UseParallelGC
          wanted=$((size < 160000000 ? 260 + size / 90000 : 2048))
          young=$((wanted > young ? wanted : young))
        fi
        previous=$word
      done
      heap_flags="$heap_flags -Xmn${young}m -XX:SurvivorRatio=32 -XX:MaxTenuringThreshold=0"
      ;;
    run)
      # The export lets the Vector API be loaded on demand. --add-modules would slow every start, and warn.
      jvm_flags="$jvm_flags --enable-native-access=ALL-UNNAMED --add-exports=java.base/jdk.internal.module=ALL-UNNAMED"
      heap_flags="$heap_flags -Xmn256m"
      ;;
  esac
}

# Succeeds in a virtual machine that hands its free huge pages to the host. Getting them again costs
# more than they save a job that touches its memory once or twice.
gives_back_huge_pages() {
  setting=/sys/module/page_reporting/parameters/page_reporting_order
  [ -r $setting ] && read -r order <$setting && case $order in [0-9]) true ;; *) false ;; esac
}
