package org.mlir4j.ir.type;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.text.Printer;

/** A floating-point number: {@code f32}, {@code bf16}, {@code f8E4M3FN}. */
public final class FloatType extends Type {
  private final FloatFormat format;

  private FloatType(Context context, FloatFormat format) {
    super(context, format);
    this.format = format;
  }

  /** The type. */
  public static FloatType get(Context context, FloatFormat format) {
    return context.unique(new FloatType(context, format));
  }

  /** How its bits are read. */
  public FloatFormat format() {
    return format;
  }

  @Override
  public int bitWidth() {
    return format.width();
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print(format.keyword());
  }
}
