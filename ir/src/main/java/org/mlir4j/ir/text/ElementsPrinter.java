package org.mlir4j.ir.text;

import java.nio.ByteBuffer;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** Writes constant vectors and tensors. */
public final class ElementsPrinter {
  private final Printer printer;
  private final PrintOptions options;

  /** For the builtin attributes' own use. */
  public ElementsPrinter(Printer printer) {
    this.printer = printer;
    options = printer.file.options;
  }

  /** Writes a builtin constant, with its type. */
  public void print(ElementsAttr constant) {
    ElementsAttr listed =
        constant instanceof SparseElementsAttr sparse ? sparse.values() : constant;
    if (constant instanceof DenseResourceAttr held) {
      printer.print("dense_resource<").printKeywordOrString(printer.file.nameOf(held.resource()));
    } else if (!listed.isSplat() && listed.elementCount() > options.elideAbove) {
      printer.print("dense_resource<__elided__");
    } else if (constant instanceof SparseElementsAttr sparse) {
      printer.print("sparse<");
      if (sparse.values().elementCount() > 0) {
        printElements(sparse.indices(), false);
        printer.print(", ");
        printElements(sparse.values(), true);
      }
    } else {
      printer.print("dense<");
      printElements(constant, true);
    }
    printer.print('>').printTypeSuffix(constant.type());
  }

  private void printElements(ElementsAttr constant, boolean allowsHex) {
    if (constant.isSplat() || printer.isCollecting()) {
      if (!printer.isCollecting()) {
        printElement(constant, 0);
      }
    } else if (allowsHex
        && constant instanceof DenseElementsAttr dense
        && dense.elementCount() > options.hexAbove) {
      printer.print("\"0x");
      Hex.write(
          printer.out,
          dense.elementType() instanceof IntegerType integer && integer.bitWidth() == 1
              ? packBits(dense.bytes())
              : dense.bytes());
      printer.print('"');
    } else {
      printLists(constant);
    }
  }

  private static ByteBuffer packBits(ByteBuffer each) {
    byte[] packed = new byte[Math.ceilDiv(each.limit(), Byte.SIZE)];
    for (int i = 0; i < each.limit(); i++) {
      packed[i / Byte.SIZE] |= (byte) (each.get(i) << (i % Byte.SIZE));
    }
    return ByteBuffer.wrap(packed);
  }

  private void printLists(ElementsAttr constant) {
    long[] shape = constant.type().shape();
    long[] indices = new long[shape.length];
    int closed = shape.length;
    for (long i = 0, count = constant.elementCount(); i < count; i++) {
      printer.print(i == 0 ? "" : ", ");
      for (; closed > 0; closed--) {
        printer.print('[');
      }
      printElement(constant, i);
      for (int at = shape.length - 1; at >= 0 && ++indices[at] == shape[at]; at--) {
        indices[at] = 0;
        printer.print(']');
        closed++;
      }
    }
  }

  private void printElement(ElementsAttr constant, long index) {
    if (constant instanceof DenseStringsAttr strings) {
      printer.printQuoted(strings.elementAt(index).bytes());
    } else if (constant instanceof DenseElementsAttr dense
        && dense.elementType() instanceof ComplexType complex) {
      printer.print('(');
      printNumber(complex.elementType(), dense.partAt(index, 0));
      printer.print(',');
      printNumber(complex.elementType(), dense.partAt(index, 1));
      printer.print(')');
    } else {
      printNumber(constant.elementType(), ((DenseElementsAttr) constant).integerAt(index));
    }
  }

  private void printNumber(Type type, WideInt bits) {
    if (type instanceof FloatType real) {
      printer.printFloat(WideFloat.ofBits(real.format(), bits));
    } else {
      printer.printInteger(bits, bits.width() == 1 ? type.context().i1() : type);
    }
  }
}
