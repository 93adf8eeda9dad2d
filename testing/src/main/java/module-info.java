/** Support for testing dialects, with any test framework. */
module org.mlir4j.testing {
  requires transitive org.mlir4j.rewrite;

  exports org.mlir4j.testing;
}
