package org.mlir4j.ods.tablegen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes records as JSON, with the keys of each object in order. */
final class Json {
  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int size;

  /** The names of records, classes and fields, in quotes. Each is written many times. */
  private final Map<String, byte[]> names = new HashMap<>();

  Json(OutputStream out) {
    this.out = out;
  }

  void write(Records records) throws IOException {
    List<Def> defs = new ArrayList<>(records.defs.size());
    for (String name : sorted(records.defs.keySet())) {
      defs.add(requireNonNull(records.find(name)));
    }
    put("{\"!instanceof\":");
    instances(records, defs);
    put(",\"!tablegen_json_version\":1");
    for (Def def : defs) {
      key(',', def.name());
      record(def);
    }
    put("}\n");
    flush();
  }

  private static String[] sorted(Set<String> keys) {
    String[] all = keys.toArray(new String[0]);
    Arrays.sort(all);
    return all;
  }

  private void instances(Records records, List<Def> defs) throws IOException {
    Map<String, List<String>> byClass = new HashMap<>();
    for (String name : records.classes.keySet()) {
      byClass.put(name, new ArrayList<>());
    }
    for (Def def : defs) {
      for (Template template : def.classes) {
        requireNonNull(byClass.get(template.name)).add(def.name());
      }
    }
    char before = '{';
    for (String name : sorted(byClass.keySet())) {
      key(before, name);
      names(requireNonNull(byClass.get(name)));
      before = ',';
    }
    put(byClass.isEmpty() ? "{}" : "}");
  }

  private void record(Def def) throws IOException {
    put(def.isAnonymous() ? "{\"!anonymous\":true" : "{\"!anonymous\":false");
    key(',', "!fields");
    names(def.marked);
    key(',', "!locs");
    List<Object> places = new ArrayList<>(def.places.size());
    for (Place place : def.places) {
      String file = place.source().name();
      places.add(
          file.substring(file.lastIndexOf('/') + 1) + ":" + place.source().line(place.offset()));
    }
    list(places);
    key(',', "!name");
    name(def.name());
    key(',', "!superclasses");
    names(def.classNames());
    for (String field : sorted(def.fields.keySet())) {
      key(',', field);
      value(def.get(field));
    }
    put('}');
  }

  private void value(@Nullable Object value) throws IOException {
    switch (value) {
      case String text -> put(quoted(text));
      case Def def -> reference(def);
      case Long number -> put(number.toString());
      case Dag dag -> dag(dag);
      case Bits bits -> list(bits.bits());
      case List<?> list -> list(list);
      case null, default -> put("null");
    }
  }

  private void reference(Def def) throws IOException {
    key('{', "def");
    name(def.name());
    put(",\"kind\":\"def\",\"printable\":");
    name(def.name());
    put('}');
  }

  private void list(List<?> list) throws IOException {
    put('[');
    for (int i = 0; i < list.size(); i++) {
      if (i > 0) {
        put(',');
      }
      value(list.get(i));
    }
    put(']');
  }

  private void dag(Dag dag) throws IOException {
    List<Object> pairs = new ArrayList<>(dag.arguments().size());
    for (Dag.Argument argument : dag.arguments()) {
      pairs.add(Arrays.asList(argument.value(), argument.name()));
    }
    key('{', "args");
    list(pairs);
    put(",\"kind\":\"dag\"");
    if (dag.name() != null) {
      key(',', "name");
      value(dag.name());
    }
    key(',', "operator");
    value(dag.operator());
    key(',', "printable");
    value(dag.toString());
    put('}');
  }

  private void key(char before, String name) throws IOException {
    put(before);
    name(name);
    put(':');
  }

  private void names(List<String> all) throws IOException {
    put('[');
    for (int i = 0; i < all.size(); i++) {
      if (i > 0) {
        put(',');
      }
      name(all.get(i));
    }
    put(']');
  }

  private void name(String name) throws IOException {
    byte[] known = names.get(name);
    if (known == null) {
      known = quoted(name);
      names.put(name, known);
    }
    put(known);
  }

  private static byte[] quoted(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    ByteArrayOutputStream quoted = new ByteArrayOutputStream(bytes.length + 2);
    quoted.write('"');
    int done = 0;
    for (int i = 0; i < bytes.length; i++) {
      byte c = bytes[i];
      if ((c >= 0 && c < ' ') || c == '"' || c == '\\') {
        quoted.write(bytes, done, i - done);
        quoted.writeBytes(escape(c).getBytes(ISO_8859_1));
        done = i + 1;
      }
    }
    quoted.write(bytes, done, bytes.length - done);
    quoted.write('"');
    return quoted.toByteArray();
  }

  private static String escape(byte c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\t' -> "\\t";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      default -> "\\u00" + HexFormat.of().toHexDigits(c);
    };
  }

  private void put(String ascii) throws IOException {
    put(ascii.getBytes(ISO_8859_1));
  }

  private void put(char mark) throws IOException {
    if (size == buffer.length) {
      flush();
    }
    buffer[size++] = (byte) mark;
  }

  private void put(byte[] bytes) throws IOException {
    if (bytes.length > buffer.length - size) {
      flush();
      out.write(bytes);
    } else {
      System.arraycopy(bytes, 0, buffer, size, bytes.length);
      size += bytes.length;
    }
  }

  private void flush() throws IOException {
    out.write(buffer, 0, size);
    size = 0;
  }
}
