package org.mlir4j.linalg;

import org.mlir4j.schema.Op;

/** The products of matrices and vectors whose indexing maps cannot be changed. */
public final class Products {
  private Products() {}

  /** The inner product of two vectors. */
  @Op("linalg.dot")
  public abstract static class DotOp extends FixedOp {
    @Override
    final String signature() {
      return "k: k k _";
    }
  }

  /** A matrix times a vector. */
  @Op("linalg.matvec")
  public abstract static class MatvecOp extends FixedOp {
    @Override
    final String signature() {
      return "mk: mk k m";
    }
  }

  /** A vector times a matrix. */
  @Op("linalg.vecmat")
  public abstract static class VecmatOp extends FixedOp {
    @Override
    final String signature() {
      return "nk: k kn n";
    }
  }

  /** A matrix times a vector, for each of a batch. */
  @Op("linalg.batch_matvec")
  public abstract static class BatchMatvecOp extends FixedOp {
    @Override
    final String signature() {
      return "bmk: bmk bk bm";
    }
  }

  /** A vector times a matrix, for each of a batch. */
  @Op("linalg.batch_vecmat")
  public abstract static class BatchVecmatOp extends FixedOp {
    @Override
    final String signature() {
      return "bnk: bk bkn bn";
    }
  }

  /** A tiled matrix times the transpose of another. */
  @Op("linalg.mmt4d")
  public abstract static class Mmt4DOp extends FixedOp {
    @Override
    final String signature() {
      return "mnkijl: mkil nkjl mnij";
    }
  }

  /** A tiled matrix times the transpose of another, for each of a batch. */
  @Op("linalg.batch_mmt4d")
  public abstract static class BatchMmt4DOp extends FixedOp {
    @Override
    final String signature() {
      return "bmnkijl: bmkil bnkjl bmnij";
    }
  }

  /** The product of two matrices with zero points. */
  @Op("linalg.quantized_matmul")
  public abstract static class QuantizedMatmulOp extends FixedOp {
    @Override
    final String signature() {
      return "mnk: mk kn _ _ mn";
    }
  }

  /** The product of two matrices with zero points, for each of a batch. */
  @Op("linalg.quantized_batch_matmul")
  public abstract static class QuantizedBatchMatmulOp extends FixedOp {
    @Override
    final String signature() {
      return "bmnk: bmk bkn _ _ bmn";
    }
  }
}
