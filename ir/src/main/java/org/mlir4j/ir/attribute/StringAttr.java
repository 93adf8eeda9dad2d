package org.mlir4j.ir.attribute;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.NoneType;

/** {@code "text"}: any bytes, usually UTF-8, with a type that is usually {@code none}. */
public final class StringAttr extends Attribute implements TypedAttr, Comparable<StringAttr> {
  private final byte[] bytes;
  private final @Nullable Type type;
  private @Nullable String decoded;

  private StringAttr(Context context, byte[] bytes, @Nullable Type type) {
    super(context, bytes, type);
    this.bytes = bytes;
    this.type = type;
  }

  /** The string. */
  public static StringAttr get(Context context, String value) {
    return ofBytes(context, value.getBytes(UTF_8));
  }

  /** The string of these bytes, which it keeps. */
  public static StringAttr ofBytes(Context context, byte[] bytes) {
    return context.unique(new StringAttr(context, bytes, null));
  }

  /** These bytes with a type. */
  public StringAttr withType(Type other) {
    return context()
        .unique(new StringAttr(context(), bytes, other instanceof NoneType ? null : other));
  }

  /** The bytes read as UTF-8. */
  public String value() {
    if (decoded == null) {
      decoded = new String(bytes, UTF_8);
    }
    return decoded;
  }

  /** The bytes. Do not change them. */
  public byte[] bytes() {
    return bytes;
  }

  @Override
  public Type type() {
    return type == null ? NoneType.get(context()) : type;
  }

  @Override
  public int compareTo(StringAttr other) {
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public void printInFull(Printer printer) {
    printer.printQuoted(bytes);
    if (type != null) {
      printer.printTypeSuffix(type);
    }
  }
}
