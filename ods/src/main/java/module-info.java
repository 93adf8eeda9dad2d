/** The TableGen reader, and dialects that are loaded from TableGen. */
module org.mlir4j.ods {
  requires transitive org.mlir4j.dialects;

  exports org.mlir4j.ods.tablegen;
}
