package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeDef;

/** The handles of a vendor's sparse library, and the ops that make and end them. */
public final class SparseHandles {
  private SparseHandles() {}

  /** A dense vector or matrix. */
  @TypeDef("gpu.sparse.dntensor_handle")
  public abstract static class SparseDnTensorHandleType extends DialectType {}

  /** A sparse matrix. */
  @TypeDef("gpu.sparse.spmat_handle")
  public abstract static class SparseSpMatHandleType extends DialectType {}

  /** The state of a product of two sparse matrices. */
  @TypeDef("gpu.sparse.spgemmop_handle")
  public abstract static class SparseSpGEMMOpHandleType extends DialectType {}

  /** Whether values are dropped to make a matrix 2:4 sparse. */
  @Enumeration(attribute = "gpu.prune_2to4_spmat_flag", width = 32, brackets = false)
  public enum Pruning {
    @Case(keyword = "NONE")
    NONE,
    @Case(keyword = "PRUNE_ONLY")
    PRUNE_ONLY,
    @Case(keyword = "PRUNE_AND_CHECK")
    PRUNE_AND_CHECK
  }

  /** Wraps a buffer as a dense tensor. */
  @Op("gpu.create_dn_tensor")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$memref `,` $dims attr-dict `:` type($dims) `into` type($memref)",
      custom = AsyncDependencies.class)
  public abstract static class CreateDnTensorOp extends AsyncOp implements SizedOperandSegments {
    @Operand(MemRefType.class)
    public abstract Value memref();

    @Operand(Is.Index.class)
    public abstract OperandRange dims();

    @Result(value = Takes.Dense.class, label = "dnTensor")
    public abstract Value dnTensor();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** Ends a dense tensor. */
  @Op("gpu.destroy_dn_tensor")
  @Format(
      value = AsyncDependencies.FORMAT + "$dnTensor attr-dict",
      custom = AsyncDependencies.class)
  public abstract static class DestroyDnTensorOp extends CommandOp {
    @Operand(Takes.Dense.class)
    public abstract Value dnTensor();
  }

  /** Makes a sparse matrix. */
  public abstract static class Creation extends AsyncOp {
    @Result(value = Takes.Sparse.class, label = "spmat")
    public abstract Value spmat();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** Makes a sparse matrix of a shape, which stores {@code nnz} single numbers. */
  public abstract static class CreationOfNumbers extends Creation {
    @Operand(Is.Index.class)
    public abstract Value rows();

    @Operand(Is.Index.class)
    public abstract Value cols();

    @Operand(Is.Index.class)
    public abstract Value nnz();
  }

  /** A sparse matrix from an array for each coordinate. */
  @Op("gpu.create_coo")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$rows `,` $cols `,` $nnz `,` $rowIdxs `,` $colIdxs `,` $values attr-dict `:` type($rowIdxs) `,` type($colIdxs) `,` type($values)",
      custom = AsyncDependencies.class)
  public abstract static class CreateCooOp extends CreationOfNumbers {
    @Operand(MemRefType.class)
    public abstract Value rowIdxs();

    @Operand(MemRefType.class)
    public abstract Value colIdxs();

    @Operand(MemRefType.class)
    public abstract Value values();
  }

  /** A sparse matrix from pairs of coordinates. */
  @Op("gpu.create_coo_aos")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$rows `,` $cols `,` $nnz `,` $idxs `,` $values attr-dict `:` type($idxs) `,` type($values)",
      custom = AsyncDependencies.class)
  public abstract static class CreateCooAoSOp extends CreationOfNumbers {
    @Operand(MemRefType.class)
    public abstract Value idxs();

    @Operand(MemRefType.class)
    public abstract Value values();
  }

  /** A sparse matrix from compressed rows. */
  @Op("gpu.create_csr")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$rows `,` $cols `,` $nnz `,` $rowPos `,` $colIdxs `,` $values attr-dict `:` type($rowPos) `,` type($colIdxs) `,` type($values)",
      custom = AsyncDependencies.class)
  public abstract static class CreateCsrOp extends CreationOfNumbers {
    @Operand(MemRefType.class)
    public abstract Value rowPos();

    @Operand(MemRefType.class)
    public abstract Value colIdxs();

    @Operand(MemRefType.class)
    public abstract Value values();
  }

  /** A sparse matrix from compressed columns. */
  @Op("gpu.create_csc")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$rows `,` $cols `,` $nnz `,` $colPos `,` $rowIdxs `,` $values attr-dict `:` type($colPos) `,` type($rowIdxs) `,` type($values)",
      custom = AsyncDependencies.class)
  public abstract static class CreateCscOp extends CreationOfNumbers {
    @Operand(MemRefType.class)
    public abstract Value colPos();

    @Operand(MemRefType.class)
    public abstract Value rowIdxs();

    @Operand(MemRefType.class)
    public abstract Value values();
  }

  /** A sparse matrix from compressed rows of blocks. */
  @Op("gpu.create_bsr")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$brows `,` $bcols `,` $bnnz `,` $rBlockSize `,` $cBlockSize `,` $bRowPos `,` $bColIdxs `,` $values attr-dict `:` type($bRowPos) `,` type($bColIdxs) `,` type($values)",
      custom = AsyncDependencies.class)
  public abstract static class CreateBsrOp extends Creation {
    @Operand(Is.Index.class)
    public abstract Value brows();

    @Operand(Is.Index.class)
    public abstract Value bcols();

    @Operand(Is.Index.class)
    public abstract Value bnnz();

    @Operand(Is.Index.class)
    public abstract Value rBlockSize();

    @Operand(Is.Index.class)
    public abstract Value cBlockSize();

    @Operand(MemRefType.class)
    public abstract Value bRowPos();

    @Operand(MemRefType.class)
    public abstract Value bColIdxs();

    @Operand(MemRefType.class)
    public abstract Value values();
  }

  /** A sparse matrix with two of every four values. */
  @Op("gpu.create_2to4_spmat")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "`{` $pruneFlag `}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)",
      custom = AsyncDependencies.class)
  public abstract static class Create2To4SpMatOp extends AsyncOp {
    @Operand(Is.Index.class)
    public abstract Value rows();

    @Operand(Is.Index.class)
    public abstract Value cols();

    @Property(byDefault = "#gpu<prune_2to4_spmat_flag PRUNE_AND_CHECK>")
    public abstract Pruning pruneFlag();

    @Operand(MemRefType.class)
    public abstract Value memref();

    @Result(value = Takes.Sparse.class, label = "spMat")
    public abstract Value spMat();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** Ends a sparse matrix. */
  @Op("gpu.destroy_sp_mat")
  @Format(value = AsyncDependencies.FORMAT + "$spmat attr-dict", custom = AsyncDependencies.class)
  public abstract static class DestroySpMatOp extends CommandOp {
    @Operand(Takes.Sparse.class)
    public abstract Value spmat();
  }

  /** The shape of a sparse matrix, and how many values it stores. */
  @Op("gpu.spmat_get_size")
  @Format(value = AsyncDependencies.FORMAT + "$spmat attr-dict", custom = AsyncDependencies.class)
  public abstract static class SpMatGetSizeOp extends AsyncOp {
    @Operand(Takes.Sparse.class)
    public abstract Value spmat();

    @Result(value = Is.Index.class, label = "rows")
    public abstract Value rows();

    @Result(value = Is.Index.class, label = "cols")
    public abstract Value cols();

    @Result(value = Is.Index.class, label = "nnz")
    public abstract Value nnz();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** Gives a matrix of compressed rows other buffers. */
  @Op("gpu.set_csr_pointers")
  @Format(
      value =
          AsyncDependencies.FORMAT
              + "$spmat `,` $positions `,` $coordinates `,` $values attr-dict `:` type($positions) `,` type($coordinates) `,` type($values)",
      custom = AsyncDependencies.class)
  public abstract static class SetCsrPointersOp extends CommandOp {
    @Operand(Takes.Sparse.class)
    public abstract Value spmat();

    @Operand(MemRefType.class)
    public abstract Value positions();

    @Operand(MemRefType.class)
    public abstract Value coordinates();

    @Operand(MemRefType.class)
    public abstract Value values();
  }

  /** Begins a product of sparse matrices. */
  @Op("gpu.spgemm_create_descr")
  @Format(value = AsyncDependencies.FORMAT + "attr-dict", custom = AsyncDependencies.class)
  public abstract static class SpGEMMCreateDescrOp extends AsyncOp {
    @Result(value = Takes.Product.class, label = "desc")
    public abstract Value desc();

    @Override
    @Result(value = Takes.Token.class, label = "asyncToken")
    public abstract @Nullable Value asyncToken();
  }

  /** Ends a product of sparse matrices. */
  @Op("gpu.spgemm_destroy_descr")
  @Format(value = AsyncDependencies.FORMAT + "$desc attr-dict", custom = AsyncDependencies.class)
  public abstract static class SpGEMMDestroyDescrOp extends CommandOp {
    @Operand(Takes.Product.class)
    public abstract Value desc();
  }
}
