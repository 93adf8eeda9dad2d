/** The {@code mlir4j} command. */
module org.mlir4j.cli {
  requires org.mlir4j.capi;
  requires org.mlir4j.fortran;
  requires org.mlir4j.gpu;
  requires org.mlir4j.jvm;
  requires org.mlir4j.llvm;
  requires org.mlir4j.lsp;
  requires org.mlir4j.ods;
  requires org.mlir4j.pdl;
  requires org.mlir4j.runtime;

  uses org.mlir4j.ir.definition.Index;
  uses org.mlir4j.ods.gap.Supplements.Provider;
}
