/** The core dialects and their passes. */
module org.mlir4j.dialects {
  requires transitive org.mlir4j.rewrite;

  exports org.mlir4j.dialects;
  exports org.mlir4j.dialects.affine;
  exports org.mlir4j.dialects.affine.analysis;
  exports org.mlir4j.dialects.affine.transform;
  exports org.mlir4j.dialects.arith;
  exports org.mlir4j.dialects.arith.transform;
  exports org.mlir4j.dialects.cf;
  exports org.mlir4j.dialects.cf.transform;
  exports org.mlir4j.dialects.complex;
  exports org.mlir4j.dialects.dlti;
  exports org.mlir4j.dialects.func;
  exports org.mlir4j.dialects.func.transform;
  exports org.mlir4j.dialects.index;
  exports org.mlir4j.dialects.math;
  exports org.mlir4j.dialects.math.transform;
  exports org.mlir4j.dialects.memref;
  exports org.mlir4j.dialects.memref.transform;
  exports org.mlir4j.dialects.scf;
  exports org.mlir4j.dialects.scf.transform;
  exports org.mlir4j.dialects.tensor;
  exports org.mlir4j.dialects.tensor.transform;
  exports org.mlir4j.dialects.ub;
  exports org.mlir4j.dialects.vector;
  exports org.mlir4j.dialects.vector.transform;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.dialects.DialectsIndex;
}
