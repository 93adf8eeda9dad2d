package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.rewrite.inspect.PrintOpStats;
import org.mlir4j.rewrite.pass.PassObserver;
import org.mlir4j.rewrite.pass.ScheduledPass;

/**
 * {@code opt --report}: records each pass's time, op counts and IR, and writes them as one page.
 * The page unpacks and compares the IR of a pass when that is chosen.
 */
final class Report implements PassObserver {
  private static final PrintOptions PRINTING =
      PrintOptions.DEFAULT.localScope(true).elideAbove(64).elideResourcesAbove(256);

  private final Map<ScheduledPass, Entry> entries = new LinkedHashMap<>();

  /** Passes that a pass runs count as part of it. */
  private int depth;

  /** The ops that a pass ran on, one after another. */
  private static final class Side {
    final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    final SortedMap<String, Integer> counts = new TreeMap<>();
    final DeflaterOutputStream text = new DeflaterOutputStream(packed);

    void add(Operation op, boolean valid) {
      PrintOpStats.count(op).forEach((name, count) -> counts.merge(name, count, Integer::sum));
      try {
        new FilePrinter(PRINTING.verified(valid)).print(op).writeTo(text);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** Equal texts, as after one pass and before the next, are stored once. */
    String json(SequencedMap<String, Integer> texts) throws IOException {
      text.close();
      int number =
          texts.computeIfAbsent(
              Base64.getEncoder().encodeToString(packed.toByteArray()), _ -> texts.size());
      return counts.entrySet().stream()
          .map(entry -> "[" + PrintOpStats.quoted(entry.getKey()) + "," + entry.getValue() + "]")
          .collect(Collectors.joining(",", "{\"text\":" + number + ",\"ops\":[", "]}"));
    }
  }

  private static final class Entry {
    final Side before = new Side();
    final Side after = new Side();
    String anchor = "";
    long nanos;
    boolean failed;
  }

  private final boolean verified;

  /**
   * @param verified whether the IR is verified after each pass
   */
  Report(boolean verified) {
    this.verified = verified;
  }

  @Override
  public void before(ScheduledPass pass, Operation op) {
    if (depth++ == 0) {
      Entry entry = entries.computeIfAbsent(pass, _ -> new Entry());
      entry.anchor = op.opName();
      entry.before.add(op, verified);
      entry.nanos -= System.nanoTime();
    }
  }

  @Override
  public void after(ScheduledPass pass, Operation op) {
    end(pass, op, false);
  }

  @Override
  public void failed(ScheduledPass pass, Operation op) {
    end(pass, op, true);
  }

  private void end(ScheduledPass pass, Operation op, boolean failed) {
    if (--depth == 0) {
      Entry entry = requireNonNull(entries.get(pass));
      entry.nanos += System.nanoTime();
      entry.failed |= failed;
      entry.after.add(op, verified && !failed);
    }
  }

  void writeTo(String title, OutputStream stream) throws IOException {
    SequencedMap<String, Integer> texts = new LinkedHashMap<>();
    StringJoiner passes = new StringJoiner(",\n", "[", "]");
    for (Map.Entry<ScheduledPass, Entry> each : entries.entrySet()) {
      Entry entry = each.getValue();
      passes.add(
          "{\"name\":"
              + PrintOpStats.quoted(each.getKey().name())
              + ",\"step\":"
              + PrintOpStats.quoted(each.getKey().toString())
              + ",\"anchor\":"
              + PrintOpStats.quoted(entry.anchor)
              + ",\"nanos\":"
              + entry.nanos
              + ",\"failed\":"
              + entry.failed
              + ",\"before\":"
              + entry.before.json(texts)
              + ",\"after\":"
              + entry.after.json(texts)
              + "}");
    }
    stream.write(
        resource("report.html")
            .replace("/* style */", resource("report.css"))
            .replace("/* script */", resource("report-diff.js") + resource("report.js"))
            .replace(
                "/* data */",
                "{\"title\":"
                    + PrintOpStats.quoted(title)
                    + ",\"passes\":"
                    + passes
                    + ",\"texts\":["
                    + texts.keySet().stream()
                        .map(text -> '"' + text + '"')
                        .collect(Collectors.joining(",\n"))
                    + "]}")
            .getBytes(UTF_8));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Report.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
