package org.mlir4j.llvm.importer;

/** One thread's readers, which share a place in the text. */
record Readers(
    Unit unit,
    Lexer in,
    TypeReader types,
    ConstantReader constants,
    MetadataReader metadata,
    AttributeReader attributes,
    Precedents precedents) {
  static Readers of(Unit unit) {
    Lexer in = new Lexer(unit.context, unit.chunk);
    TypeReader types = new TypeReader(in, unit);
    ConstantReader constants = new ConstantReader(in, unit, types);
    return new Readers(
        unit,
        in,
        types,
        constants,
        new MetadataReader(in, unit, constants),
        new AttributeReader(in, unit, types),
        new Precedents(in, unit));
  }
}
