package org.mlir4j.ir.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.OpaqueAttr;
import org.mlir4j.ir.definition.Index;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.text.EmbeddedText;
import org.mlir4j.ir.type.OpaqueType;

/**
 * Numbers and encodes what the ops of a file refer to: strings, dialects, op names, properties,
 * types and attributes.
 */
final class WriteTables {
  final EmbeddedText text = new EmbeddedText(true);
  final Entries attributes = new Entries();
  final Entries types = new Entries();
  private final Context context;
  private final int version;
  private final Table<ByteBuffer> strings = new Table<>();
  private final Table<String> dialects = new Table<>();
  private final Table<OpDefinition> names = new Table<>();
  private final Table<ByteBuffer> properties = new Table<>();
  private final Map<OpDefinition, PropertyLayout> layouts = new HashMap<>();

  /** Numbers things in the order that they are met. */
  private static final class Table<T> {
    final List<T> all = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();

    int number(T item) {
      Integer known = numbers.putIfAbsent(item, all.size());
      if (known == null) {
        all.add(item);
      }
      return known == null ? all.size() - 1 : known;
    }
  }

  /** Entries in groups, each of neighbours that have one dialect. */
  private static final class Groups {
    private final Sink closed = new Sink();
    private final Sink open = new Sink();
    private int dialect;
    private int count;

    /** Where the next entry is to be written. */
    Sink next(int owner) {
      if (owner != dialect) {
        close();
      }
      dialect = owner;
      count++;
      return open;
    }

    Sink close() {
      if (count > 0) {
        closed.number(dialect).number(count).put(open);
      }
      count = 0;
      open.size = 0;
      return closed;
    }
  }

  /** The attributes, or the types. */
  final class Entries {
    final Sink data = new Sink();
    private final Table<Uniqued> table = new Table<>();
    private final Groups sizes = new Groups();
    private int encoded;

    int count() {
      return table.all.size();
    }

    Sink sizes() {
      return sizes.close();
    }

    /** Encoding an entry numbers what it holds, so this needs no recursion. */
    private void encodeWaiting() {
      Encoder out = new Encoder(WriteTables.this, data);
      while (encoded < count()) {
        Uniqued value = table.all.get(encoded++);
        String dialect = dialectOf(value);
        int start = data.size;
        boolean custom = FileDialect.encodingOf(context, dialect).write(value, out);
        if (!custom) {
          data.size = start;
          data.put(text.print(value)).put(0);
        }
        sizes.next(dialect(dialect)).flagged(data.size - start, custom);
      }
    }
  }

  WriteTables(Context context, int version) {
    this.context = context;
    this.version = version;
  }

  private static String dialectOf(Uniqued value) {
    return value instanceof Parametric own
        ? Index.group(own.definition().name() + " ")
        : value instanceof OpaqueType type
            ? type.dialect()
            : value instanceof OpaqueAttr attribute ? attribute.dialect() : "builtin";
  }

  int string(byte[] bytes) {
    return strings.number(ByteBuffer.wrap(bytes));
  }

  int string(String value) {
    return string(value.getBytes(UTF_8));
  }

  int dialect(String name) {
    return dialects.number(name);
  }

  int number(Uniqued value) {
    return (value instanceof Type ? types : attributes).table.number(value);
  }

  int name(OpDefinition definition) {
    if (definition.name().equals(BytecodeReader.NOT_LOADED)) {
      throw MlirException.of("a region is not loaded yet, so it cannot be written");
    }
    return names.number(definition);
  }

  int properties(Operation op) {
    Encoder out = new Encoder(this, new Sink(24));
    Attribute opaque = op.opaqueProperties();
    if (opaque != null) {
      out.attribute(opaque);
    } else {
      layouts
          .computeIfAbsent(op.definition(), definition -> new PropertyLayout(definition, version))
          .write(op, out);
    }
    return properties.number(out.out.buffer());
  }

  void encodeEntries() {
    while (attributes.encoded < attributes.count() || types.encoded < types.count()) {
      attributes.encodeWaiting();
      types.encodeWaiting();
    }
  }

  /** Call it after all that names a dialect. */
  Sink dialectSection() {
    Groups groups = new Groups();
    for (OpDefinition name : names.all) {
      int rest =
          string(
              name.name()
                  .substring(Math.min(name.dialectName().length() + 1, name.name().length())));
      Sink out = groups.next(dialect(name.dialectName()));
      if (version < Wire.PROPERTIES) {
        out.number(rest);
      } else {
        out.flagged(rest, name.isRegistered());
      }
    }
    Sink out = new Sink().number(dialects.all.size());
    for (String dialect : dialects.all) {
      writeDialect(dialect, out);
    }
    if (version >= Wire.OPTIONAL_LOCATIONS) {
      out.number(names.all.size());
    }
    return out.put(groups.close());
  }

  private void writeDialect(String name, Sink out) {
    int own = FileDialect.encodingOf(context, name).version();
    if (version >= Wire.DIALECT_VERSIONS) {
      out.flagged(string(name), own > 0);
    } else if (own == 0) {
      out.number(string(name));
    } else {
      throw MlirException.of("bytecode version 0 cannot hold the version of dialect '%s'", name);
    }
    if (own > 0) {
      Sink stated = new Sink().number(own);
      out.put(Wire.Section.DIALECT_VERSION.id).number(stated.size).put(stated);
    }
  }

  /** Call it last. */
  Sink stringSection() {
    Sink out = new Sink().number(strings.all.size());
    for (ByteBuffer string : strings.all.reversed()) {
      out.number(string.remaining() + 1L);
    }
    for (ByteBuffer string : strings.all) {
      out.put(string).put(0);
    }
    return out;
  }

  Sink propertySection() {
    Sink out = new Sink().number(properties.all.size());
    for (ByteBuffer bytes : properties.all) {
      out.number(bytes.remaining()).put(bytes);
    }
    return out;
  }
}
