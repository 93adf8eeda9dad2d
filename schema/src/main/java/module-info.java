/** What an op, type, attribute or pass is, as annotations and as data. */
module org.mlir4j.schema {
  requires static transitive org.jspecify;

  exports org.mlir4j.schema;
  exports org.mlir4j.schema.format;
}
