package org.mlir4j.ir.type;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.Printer;

/** An integer of a fixed width: {@code i32}, {@code si8}, {@code ui64}. */
public final class IntegerType extends Type {
  /** Whether the type says how its top bit is read. Ops usually do, so most are signless. */
  public enum Signedness {
    SIGNLESS,
    SIGNED,
    UNSIGNED
  }

  private final int width;
  private final Signedness signedness;

  private IntegerType(Context context, int width, Signedness signedness) {
    super(context, width, signedness);
    this.width = width;
    this.signedness = signedness;
  }

  /** The type. {@link Context#integer} is shorter for a signless one. */
  public static IntegerType get(Context context, int width, Signedness signedness) {
    if (width < 0 || width > WideInt.MAX_WIDTH) {
      throw MlirException.of("an integer is at most %s bits wide", WideInt.MAX_WIDTH);
    }
    return context.unique(new IntegerType(context, width, signedness));
  }

  @Override
  public int bitWidth() {
    return width;
  }

  /** How the top bit is read. */
  public Signedness signedness() {
    return signedness;
  }

  /** Whether this is an {@code iN}. */
  public boolean isSignless() {
    return signedness == Signedness.SIGNLESS;
  }

  /** Whether this is a {@code uiN}. */
  public boolean isUnsigned() {
    return signedness == Signedness.UNSIGNED;
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print(isSignless() ? "i" : isUnsigned() ? "ui" : "si").print(width);
  }
}
