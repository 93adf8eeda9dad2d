package org.mlir4j.ir.bytecode;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;

/** The encodings of the builtin types and attributes. */
public final class BuiltinEncoding implements DialectEncoding {
  /** Called by the dialect. */
  public BuiltinEncoding() {}

  @Override
  public boolean write(Uniqued value, Encoder out) {
    return value instanceof Type type
        ? BuiltinTypes.write(type, out)
        : BuiltinAttributes.write((Attribute) value, out);
  }

  @Override
  public Attribute readAttribute(Decoder in) {
    return BuiltinAttributes.read(in);
  }

  @Override
  public Type readType(Decoder in) {
    return BuiltinTypes.read(in);
  }
}
