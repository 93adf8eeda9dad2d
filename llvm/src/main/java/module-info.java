/** The llvm dialect, lowering to it, and LLVM IR in both directions. */
module org.mlir4j.llvm {
  requires transitive org.mlir4j.dialects;

  exports org.mlir4j.llvm;
  exports org.mlir4j.llvm.attribute;
  exports org.mlir4j.llvm.conversion;
  exports org.mlir4j.llvm.debug;
  exports org.mlir4j.llvm.exporter;
  exports org.mlir4j.llvm.importer;
  exports org.mlir4j.llvm.intrinsic;
  exports org.mlir4j.llvm.layout;
  exports org.mlir4j.llvm.type;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.llvm.LlvmIndex;
}
