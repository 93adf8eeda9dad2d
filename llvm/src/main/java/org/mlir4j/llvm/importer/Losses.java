/** Counts what the dialect has no place for. */
final class Losses {
  private final Map<String, Integer> counts = new ConcurrentHashMap<>();

  void add(String what) { counts.merge(what, 1, Integer::sum); }

  /** Gives one warning for all of it. */
  void report(Context context, Location location) {
    if (!counts.isEmpty()) {
      String list = new TreeMap<>(counts).entrySet().stream().map(loss -> loss.getKey() + " (" + loss.getValue() + ")").collect(Collectors.joining(", "));
      context.report(new Diagnostic(Diagnostic.Severity.WARNING, location, "the import did not keep: " + list));
    }
  }
}
