package org.mlir4j.ods.tablegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes records as JSON, with the keys of each object in order. */
final class Json {
  private final StringBuilder out = new StringBuilder();

  Json(Records records) {
    Map<String, List<String>> instances = new TreeMap<>();
    records.classes.keySet().forEach(name -> instances.put(name, new ArrayList<>()));
    Map<String, Object> all =
        new TreeMap<>(Map.of("!instanceof", instances, "!tablegen_json_version", 1L));
    new TreeMap<>(records.defs)
        .forEach((name, def) -> {
          def.classes.forEach(template -> requireNonNull(instances.get(template.name)).add(name));
          all.put(name, describe(def));
        });
    write(all);
    out.append('\n');
  }

  private static Map<String, Object> describe(Def def) {
    Map<String, Object> keys = new TreeMap<>();
    keys.put("!anonymous", def.isAnonymous());
    keys.put("!fields", def.marked);
    keys.put(
        "!locs",
        def.places.stream()
            .map(place ->
                place.source().name().substring(place.source().name().lastIndexOf('/') + 1)
                    + ":"
                    + place.source().line(place.offset()))
            .toList());
    keys.put("!name", def.name());
    keys.put("!superclasses", def.classNames());
    def.fields.forEach((field, value) -> keys.put(field, value.get()));
    return keys;
  }

  private void write(@Nullable Object value) {
    switch (value) {
      case null -> out.append("null");
      case String text -> quote(text);
      case Def def -> {
        out.append("{\"def\":");
        quote(def.name());
        out.append(",\"kind\":\"def\",\"printable\":");
        quote(def.name());
        out.append('}');
      }
      case List<?> list -> {
        out.append('[');
        for (int i = 0; i < list.size(); i++) {
          out.append(i == 0 ? "" : ",");
          write(list.get(i));
        }
        out.append(']');
      }
      case Map<?, ?> map -> {
        out.append('{');
        int start = out.length();
        map.forEach((key, member) -> {
          out.append(out.length() == start ? "" : ",");
          write(key);
          out.append(':');
          write(member);
        });
        out.append('}');
      }
      case Dag dag -> {
        Map<String, Object> keys =
            new TreeMap<>(
                Map.of(
                    "args",
                    dag.arguments().stream()
                        .map(argument -> Arrays.asList(argument.value(), argument.name()))
                        .toList(),
                    "kind",
                    "dag",
                    "operator",
                    dag.operator(),
                    "printable",
                    dag.toString()));
        if (dag.name() != null) {
          keys.put("name", dag.name());
        }
        write(keys);
      }
      case Bits bits -> write(bits.bits());
      default -> out.append(value == Unset.VALUE ? "null" : value);
    }
  }

  private void quote(String text) {
    out.append('"');
    int done = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\') {
        int brief = "\"\\\t\n\r".indexOf(c);
        out.append(text, done, i)
            .append('\\')
            .append(
                brief < 0
                    ? "u" + HexFormat.of().toHexDigits(c)
                    : "\"\\tnr".substring(brief, brief + 1));
        done = i + 1;
      }
    }
    out.append(text, done, text.length()).append('"');
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
