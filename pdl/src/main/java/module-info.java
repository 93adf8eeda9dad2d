/** Rewrite patterns as data: the pdl dialects, their engine, and the PDLL language. */
module org.mlir4j.pdl {
  requires transitive org.mlir4j.ods;

  exports org.mlir4j.pdl;
  exports org.mlir4j.pdl.engine;
  exports org.mlir4j.pdl.interp;
  exports org.mlir4j.pdl.pdll;
  exports org.mlir4j.pdl.pdll.syntax;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.pdl.PdlIndex;
}
