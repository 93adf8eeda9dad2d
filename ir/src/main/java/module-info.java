/** The IR, its definitions, its verifier and its text. */
module org.mlir4j.ir {
  requires static transitive org.jspecify;
  requires transitive org.mlir4j.schema;

  exports org.mlir4j.ir;
  exports org.mlir4j.ir.affine;
  exports org.mlir4j.ir.attribute;
  exports org.mlir4j.ir.builtin;
  exports org.mlir4j.ir.bytecode;
  exports org.mlir4j.ir.definition;
  exports org.mlir4j.ir.location;
  exports org.mlir4j.ir.number;
  exports org.mlir4j.ir.presburger;
  exports org.mlir4j.ir.symbol;
  exports org.mlir4j.ir.text;
  exports org.mlir4j.ir.trait;
  exports org.mlir4j.ir.type;
  exports org.mlir4j.ir.xref;

  uses org.mlir4j.ir.definition.Index;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.ir.IrIndex;
}
