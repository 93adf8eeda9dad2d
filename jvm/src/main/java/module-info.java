/** The JVM back end, and the API that calls compiled functions from Java. */
module org.mlir4j.jvm {
  requires transitive org.mlir4j.linalg;
  requires transitive org.mlir4j.llvm;
  requires transitive org.mlir4j.runtime;

  exports org.mlir4j.jvm;
  exports org.mlir4j.jvm.support;
}
