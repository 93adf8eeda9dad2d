package org.mlir4j.gpu;

import org.mlir4j.dialects.memref.RowAccess;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The ops on matrices that a subgroup holds together. */
public final class MatrixOps {
  private MatrixOps() {}

  static MMAMatrixType typeOf(Value matrix) {
    return (MMAMatrixType) matrix.type();
  }

  static final class Element implements TypeFunction {
    @Override
    public Type apply(Type source) {
      return source instanceof MMAMatrixType matrix ? matrix.elementType() : source;
    }
  }

  /** Moves a matrix whose rows, or columns if it is transposed, lie {@code leadDimension} apart. */
  public abstract static class Transfer extends Operation implements RowAccess {
    @Property(As.Index.class)
    public abstract long leadDimension();

    @Property
    public abstract boolean transpose();

    final void verifyContiguous(Value memref) {
      StridedLayoutAttr layout = ((MemRefType) memref.type()).strided();
      int rank = ((MemRefType) memref.type()).rank();
      if (layout == null || (rank > 0 && layout.strides()[rank - 1] != 1)) {
        throw error("the last dimension of %s must have stride 1", memref.type());
      }
    }
  }

  /** Reads a matrix. */
  @Op("gpu.subgroup_mma_load_matrix")
  @Format("$srcMemref `[` $indices `]` attr-dict `:` type($srcMemref) `->` type($res)")
  public abstract static class SubgroupMmaLoadMatrixOp extends Transfer {
    @Operand(value = Takes.MatrixMemory.class, effects = Effect.READ)
    public abstract Value srcMemref();

    @Override
    @Operand(Is.Index.class)
    public abstract OperandRange indices();

    @Result(Takes.Matrix.class)
    public abstract Value res();

    @Override
    protected void verifySelf() {
      verifyContiguous(srcMemref());
    }
  }

  /** Writes an accumulator. */
  @Op("gpu.subgroup_mma_store_matrix")
  @Format("$src `,` $dstMemref `[` $indices `]` attr-dict `:` type($src) `,` type($dstMemref)")
  public abstract static class SubgroupMmaStoreMatrixOp extends Transfer {
    @Operand(Takes.Matrix.class)
    public abstract Value src();

    @Operand(value = Takes.MatrixMemory.class, effects = Effect.WRITE)
    public abstract Value dstMemref();

    @Override
    @Operand(Is.Index.class)
    public abstract OperandRange indices();

    @Override
    protected void verifySelf() {
      verifyContiguous(dstMemref());
      if (!typeOf(src()).operand().equals("COp")) {
        throw error("only a \"COp\" matrix can be stored");
      }
    }
  }

  /** C + A * B. */
  @Op("gpu.subgroup_mma_compute")
  @Format("$opA `,` $opB `,` $opC attr-dict `:` type($opA) `,` type($opB) `->` type($res)")
  public abstract static class SubgroupMmaComputeOp extends Operation implements Pure {
    @Operand(Takes.Matrix.class)
    public abstract Value opA();

    @Operand(Takes.Matrix.class)
    public abstract Value opB();

    @Operand(Takes.Matrix.class)
    public abstract Value opC();

    @Property(name = "a_transpose")
    public abstract boolean aTranspose();

    @Property(name = "b_transpose")
    public abstract boolean bTranspose();

    @Result
    @TypeOf("opC")
    public abstract Value res();

    @Override
    protected void verifySelf() {
      MMAMatrixType a = typeOf(opA());
      MMAMatrixType b = typeOf(opB());
      MMAMatrixType c = typeOf(opC());
      if (!a.operand().equals("AOp") || !b.operand().equals("BOp") || !c.operand().equals("COp")) {
        throw error("its operands must be an \"AOp\", a \"BOp\" and a \"COp\"");
      }
      if (a.elementType().isSignlessInteger()
          || b.elementType().isSignlessInteger()
          || c.elementType().bitWidth() == 8) {
        throw error("the factors cannot hold i32, nor the sum 8-bit integers");
      }
      if (a.columns() != b.rows() || a.rows() != c.rows() || b.columns() != c.columns()) {
        throw error("the shapes of its operands do not fit a matrix product");
      }
    }
  }

  /** A matrix of one value. */
  @Op("gpu.subgroup_mma_constant_matrix")
  @Format("$value attr-dict `:` type($res)")
  public abstract static class SubgroupMmaConstantMatrixOp extends Operation implements Pure {
    @Operand
    @TypeOf(value = "res", by = Element.class)
    public abstract Value value();

    @Result(Takes.Matrix.class)
    public abstract Value res();

    @Override
    protected void verifySelf() {
      if (value().type().bitWidth() == 64) {
        throw error("a constant matrix cannot hold f64");
      }
    }
  }

  /** One of the elements that this thread holds. */
  @Op("gpu.subgroup_mma_extract_thread_local")
  @Format("$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($res)")
  public abstract static class SubgroupMmaExtractThreadLocalOp extends Operation implements Pure {
    @Operand(Takes.Matrix.class)
    public abstract Value matrix();

    @Operand(Is.Index.class)
    public abstract OperandRange indices();

    @Result(Takes.Scalar.class)
    @TypeOf(value = "matrix", by = Element.class)
    public abstract Value res();
  }

  /** The matrix with one of this thread's elements replaced. */
  @Op("gpu.subgroup_mma_insert_thread_local")
  @Format(
      "$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($res)")
  public abstract static class SubgroupMmaInsertThreadLocalOp extends Operation implements Pure {
    @Operand(Takes.Scalar.class)
    @TypeOf(value = "matrix", by = Element.class)
    public abstract Value value();

    @Operand(Takes.Matrix.class)
    public abstract Value matrix();

    @Operand(Is.Index.class)
    public abstract OperandRange indices();

    @Result(Takes.Matrix.class)
    public abstract Value res();
  }

  /** What is done to each element. */
  @Enumeration(attribute = "gpu.mma_element_wise", width = 32, brackets = false)
  public enum ElementwiseKind {
    ADDF,
    MULF,
    SUBF,
    MAXF,
    MINF,
    DIVF,
    ADDI,
    MULI,
    SUBI,
    DIVS,
    DIVU,
    NEGATEF,
    NEGATES,
    EXTF
  }

  /** Arithmetic on each element. */
  @Op("gpu.subgroup_mma_elementwise")
  @Format("$opType $args attr-dict `:` functional-type($args, $res)")
  public abstract static class SubgroupMmaElementwiseOp extends Operation implements Pure {
    @Operand(Takes.Matrix.class)
    public abstract OperandRange args();

    @Property
    public abstract ElementwiseKind opType();

    @Result(Takes.Matrix.class)
    public abstract Value res();
  }
}
