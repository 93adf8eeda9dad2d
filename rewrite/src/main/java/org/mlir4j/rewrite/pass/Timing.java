package org.mlir4j.rewrite.pass;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.mlir4j.ir.Operation;

/** Where the time went: wall time for each phase, and each pass's time summed over threads. */
public final class Timing implements PassObserver {
  private final Map<String, Long> phases = new LinkedHashMap<>();
  private final Map<ScheduledPass, Long> started = new LinkedHashMap<>();
  private long lastLap = System.nanoTime();

  /** Starts the clock. */
  public Timing() {}

  /** Ends a phase. */
  public void lap(String phase) {
    long now = System.nanoTime();
    phases.put(phase, phases.getOrDefault(phase, 0L) + now - lastLap);
    lastLap = now;
  }

  @Override
  public synchronized void before(ScheduledPass pass, Operation op) {
    started.merge(pass, -System.nanoTime(), Long::sum);
  }

  @Override
  public synchronized void after(ScheduledPass pass, Operation op) {
    started.merge(pass, System.nanoTime(), Long::sum);
  }

  @Override
  public void failed(ScheduledPass pass, Operation op) {
    after(pass, op);
  }

  @Override
  public boolean isThreadSafe() {
    return true;
  }

  /** The times, as a table. */
  public String report() {
    Map<String, Long> passes = new LinkedHashMap<>();
    started.forEach((pass, nanos) -> passes.merge(pass.name(), nanos, Long::sum));
    StringBuilder text =
        new StringBuilder("Seconds of wall time; a pass's are summed over threads:\n");
    phases.forEach((phase, nanos) -> {
      text.append(line(nanos, phase));
      if (phase.equals("Passes")) {
        passes.forEach((name, time) -> text.append(line(time, "  " + name)));
      }
    });
    return text.append(line(phases.values().stream().mapToLong(Long::longValue).sum(), "Total"))
        .toString();
  }

  private static String line(long nanos, String name) {
    return String.format(Locale.ROOT, "%10.4f  %s\n", nanos / 1e9, name);
  }
}
