package org.mlir4j.rewrite.inspect;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Shows how many ops there are of each name. */
@PassDef("print-op-stats")
public record PrintOpStats(@Option("Show them as JSON") boolean json) implements Pass {
  /** How often each name occurs in an op and inside it. */
  public static SortedMap<String, Integer> count(Operation root) {
    Map<String, Integer> counts = new HashMap<>();
    root.walk(op -> counts.merge(op.opName(), 1, Integer::sum));
    return new TreeMap<>(counts);
  }

  @Override
  public void run(Operation root, PassContext context) {
    SortedMap<String, Integer> counts = count(root);
    PassOutput.show(
        root,
        json
            ? counts.entrySet().stream()
                .map(entry -> "  " + quoted(entry.getKey()) + " : " + entry.getValue())
                .collect(Collectors.joining(",\n", "{\n", "\n}\n"))
            : table(counts));
    context.preserveAll();
  }

  /** A JSON string, which is safe inside HTML too. */
  public static String quoted(String text) {
    return text.chars()
        .mapToObj(c ->
            c < ' ' || "\"\\<&".indexOf(c) >= 0
                ? "\\u" + HexFormat.of().toHexDigits((char) c)
                : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }

  /** The dots stand under each other. */
  private static String table(SortedMap<String, Integer> counts) {
    int left = counts.keySet().stream().mapToInt(name -> name.indexOf('.') + 1).max().orElse(0);
    int right =
        counts.keySet().stream()
            .mapToInt(name -> name.length() - name.indexOf('.') - 1)
            .max()
            .orElse(0);
    StringBuilder text = new StringBuilder("Operations encountered:\n-----------------------\n");
    counts.forEach((name, count) -> {
      int before = name.indexOf('.') + 1;
      text.repeat(' ', 2 + left - before)
          .append(name)
          .repeat(' ', right - name.length() + before)
          .append(" , ")
          .append(count)
          .append('\n');
    });
    return text.toString();
  }
}
