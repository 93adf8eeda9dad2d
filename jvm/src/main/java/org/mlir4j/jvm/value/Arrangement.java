package org.mlir4j.jvm.value;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.runtime.Checks;

/** The arrays that hold constant elements and globals, made at compile time. */
public final class Arrangement {
  private Arrangement() {}

  /** An array for the elements of a static shape: the given ones, or zeros. */
  public static Object of(ShapedType type, Cells cells, @Nullable Attribute elements) {
    int count = Checks.fit(type.elementCount());
    Object array =
        java.lang.reflect.Array.newInstance(
            cells.arrayType().getComponentType(), Checks.fit((long) count * cells.span()));
    if (elements == null || count == 0) {
      return array;
    }
    if (!(elements instanceof DenseElementsAttr dense)) {
      throw MlirException.of("only dense elements can initialise a value on the JVM");
    }
    int given = dense.isSplat() ? 1 : count;
    fill(array, cells.number(), dense.bytes(), given * cells.lanes());
    // A splat doubles until the array is full.
    int length = count * cells.span();
    for (long done = (long) given * cells.span(); done < length; done *= 2) {
      System.arraycopy(array, 0, array, (int) done, (int) Math.min(done, length - done));
    }
    return array;
  }

  private static void fill(Object array, Scalar number, ByteBuffer packed, int count) {
    int stride = packed.remaining() / count;
    ByteBuffer bytes = packed;
    if (stride != number.bytes()) {
      bytes = ByteBuffer.allocate(Checks.fit((long) count * number.bytes()));
      for (int i = 0; i < count; i++) {
        bytes.put(i * number.bytes(), packed, i * stride, stride);
      }
    }
    bytes.order(ByteOrder.LITTLE_ENDIAN);
    switch (array) {
      case byte[] cells -> bytes.get(0, cells, 0, count * number.bytes());
      case short[] cells -> bytes.asShortBuffer().get(cells, 0, count);
      case int[] cells -> bytes.asIntBuffer().get(cells, 0, count);
      case long[] cells -> bytes.asLongBuffer().get(cells, 0, count);
      case float[] cells -> bytes.asFloatBuffer().get(cells, 0, count);
      case double[] cells -> bytes.asDoubleBuffer().get(cells, 0, count);
      default -> {
        for (int i = 0; i < count; i++) {
          ((WideInt[]) array)[i] = WideInt.read(bytes, i * number.bytes(), number.width());
        }
      }
    }
  }
}
