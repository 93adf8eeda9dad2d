package org.mlir4j.linalg.script;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.ShapedType;

/** The syntax of lists of sizes whose entries may be handles. */
public final class SizeLists {
  private SizeLists() {}

  /** Throws unless there is a flag for each size, and an operand for each that is dynamic. */
  static void verify(Operation op, long[] statics, List<Value> dynamics, long[] scalable) {
    MixedValues.verify(op, "sizes", statics.length, statics, dynamics);
    if (scalable.length != statics.length) {
      throw op.error(
          "it has %s size(s), but says of %s whether they are scalable",
          statics.length, scalable.length);
    }
  }

  /** An array of {@code i64} that may be left out when it is empty. */
  public static class Integers extends As.ArrayOf<long[]> {
    private final int width;

    /** The kind. */
    public Integers() {
      this(Long.SIZE);
    }

    Integers(int width) {
      super(width);
      this.width = width;
    }

    @Override
    public long[] decode(Attribute stored) {
      return ((DenseArrayAttr) stored).toLongs();
    }

    @Override
    public Attribute encode(Context context, long[] values) {
      return DenseArrayAttr.get(context.integer(width), values);
    }

    @Override
    public boolean isImplied(Attribute stored) {
      return stored instanceof DenseArrayAttr array && array.size() == 0;
    }
  }

  /** The same for {@code i1}. */
  public static final class Flags extends Integers {
    /** The kind. */
    public Flags() {
      super(1);
    }
  }

  /**
   * {@code [4, %size, [8]]}, where a second pair of brackets marks a multiple of the vector scale.
   */
  public static final class ScalableList implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<ValueName> dynamics = new ArrayList<>();
      LongStream.Builder scalable = LongStream.builder();
      List<Long> statics =
          in.delimited(
              '[',
              () -> {
                boolean isScalable = in.accept('[');
                long size = DynamicIndexList.entry(in, dynamics);
                if (isScalable) {
                  in.expect(']');
                }
                scalable.add(isScalable ? 1 : 0);
                return size;
              },
              ']');
      arguments.setOperands(0, dynamics);
      arguments.setAttribute(
          1,
          DenseArrayAttr.get(
              in.context().i64(), statics.stream().mapToLong(Long::longValue).toArray()));
      arguments.setAttribute(2, DenseArrayAttr.get(in.context().i1(), scalable.build().toArray()));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      long[] statics = longs(arguments.attribute(1));
      long[] scalable = longs(arguments.attribute(2));
      Iterator<Value> dynamics = arguments.values(0).iterator();
      out.print('[');
      for (int i = 0; i < statics.length; i++) {
        out.print(i == 0 ? "" : ", ").print(scalable[i] != 0 ? "[" : "");
        (statics[i] == ShapedType.DYNAMIC ? out.print(dynamics.next()) : out.print(statics[i]))
            .print(scalable[i] != 0 ? "]" : "");
      }
      out.print(']');
    }
  }

  /** {@code [4, %size]}, or {@code *(%sizes)} for one handle to all. */
  public static final class PackedOrList implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<ValueName> dynamics = new ArrayList<>();
      long[] statics = {};
      if (in.accept('*')) {
        in.expect('(');
        arguments.setOperands(0, List.of(in.operand()));
        in.expect(')');
      } else {
        statics = DynamicIndexList.read(in, '[', dynamics, ']');
      }
      arguments.setOperands(1, dynamics);
      arguments.setAttribute(2, DenseArrayAttr.get(in.context().i64(), statics));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      if (arguments.values(0).isEmpty()) {
        DynamicIndexList.write(out, '[', longs(arguments.attribute(2)), arguments.values(1), ']');
      } else {
        out.print("*(").printValues(arguments.values(0)).print(')');
      }
    }
  }

  private static long[] longs(@Nullable Attribute array) {
    return array == null ? new long[0] : ((DenseArrayAttr) array).toLongs();
  }
}
