package org.mlir4j.ir.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** {@code array<i32: 1, 2>}: a flat list of integers or floats of at most 64 bits. */
public final class DenseArrayAttr extends Attribute {
  private final Type elementType;
  private final long[] values;
  private volatile long @Nullable [] sums;

  private DenseArrayAttr(Type elementType, long[] values) {
    super(elementType.context(), elementType, values);
    this.elementType = elementType;
    this.values = values;
  }

  /** The array of these integers, or of the floats with these bits. */
  public static DenseArrayAttr get(Type elementType, long... values) {
    int width =
        elementType instanceof IntegerType || elementType instanceof FloatType
            ? elementType.bitWidth()
            : 0;
    if (width == 0 || width > Long.SIZE || (width != 1 && width % Byte.SIZE != 0)) {
      throw MlirException.of(
          "an array holds i1, or integers or floats of one to eight whole bytes, not %s",
          elementType);
    }
    long[] wrapped = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      wrapped[i] = values[i] << (Long.SIZE - width) >> (Long.SIZE - width);
    }
    return elementType.context().unique(new DenseArrayAttr(elementType, wrapped));
  }

  /** The type of each element. */
  public Type elementType() {
    return elementType;
  }

  /** How many there are. */
  public int size() {
    return values.length;
  }

  /** One element's bits, sign-extended. */
  public long get(int index) {
    return values[index];
  }

  /** A copy of the elements. */
  public long[] toLongs() {
    return values.clone();
  }

  /** A copy of the elements, each cut to 32 bits. */
  public int[] toInts() {
    int[] cut = new int[values.length];
    for (int i = 0; i < cut.length; i++) {
      cut[i] = (int) values[i];
    }
    return cut;
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("array<").print(elementType);
    for (int i = 0; i < values.length; i++) {
      WideInt bits = WideInt.of(elementType.bitWidth(), values[i]);
      printer.print(i == 0 ? ": " : ", ");
      if (elementType instanceof FloatType real) {
        printer.printFloat(WideFloat.ofBits(real.format(), bits));
      } else {
        printer.printInteger(bits, elementType);
      }
    }
    printer.print('>');
  }

  /** The sum of the integers before a position. Only the first call takes time. */
  public long sumBefore(int index) {
    long[] known = sums;
    if (known == null) {
      known = new long[values.length + 1];
      for (int i = 0; i < values.length; i++) {
        known[i + 1] = known[i] + values[i];
      }
      sums = known;
    }
    return known[index];
  }
}
