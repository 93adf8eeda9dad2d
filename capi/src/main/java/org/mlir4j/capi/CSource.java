package org.mlir4j.capi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes the C text of the library: start.c, and a function for each {@link Export}. */
final class CSource {
  private CSource() {}

  /** The functions, and what they need before them. */
  static String functions() throws IOException {
    try (InputStream start = requireNonNull(CSource.class.getResourceAsStream("start.c"))) {
      return Export.all().stream()
          .map(CSource::function)
          .collect(Collectors.joining("", new String(start.readAllBytes(), UTF_8), ""));
    }
  }

  /** A macro for a string, whatever it holds. */
  static String define(String name, String text) {
    StringBuilder line = new StringBuilder("#define " + name + " \"");
    for (byte each : text.getBytes(UTF_8)) {
      boolean plain = each > 0 && (Character.isLetterOrDigit(each) || "/.-_:".indexOf(each) >= 0);
      line.append(
          plain ? Character.toString(each) : String.format(Locale.ROOT, "\\%03o", each & 0xff));
    }
    return line.append("\"\n").toString();
  }

  static String function(Export export) {
    StringJoiner parameters = new StringJoiner(", ").setEmptyValue("void");
    StringJoiner names = new StringJoiner(", ").setEmptyValue("0");
    StringJoiner fields = new StringJoiner(" ").setEmptyValue("char none;");
    List<String> types =
        export.parameters().stream().flatMap(carrier -> carrier.cTypes().stream()).toList();
    for (int i = 0; i < types.size(); i++) {
      parameters.add(types.get(i) + " a" + i);
      names.add("a" + i);
      fields.add("WORD " + types.get(i) + " a" + i + ";");
    }
    String result = String.join("", export.result().cTypes());
    return """

    %s %s(%s) {
      static Function function = {0, "%s", "%2$s"};
      union { struct { %s } in; int64_t word;%s } frame = {{%s}};
      call(&function, &frame);%s
    }
    """
        .formatted(
            result.isEmpty() ? "void" : result,
            export.name(),
            parameters,
            export.method().getDeclaringClass().getName(),
            fields,
            result.isEmpty() ? "" : " " + result + " out;",
            names,
            result.isEmpty() ? "" : "\n  return frame.out;");
  }
}
