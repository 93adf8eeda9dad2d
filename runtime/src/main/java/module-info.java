/** What compiled programs call: checks, buffers, printing, math and the worker threads. */
module org.mlir4j.runtime {
  requires static transitive org.jspecify;

  exports org.mlir4j.runtime;
}
