/** Structured ops, bufferization and shapes. */
module org.mlir4j.linalg {
  requires transitive org.mlir4j.dialects;

  exports org.mlir4j.linalg;
  exports org.mlir4j.linalg.transform;
  exports org.mlir4j.linalg.bufferization;
  exports org.mlir4j.linalg.bufferization.oneshot;
  exports org.mlir4j.linalg.schedule;
  exports org.mlir4j.linalg.schedule.nest;
  exports org.mlir4j.linalg.tiling;
  exports org.mlir4j.linalg.vectorization;
  exports org.mlir4j.linalg.script;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.linalg.LinalgIndex;
}
