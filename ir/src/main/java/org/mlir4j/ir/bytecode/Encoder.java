package org.mlir4j.ir.bytecode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.WideInt;

/** Writes the parts of one type or attribute, or of an op's properties. */
public final class Encoder {
  final Sink out;
  final WriteTables tables;

  Encoder(WriteTables tables, Sink out) {
    this.tables = tables;
    this.out = out;
  }

  /** Writes an unsigned number. */
  public Encoder number(long value) {
    out.number(value);
    return this;
  }

  /** Writes a signed number. */
  public Encoder signed(long value) {
    return number(value << 1 ^ value >> 63);
  }

  /** Writes a truth value. */
  public Encoder bool(boolean value) {
    out.put(value ? 1 : 0);
    return this;
  }

  /** Writes an integer whose width the reader knows. */
  public Encoder integer(WideInt value) {
    if (value.width() <= Byte.SIZE) {
      out.put((int) value.unsignedLongValue());
      return this;
    }
    if (value.width() <= Long.SIZE) {
      return signed(value.unsignedLongValue());
    }
    int count = Math.ceilDiv(value.width(), Long.SIZE);
    ByteBuffer words = ByteBuffer.allocate(Long.BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
    value.write(words, 0);
    while (count > 1 && words.getLong(Long.BYTES * (count - 1)) == 0) {
      count--;
    }
    number(count);
    for (int i = 0; i < count; i++) {
      signed(words.getLong(Long.BYTES * i));
    }
    return this;
  }

  /** Writes a string, which the file keeps once. */
  public Encoder string(StringAttr value) {
    return number(tables.string(value.bytes()));
  }

  /** Writes bytes. */
  public Encoder blob(ByteBuffer bytes) {
    out.number(bytes.remaining()).put(bytes);
    return this;
  }

  /** Writes a type. */
  public Encoder type(Type type) {
    return number(tables.number(type));
  }

  /** Writes an attribute. */
  public Encoder attribute(Attribute attribute) {
    return number(tables.number(attribute));
  }

  /** Writes an attribute, or a mark that there is none. */
  public Encoder optionalAttribute(@Nullable Attribute attribute) {
    return number(attribute == null ? 0 : 2L * tables.number(attribute) + 1);
  }

  /** Writes a count, and has the action write each item. */
  public <T> Encoder list(List<T> items, Consumer<? super T> action) {
    number(items.size());
    items.forEach(action);
    return this;
  }
}
