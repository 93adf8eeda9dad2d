package org.mlir4j.gpu.nvvm;

import java.util.Collections;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Moves small matrices between shared memory and the registers of a warp. Each lane gives the
 * address of a row.
 */
public final class SharedMatrices {
  private SharedMatrices() {}

  /** The elements; the last two are narrow ones that are widened to bytes. */
  @Enumeration(attribute = "nvvm.ld_st_matrix_elt_type", width = 32)
  public enum MatrixElement {
    B16,
    B8,
    @Case(keyword = "b8x16.b6x16_p32")
    B8X16_B6X16_P32,
    @Case(keyword = "b8x16.b4x16_p64")
    B8X16_B4X16_P64
  }

  /** The size of each matrix. */
  @AttributeDef("nvvm.ld_st_matrix_shape")
  @Format("`<` struct(params) `>`")
  public abstract static class MatrixShapeAttr extends DialectAttribute {
    @Property
    public abstract int m();

    @Property
    public abstract int n();
  }

  /** A load or a store of one, two or four matrices. */
  public abstract static class MatrixTransferOp extends NvvmOp {
    @Operand(Holds.Shared.class)
    public abstract Value address();

    @Property
    public abstract MmaLayout layout();

    @Property
    public abstract MatrixShapeAttr shape();

    @Property
    public abstract MatrixElement eltType();

    final boolean hasShape(int rows, int columns) {
      return shape().m() == rows && shape().n() == columns;
    }

    final void verifyCount(int count) {
      require(count == 1 || count == 2 || count == 4, "it moves 1, 2 or 4 matrices, not %s", count);
    }

    /** The name, with something before the type of the elements. */
    final String name(int count, String space) {
      return mnemonic()
          + ".sync.aligned.m"
          + shape().m()
          + "n"
          + shape().n()
          + ".x"
          + count
          + when(layout() == MmaLayout.COL, ".trans")
          + space
          + "."
          + word(eltType()).replace("_b", ".b");
    }
  }

  /** Loads matrices. */
  @Op("nvvm.ldmatrix")
  @Format("$address attr-dict `:` functional-type($address, $result)")
  public abstract static class LdMatrixOp extends MatrixTransferOp {
    @Property
    public abstract int num();

    @Result
    public abstract Value result();

    private int registers() {
      return hasShape(16, 16) ? 2 * num() : num();
    }

    @Override
    protected void verifySelf() {
      verifyCount(num());
      if (hasShape(8, 8)) {
        require(eltType() == MatrixElement.B16, "an 8x8 matrix holds b16");
      } else if (hasShape(8, 16)) {
        require(
            layout() == MmaLayout.ROW && eltType().compareTo(MatrixElement.B8) > 0,
            "an 8x16 matrix is loaded by rows, and its elements are widened");
      } else {
        require(hasShape(16, 16), "its shape must be 8x8, 8x16 or 16x16");
        require(
            num() <= 2 && layout() == MmaLayout.COL && eltType() != MatrixElement.B16,
            "at most two 16x16 matrices are loaded, by columns and as bytes");
      }
      Type wanted =
          registers() == 1
              ? context().i32()
              : StructType.literal(context(), Collections.nCopies(registers(), context().i32()));
      require(result().type() == wanted, "its result must be %s", wanted);
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(name(num(), "") + ".p3");
    }

    @Override
    public @Nullable String ptx() {
      return hasShape(8, 8)
          ? name(num(), ".shared") + " " + lists(0, num()) + ", [$" + num() + "];"
          : null;
    }

    @Override
    public int oldestChip() {
      return 75;
    }
  }

  /** Stores matrices. */
  @Op("nvvm.stmatrix")
  @Format("$address `,` $values attr-dict `:` type(operands)")
  public abstract static class StMatrixOp extends MatrixTransferOp {
    @Operand(Is.I32.class)
    public abstract OperandRange values();

    @Override
    protected void verifySelf() {
      verifyCount(values().size());
      if (hasShape(8, 8)) {
        require(eltType() == MatrixElement.B16, "an 8x8 matrix holds b16");
      } else {
        require(hasShape(16, 8), "its shape must be 8x8 or 16x8");
        require(
            layout() == MmaLayout.COL && eltType() == MatrixElement.B8,
            "a 16x8 matrix holds b8, and is stored by columns");
      }
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(name(values().size(), "") + ".p3");
    }

    @Override
    public @Nullable String ptx() {
      return hasShape(8, 8)
          ? name(values().size(), ".shared") + " [$0], " + lists(1, values().size()) + ";"
          : null;
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }
}
