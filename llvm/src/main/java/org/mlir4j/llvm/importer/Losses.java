package org.mlir4j.llvm.importer;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.location.Location;

/** Counts what the dialect has no place for. */
final class Losses {
  private final Map<String, Integer> counts = new ConcurrentHashMap<>();

  private final AtomicInteger total = new AtomicInteger();

  int total() {
    return total.get();
  }

  void add(String what) {
    total.incrementAndGet();
    counts.merge(what, 1, Integer::sum);
  }

  /** Gives one warning for all of it. */
  void report(Context context, Location location) {
    if (!counts.isEmpty()) {
      String list =
          new TreeMap<>(counts)
              .entrySet().stream()
                  .map(loss -> loss.getKey() + " (" + loss.getValue() + ")")
                  .collect(Collectors.joining(", "));
      context.report(
          new Diagnostic(
              Diagnostic.Severity.WARNING, location, "the import did not keep: " + list));
    }
  }
}
