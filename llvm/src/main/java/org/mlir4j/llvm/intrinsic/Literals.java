package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.llvm.type.Takes;

/** The kinds of property that only intrinsics have. */
final class Literals {
  private Literals() {}

  /** An {@code i8}. */
  static final class I8 extends As.IntegerOf<Integer> {
    I8() {
      super(new Takes.I8());
    }

    @Override
    public Integer decode(Attribute stored) {
      return (int) ((IntegerAttr) stored).longValue();
    }
  }

  /** An {@code f64}, which a format writes without its type. */
  static final class F64 extends AttributeKind<Double> {
    F64() {
      super("a float of type f64");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof FloatAttr real && real.type() == real.context().f64();
    }

    @Override
    public Double decode(Attribute stored) {
      return ((FloatAttr) stored).value().doubleValue();
    }

    @Override
    public Attribute encode(Context context, Double value) {
      return FloatAttr.get(context.f64(), value);
    }

    @Override
    public Attribute parse(Parser in) {
      return in.attribute(in.context().f64());
    }

    @Override
    public void print(Printer out, Attribute stored) {
      out.printWithoutType(stored);
    }
  }
}
