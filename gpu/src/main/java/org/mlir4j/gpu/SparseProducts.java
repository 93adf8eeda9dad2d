package org.mlir4j.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.trait.SizedResultSegments;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Products that a vendor's sparse library computes, and the scratch memory that they need. */
public final class SparseProducts {
  private SparseProducts() {}

  /** How a factor is read. */
  @Enumeration(attribute = "gpu.mat_transpose_mode", width = 32, brackets = false)
  public enum TransposeMode {
    @Case(keyword = "NON_TRANSPOSE")
    NON_TRANSPOSE,
    @Case(keyword = "TRANSPOSE")
    TRANSPOSE,
    @Case(keyword = "CONJUGATE_TRANSPOSE")
    CONJUGATE_TRANSPOSE;
    static final String DEFAULT = "#gpu<mat_transpose_mode NON_TRANSPOSE>";
  }

  /** A step of a product of sparse matrices. */
  @Enumeration(
      attribute = "gpu.spgemm_work_estimation_or_compute_kind",
      width = 32,
      brackets = false)
  public enum Phase {
    @Case(keyword = "WORK_ESTIMATION")
    WORK_ESTIMATION,
    @Case(keyword = "COMPUTE")
    COMPUTE
  }

  /** Names the parts of a sparse matrix times a vector. */
  public abstract static class TimesVector extends AsyncOp {
    @Property(byDefault = TransposeMode.DEFAULT)
    public abstract TransposeMode modeA();

    @Operand(Takes.Sparse.class)
    public abstract Value spmatA();

    @Operand(Takes.Dense.class)
    public abstract Value dnX();

    @Operand(Takes.Dense.class)
    public abstract Value dnY();

    @Property
    public abstract Type computeType();
  }

  /** The scratch memory for a sparse matrix times a vector. */
  @Op("gpu.spmv_buffer_size")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$spmatA (`{` $modeA^ `}`)? `,` $dnX `,` $dnY attr-dict `into` $computeType",
      custom = AsyncDependencies.class)
  public abstract static class SpMVBufferSizeOp extends TimesVector {
    @Result(value = Is.Index.class, label = "bufferSz")
    public abstract Value bufferSz();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** A sparse matrix times a vector. */
  @Op("gpu.spmv")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$spmatA (`{` $modeA^ `}`)? `,` $dnX `,` $dnY `,` $buffer attr-dict `:` type($buffer) `into` $computeType",
      custom = AsyncDependencies.class)
  public abstract static class SpMVOp extends TimesVector {
    @Operand(MemRefType.class)
    public abstract Value buffer();

    @Override
    @Result(Takes.Token.class)
    public abstract @Nullable Value asyncToken();
  }

  /** Names the parts of a sparse matrix times a dense one. */
  public abstract static class TimesMatrix extends AsyncOp {
    @Property(byDefault = TransposeMode.DEFAULT)
    public abstract TransposeMode modeA();

    @Property(byDefault = TransposeMode.DEFAULT)
    public abstract TransposeMode modeB();

    @Operand(Takes.Sparse.class)
    public abstract Value spmatA();

    @Operand(Takes.Dense.class)
    public abstract Value dnmatB();

    @Operand(Takes.Dense.class)
    public abstract Value dnmatC();

    @Property
    public abstract Type computeType();
  }

  /** The scratch memory for a sparse matrix times a dense one. */
  @Op("gpu.spmm_buffer_size")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$spmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $dnmatC attr-dict `:` type($bufferSzs) `into` $computeType",
      custom = AsyncDependencies.class)
  public abstract static class SpMMBufferSizeOp extends TimesMatrix implements SizedResultSegments {
    @Result(value = Is.Index.class, label = "bufferSzs")
    public abstract List<Value> bufferSzs();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** A sparse matrix times a dense one. */
  @Op("gpu.spmm")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$spmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $dnmatC `,` $buffers attr-dict `:` type($buffers) `into` $computeType",
      custom = AsyncDependencies.class)
  public abstract static class SpMMOp extends TimesMatrix implements SizedOperandSegments {
    @Operand(MemRefType.class)
    public abstract OperandRange buffers();

    @Override
    @Result(Takes.Token.class)
    public abstract @Nullable Value asyncToken();
  }

  /** Names the parts of a sampled product. */
  public abstract static class Sampled extends AsyncOp {
    @Property(byDefault = TransposeMode.DEFAULT)
    public abstract TransposeMode modeA();

    @Property(byDefault = TransposeMode.DEFAULT)
    public abstract TransposeMode modeB();

    @Operand(Takes.Dense.class)
    public abstract Value dnmatA();

    @Operand(Takes.Dense.class)
    public abstract Value dnmatB();

    @Operand(Takes.Sparse.class)
    public abstract Value spmatC();

    @Property
    public abstract Type computeType();
  }

  /** The scratch memory for a sampled product. */
  @Op("gpu.sddmm_buffer_size")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$dnmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $spmatC attr-dict `into` $computeType",
      custom = AsyncDependencies.class)
  public abstract static class SDDMMBufferSizeOp extends Sampled {
    @Result(value = Is.Index.class, label = "bufferSz")
    public abstract Value bufferSz();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** A product of dense matrices, only where a sparse one has values. */
  @Op("gpu.sddmm")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$dnmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $buffer attr-dict `:` type($buffer) `into` $computeType",
      custom = AsyncDependencies.class)
  public abstract static class SDDMMOp extends Sampled {
    @Operand(MemRefType.class)
    public abstract Value buffer();

    @Override
    @Result(Takes.Token.class)
    public abstract @Nullable Value asyncToken();
  }

  /** Names the parts of a product of sparse matrices. */
  public abstract static class TimesSparse extends AsyncOp {
    @Operand(Takes.Product.class)
    public abstract Value desc();

    @Property(byDefault = TransposeMode.DEFAULT)
    public abstract TransposeMode modeA();

    @Property(byDefault = TransposeMode.DEFAULT)
    public abstract TransposeMode modeB();

    @Operand(Takes.Sparse.class)
    public abstract Value spmatA();

    @Operand(Takes.Sparse.class)
    public abstract Value spmatB();

    @Operand(Takes.Sparse.class)
    public abstract Value spmatC();

    @Property
    public abstract Type computeType();
  }

  /** One step of a product of sparse matrices. */
  @Op("gpu.spgemm_work_estimation_or_compute")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "`{` $kind `}` $spmatA (`{` $modeA^ `}`)? `,` $spmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $desc `,` $bufferSz `,` $buffer attr-dict `:` $computeType `into` type($buffer)",
      custom = AsyncDependencies.class)
  public abstract static class SpGEMMWorkEstimationOrComputeOp extends TimesSparse {
    @Operand(Is.Index.class)
    public abstract Value bufferSz();

    @Operand(MemRefType.class)
    public abstract Value buffer();

    @Property
    public abstract Phase kind();

    @Result(value = Is.Index.class, label = "bufferSzNew")
    public abstract Value bufferSzNew();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** Copies a product of sparse matrices to its result. */
  @Op("gpu.spgemm_copy")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$spmatA (`{` $modeA^ `}`)? `,` $spmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $desc attr-dict `:` $computeType",
      custom = AsyncDependencies.class)
  public abstract static class SpGEMMCopyOp extends TimesSparse {

    @Override
    @Result(Takes.Token.class)
    public abstract @Nullable Value asyncToken();
  }
}
