/** Folding, patterns, their drivers, the pass manager, and the passes that know no dialect. */
module org.mlir4j.rewrite {
  requires transitive org.mlir4j.ir;

  exports org.mlir4j.rewrite;
  exports org.mlir4j.rewrite.analysis;
  exports org.mlir4j.rewrite.conversion;
  exports org.mlir4j.rewrite.inline;
  exports org.mlir4j.rewrite.inspect;
  exports org.mlir4j.rewrite.reduce;
  exports org.mlir4j.rewrite.pass;
  exports org.mlir4j.rewrite.plan;
  exports org.mlir4j.rewrite.range;
  exports org.mlir4j.rewrite.slot;
  exports org.mlir4j.rewrite.transform;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.rewrite.RewriteIndex;
}
