package org.mlir4j.gpu.nvvm;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.exporter.Emitter;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Packs the description of a matrix in shared memory into the bits that tensor cores read. */
@Op("nvvm.tcgen05.mma_smem_desc")
@Format("`(` operands `)` attr-dict `:` `(` type(operands) `)` `->` type($result)")
public abstract class SharedDescriptorOp extends NvvmOp {
  /** For each operand, how many of its bits count and where they go. */
  private static final int[][] FIELDS = {{14, 0}, {14, 16}, {14, 32}, {3, 49}, {1, 52}, {3, 61}};

  /** The version of the format, which follows the three offsets. */
  private static final long VERSION = 1L << 46;

  @Operand(Is.I32.class)
  public abstract Value start();

  @Operand(Is.I32.class)
  public abstract Value leadingOffset();

  @Operand(Is.I32.class)
  public abstract Value strideOffset();

  @Operand(Takes.I8.class)
  public abstract Value baseOffset();

  @Operand(Is.I1.class)
  public abstract Value leadingMode();

  @Operand(Takes.I8.class)
  public abstract Value swizzleMode();

  @Result(Is.I64.class)
  public abstract Value result();

  /**
   * Four instructions for each field, one more for each narrow one and for the version, and the
   * last is the result.
   */
  @Override
  public int temporaryCount() {
    return 4 * FIELDS.length + 3;
  }

  @Override
  public void export(Emitter out) {
    String sum = "0";
    for (int i = 0; i < FIELDS.length; i++) {
      Value field = operandAt(i);
      String mask = ", " + ((1 << FIELDS[i][0]) - 1);
      String bits;
      if (field.type().isSignlessInteger(32)) {
        bits = out.temporary();
        out.text("and ").operand(field).text(mask);
      } else {
        String word = out.temporary();
        out.text("zext ").operand(field).text(" to i32");
        bits = step(out, "and i32 " + word + mask);
      }
      String join =
          "or i64 "
              + sum
              + ", "
              + step(
                  out,
                  "shl i64 " + step(out, "zext i32 " + bits + " to i64") + ", " + FIELDS[i][1]);
      if (i == FIELDS.length - 1) {
        out.result().text(join);
      } else {
        sum = i == 2 ? step(out, "or i64 " + step(out, join) + ", " + VERSION) : step(out, join);
      }
    }
  }

  private static String step(Emitter out, String instruction) {
    String name = out.temporary();
    out.text(instruction);
    return name;
  }
}
