package org.mlir4j.ir.bytecode;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.WideInt;

/**
 * Reads the parts of one type or attribute, or of an op's properties. Each method matches one of
 * {@link Encoder}.
 */
public final class Decoder {
  final Cursor in;
  final ReadTables tables;
  private final FileDialect dialect;

  Decoder(ReadTables tables, FileDialect dialect, Cursor in) {
    this.tables = tables;
    this.dialect = dialect;
    this.in = in;
  }

  /** The context that is read into. */
  public Context context() {
    return tables.context;
  }

  /** The version of the dialect that wrote the file, or 0. */
  public int dialectVersion() {
    return dialect.version();
  }

  /** Takes an unsigned number. */
  public long number() {
    return in.number();
  }

  /** Takes a signed number. */
  public long signed() {
    long folded = in.number();
    return folded >>> 1 ^ -(folded & 1);
  }

  /** Takes a truth value. */
  public boolean bool() {
    return in.next() != 0;
  }

  /** Takes an integer of a known width. */
  public WideInt integer(int width) {
    if (width <= Long.SIZE) {
      return WideInt.of(width, width <= Byte.SIZE ? in.next() : signed());
    }
    ByteBuffer words =
        ByteBuffer.allocate(
            Long.BYTES * in.within(in.count(), Math.ceilDiv(width, Long.SIZE) + 1, "word"));
    for (int at = words.limit() - Long.BYTES; at >= 0; at -= Long.BYTES) {
      words.putLong(at, signed());
    }
    return WideInt.of(width, new BigInteger(1, words.array()));
  }

  /** Takes a string. */
  public StringAttr string() {
    return tables.string(in, in.number());
  }

  /** Takes bytes. */
  public ByteBuffer blob() {
    return ByteBuffer.wrap(in.take(in.number()).rest()).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Takes a type. */
  public Type type() {
    return tables.entries.type(in, in.number());
  }

  /** Takes a type of a class. */
  public <T extends Type> T type(Class<T> kind) {
    return cast(type(), kind);
  }

  /** Takes an attribute. */
  public Attribute attribute() {
    return tables.entries.attribute(in, in.number());
  }

  /** Takes an attribute of a class or an interface. */
  public <T> T attribute(Class<T> kind) {
    return cast(attribute(), kind);
  }

  /** Takes an attribute, or the mark that there is none. */
  public @Nullable Attribute optionalAttribute() {
    long flagged = in.number();
    return (flagged & 1) == 0 ? null : tables.entries.attribute(in, flagged >>> 1);
  }

  /** Takes a count, and that many items of at least a byte each. */
  public <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }

  <T> T cast(Uniqued value, Class<T> kind) {
    if (!kind.isInstance(value)) {
      throw in.error("expected %s, not %s", kind.getSimpleName(), value.getClass().getSimpleName());
    }
    return kind.cast(value);
  }
}
