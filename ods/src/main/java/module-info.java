/** The TableGen reader, and dialects that are loaded from TableGen. */
module org.mlir4j.ods {
  requires transitive org.mlir4j.dialects;

  exports org.mlir4j.ods.irdl;
  exports org.mlir4j.ods;
  exports org.mlir4j.ods.doc;
  exports org.mlir4j.ods.gap;
  exports org.mlir4j.ods.tablegen;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.ods.OdsIndex;
}
