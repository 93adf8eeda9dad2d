package org.mlir4j.llvm.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A type that only one target understands. */
@TypeDef("llvm.target")
public abstract class TargetExtensionType extends LlvmType {

  @Property
  public abstract String name();

  @Property
  public abstract List<Type> typeParameters();

  @Property
  public abstract List<Long> integerParameters();

  /** Whether a global may have this type, and zero is one of its values. */
  public final boolean isPlainData() {
    return name().startsWith("spirv.");
  }

  /** Whether values can be allocated, loaded and stored. */
  public final boolean fitsInMemory() {
    return isPlainData() || name().equals("aarch64.svcount");
  }

  @Override
  public List<Type> parts() {
    return typeParameters();
  }

  @Parse
  static TargetExtensionType parse(Parser in) {
    in.expect('<');
    String name = in.stringAttribute().value();
    List<Type> types = new ArrayList<>();
    List<Long> integers = new ArrayList<>();
    while (in.accept(',')) {
      if (in.atInteger() || !integers.isEmpty()) {
        integers.add(in.integer());
      } else {
        types.add(parseInner(in));
      }
    }
    in.expect('>');
    return Llvm.targetExtensionType(in.context(), name, types, integers);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<').printQuoted(name().getBytes(UTF_8));
    typeParameters().forEach(type -> out.print(", ").print(type));
    integerParameters().forEach(number -> out.print(", ").print(number));
    out.print('>');
  }
}
