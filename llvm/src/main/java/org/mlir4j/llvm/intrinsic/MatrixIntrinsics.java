package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Matrices that are held in vectors, column by column. */
public final class MatrixIntrinsics {
  private MatrixIntrinsics() {}

  /** Reads a matrix whose columns are a stride apart. */
  @Op("llvm.intr.matrix.column.major.load")
  @Format(
      "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($result) `from` qualified(type($data)) `stride` type($stride)")
  public abstract static class ColumnMajorLoadOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value data();

    @Operand(Is.SignlessInteger.class)
    public abstract Value stride();

    @Property(As.Bool.class)
    public abstract boolean isVolatile();

    @Property
    public abstract int rows();

    @Property
    public abstract int columns();

    @Result(Takes.Vector.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(1).withImmediates(2, "isVolatile", "rows", "columns");
    }
  }

  /** Writes a matrix whose columns are a stride apart. */
  @Op("llvm.intr.matrix.column.major.store")
  @Format(
      "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($matrix) `to` qualified(type($data)) `stride` type($stride)")
  public abstract static class ColumnMajorStoreOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value matrix();

    @Operand(PointerType.class)
    public abstract Value data();

    @Operand(Is.SignlessInteger.class)
    public abstract Value stride();

    @Property(As.Bool.class)
    public abstract boolean isVolatile();

    @Property
    public abstract int rows();

    @Property
    public abstract int columns();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 2).withImmediates(3, "isVolatile", "rows", "columns");
    }
  }

  /** The product of two matrices. */
  @Op("llvm.intr.matrix.multiply")
  @Format("$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($result)")
  public abstract static class MultiplyOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value lhs();

    @Operand(Takes.Vector.class)
    public abstract Value rhs();

    @Property(name = "lhs_rows")
    public abstract int lhsRows();

    @Property(name = "lhs_columns")
    public abstract int lhsColumns();

    @Property(name = "rhs_columns")
    public abstract int rhsColumns();

    @Result(Takes.Vector.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain()
          .onResults(0)
          .onArguments(0, 1)
          .withImmediates(2, "lhs_rows", "lhs_columns", "rhs_columns");
    }
  }

  /** A matrix with rows and columns swapped. */
  @Op("llvm.intr.matrix.transpose")
  @Format("$matrix attr-dict `:` type($matrix) `into` type($result)")
  public abstract static class TransposeOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value matrix();

    @Property
    public abstract int rows();

    @Property
    public abstract int columns();

    @Result(Takes.Vector.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).withImmediates(1, "rows", "columns");
    }
  }
}
