/** The C API: upstream's {@code mlir-c} functions, over mlir4j. */
module org.mlir4j.capi {
  requires org.mlir4j.jvm;

  exports org.mlir4j.capi;

  uses org.mlir4j.ir.definition.Index;
}
