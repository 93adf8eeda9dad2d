package org.mlir4j.gpu.spirv.op;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.CooperativeLayout;
import org.mlir4j.gpu.spirv.attribute.CooperativeOperands;
import org.mlir4j.gpu.spirv.attribute.CooperativeUse;
import org.mlir4j.gpu.spirv.attribute.MemoryAccess;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.MatrixType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Instructions on matrices and cooperative matrices. */
public final class Matrices {
  private Matrices() {}

  /** Computes with matrices. */
  @Needs("Matrix")
  @Format("operands attr-dict `:` type(operands) `->` type($result)")
  public abstract static class Algebra extends SpirvOp implements Pure {
    static MatrixType matrixOf(Value value) {
      return (MatrixType) value.type();
    }

    final Type shaped(Type element, long rows, long columns) {
      return Spirv.matrixType(context(), VectorType.get(element, rows), (int) columns);
    }
  }

  /** The rows as columns. */
  @Op("spirv.Transpose")
  @Opcode(84)
  public abstract static class TransposeOp extends Algebra {
    @Operand(Takes.Matrix.class)
    public abstract Value matrix();

    @Result(Takes.Matrix.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      MatrixType from = matrixOf(matrix());
      requireType(
          "the result", result().type(), shaped(from.elementType(), from.columns(), from.rows()));
    }
  }

  /** Each element times one float. */
  @Format("operands attr-dict `:` type($matrix) `,` type($scalar)")
  @Op("spirv.MatrixTimesScalar")
  @Opcode(143)
  public abstract static class MatrixTimesScalarOp extends Algebra {
    @Operand
    public abstract Value matrix();

    @Operand(Takes.Real.class)
    public abstract Value scalar();

    @Result
    @TypeOf("matrix")
    public abstract Value result();

    @Override
    protected void verifySelf() {
      if (!(matrix().type() instanceof MatrixType
          || matrix().type() instanceof CooperativeMatrixType)) {
        throw error("it takes a matrix, not %s", matrix().type());
      }
      requireType(
          "the scalar", scalar().type(), SpirvType.member(matrix().type(), 0).elementOrSelf());
    }
  }

  /** A row times a matrix. */
  @Op("spirv.VectorTimesMatrix")
  @Opcode(144)
  public abstract static class VectorTimesMatrixOp extends Algebra {
    @Operand(Takes.RealVector.class)
    public abstract Value vector();

    @Operand(Takes.Matrix.class)
    public abstract Value matrix();

    @Result(Takes.RealVector.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      MatrixType by = matrixOf(matrix());
      requireType("the vector", vector().type(), by.columnType());
      requireType("the result", result().type(), VectorType.get(by.elementType(), by.columns()));
    }
  }

  /** A matrix times a column. */
  @Op("spirv.MatrixTimesVector")
  @Opcode(145)
  public abstract static class MatrixTimesVectorOp extends Algebra {
    @Operand(Takes.Matrix.class)
    public abstract Value matrix();

    @Operand(Takes.RealVector.class)
    public abstract Value vector();

    @Result(Takes.RealVector.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      MatrixType by = matrixOf(matrix());
      requireType("the vector", vector().type(), VectorType.get(by.elementType(), by.columns()));
      requireType("the result", result().type(), by.columnType());
    }
  }

  /** The product. */
  @Op("spirv.MatrixTimesMatrix")
  @Opcode(146)
  public abstract static class MatrixTimesMatrixOp extends Algebra {
    @Operand(Takes.Matrix.class)
    public abstract Value lhs();

    @Operand(Takes.Matrix.class)
    public abstract Value rhs();

    @Result(Takes.Matrix.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      MatrixType left = matrixOf(lhs());
      int columns = matrixOf(rhs()).columns();
      requireType(
          "the second matrix", rhs().type(), shaped(left.elementType(), left.columns(), columns));
      requireType("the result", result().type(), shaped(left.elementType(), left.rows(), columns));
    }
  }

  /** Works on cooperative matrices. */
  @Needs("1.6 +CooperativeMatrixKHR")
  public abstract static class Cooperating extends SpirvOp {}

  /** Moves a cooperative matrix between memory and the invocations. */
  public abstract static class Transfer extends Cooperating {
    @Operand(Takes.Pointer.class)
    public abstract Value pointer();

    final void verifyAccess(
        @Nullable Set<MemoryAccess> access, @Nullable Integer alignment, MemoryAccess banned) {
      Type pointee = SpirvPointerType.of(pointer()).pointee();
      if (!SpirvType.isScalar(pointee) && !(pointee instanceof VectorType)) {
        throw error("it needs a pointer to a scalar or a vector, not to %s", pointee);
      }
      if (access != null && access.contains(banned)) {
        throw error("it cannot be %s", banned);
      }
      MemorySyntax.verify(this, access, alignment);
    }
  }

  /** Reads. */
  @Format(
      "$pointer `,` $stride `,` $matrix_layout (`,` $memory_operand^)? (`,` $alignment^)? attr-dict `:` type(operands) `->` type($result)")
  @Op("spirv.KHR.CooperativeMatrixLoad")
  @Opcode(4457)
  public abstract static class KHRCooperativeMatrixLoadOp extends Transfer {
    @Property(name = "matrix_layout")
    public abstract CooperativeLayout matrixLayout();

    @Operand(Takes.Int.class)
    public abstract Value stride();

    @Property(name = "memory_operand")
    public abstract @Nullable Set<MemoryAccess> memoryOperand();

    @Property
    public abstract @Nullable Integer alignment();

    @Result(Takes.Cooperative.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      verifyAccess(memoryOperand(), alignment(), MemoryAccess.MAKE_POINTER_AVAILABLE);
    }
  }

  /** Writes. */
  @Format(
      "$pointer `,` $object `,` $stride `,` $matrix_layout (`,` $memory_operand^)? (`,` $alignment^)? attr-dict `:` type(operands)")
  @Op("spirv.KHR.CooperativeMatrixStore")
  @Opcode(4458)
  public abstract static class KHRCooperativeMatrixStoreOp extends Transfer {
    @Operand(Takes.Cooperative.class)
    public abstract Value object();

    @Property(name = "matrix_layout")
    public abstract CooperativeLayout matrixLayout();

    @Operand(Takes.Int.class)
    public abstract Value stride();

    @Property(name = "memory_operand")
    public abstract @Nullable Set<MemoryAccess> memoryOperand();

    @Property
    public abstract @Nullable Integer alignment();

    @Override
    protected void verifySelf() {
      verifyAccess(memoryOperand(), alignment(), MemoryAccess.MAKE_POINTER_VISIBLE);
    }
  }

  /** a times b, plus c. */
  @Format(
      "$a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` type($a) `,` type($b) `->` type($c)")
  @Op("spirv.KHR.CooperativeMatrixMulAdd")
  @Opcode(4459)
  public abstract static class KHRCooperativeMatrixMulAddOp extends Cooperating implements Pure {
    @Operand(Takes.Cooperative.class)
    public abstract Value a();

    @Operand(Takes.Cooperative.class)
    public abstract Value b();

    @Operand(Takes.Cooperative.class)
    public abstract Value c();

    @Property(name = "matrix_operands")
    public abstract @Nullable Set<CooperativeOperands> matrixOperands();

    @Result
    @TypeOf("c")
    public abstract Value result();

    @Override
    protected void verifySelf() {
      CooperativeMatrixType a = (CooperativeMatrixType) a().type();
      CooperativeMatrixType b = (CooperativeMatrixType) b().type();
      CooperativeMatrixType c = (CooperativeMatrixType) c().type();
      if (a.use() != CooperativeUse.MATRIX_A
          || b.use() != CooperativeUse.MATRIX_B
          || c.use() != CooperativeUse.MATRIX_ACC) {
        throw error("it takes a MatrixA, a MatrixB and a MatrixAcc");
      }
      if (a.scope() != b.scope() || a.scope() != c.scope()) {
        throw error("its matrices must have one scope");
      }
      if (a.rows() != c.rows() || b.columns() != c.columns() || a.columns() != b.rows()) {
        throw error("%s times %s does not have the sizes of %s", a, b, c);
      }
      if (matrixOperands() != null
          && !Stream.of(a, b, c).allMatch(each -> each.elementType() instanceof IntegerType)) {
        throw error("only matrices of integers take %s", matrixOperands());
      }
    }
  }

  /** How many elements each invocation holds. */
  @Format("attr-dict `:` $cooperative_matrix_type")
  @Op("spirv.KHR.CooperativeMatrixLength")
  @Opcode(4460)
  public abstract static class KHRCooperativeMatrixLengthOp extends Cooperating implements Pure {
    @Property(name = "cooperative_matrix_type")
    public abstract CooperativeMatrixType cooperativeMatrixType();

    @Result(Is.I32.class)
    public abstract Value result();
  }
}
