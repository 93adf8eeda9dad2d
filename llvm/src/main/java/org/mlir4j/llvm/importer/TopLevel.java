package org.mlir4j.llvm.importer;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.layout.LayoutString;
import org.mlir4j.llvm.type.StructType;

/** Reads all of a file but the bodies of its functions. */
final class TopLevel {
  private final Readers read;
  private final Unit unit;
  private final Lexer in;
  private final GlobalReader globals;

  TopLevel(Unit unit) {
    this.unit = unit;
    read = Readers.of(unit);
    in = read.in();
    globals = new GlobalReader(read);
  }

  void read() {
    while (in.peek() >= 0) {
      int start = in.offset();
      try {
        switch (in.peek()) {
          case '@' -> globals.variable();
          case '%' -> type();
          case '!' -> read.metadata().definition();
          case '$' -> comdat();
          default -> keyword();
        }
      } catch (MlirException e) {
        throw e.orAt(unit.locate(start));
      }
    }
    if (in.skippedBlockAddress()) {
      unit.takesBlockAddresses = true;
    }
    unit.seal();
    globals.nameAll();
  }

  private void keyword() {
    int start = in.offset();
    switch (in.word("a definition").text) {
      case "define" -> globals.function(start, true);
      case "declare" -> globals.function(start, false);
      case "attributes" -> group();
      case "source_filename" -> assigned();
      case "target" -> target();
      case "module" -> {
        in.expect("asm");
        in.stringAttr()
            .value()
            .lines()
            .forEach(line -> unit.assembly.add(StringAttr.get(unit.context, line)));
      }
      default ->
          throw in.errorAt(
              start, "expected the definition of a function, a global, a type or metadata");
    }
  }

  private String assigned() {
    in.expect('=');
    return in.stringAttr().value();
  }

  private void target() {
    if (in.accept("triple")) {
      unit.triple = assigned();
      return;
    }
    in.expect("datalayout");
    LayoutString layout = LayoutString.parse(unit.context, assigned());
    layout.unused().forEach(item -> unit.losses.add("'" + item + "' in the data layout"));
    unit.layoutSpec = layout.spec();
    unit.layout = DataLayout.of(unit.layoutSpec);
  }

  private void group() {
    int start = in.offset();
    AttributeSet group = unit.groups.define(in.name('#'), start);
    in.expect('=');
    in.expect('{');
    read.attributes().ofFunction(group);
    if (!in.accept('}')) {
      throw in.expected("an attribute or '}'");
    }
  }

  private void comdat() {
    int start = in.offset();
    Word name = in.name('$');
    in.expect('=');
    in.expect("comdat");
    if (unit.comdats.put(
            name.text, new Unit.Comdat(name.toAttr(unit.context), Keywords.COMDAT.expect(in)))
        != null) {
      throw in.errorAt(start, "'$%s' is defined twice", name);
    }
  }

  private void type() {
    int start = in.offset();
    Word name = in.name('%');
    in.expect('=');
    in.expect("type");
    boolean opaque = in.accept("opaque");
    if (!opaque && !read.types().atFields()) {
      unit.types.alias(name, read.types().type(), start);
      return;
    }
    StructType struct = (StructType) unit.types.define(name, start);
    boolean packed = in.peek() == '<';
    if (opaque) {
      struct.defineOpaque();
    } else {
      struct.define(read.types().fields(), packed);
    }
  }
}
