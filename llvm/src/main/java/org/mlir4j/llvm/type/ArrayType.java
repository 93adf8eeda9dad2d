package org.mlir4j.llvm.type;

import java.util.List;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A fixed number of values of one type, one after the other in memory. */
@TypeDef("llvm.array")
public abstract class ArrayType extends LlvmType {

  @Property
  public abstract Type elementType();

  @Property
  public abstract long length();

  /** The type. */
  public static ArrayType get(Type elementType, long length) {
    return Llvm.arrayType(elementType.context(), elementType, length);
  }

  @Override
  public List<Type> parts() {
    return List.of(elementType());
  }

  @Override
  public void verifySelf() {
    verifyMember(elementType());
  }

  @Parse
  static ArrayType parse(Parser in) {
    in.expect('<');
    long length = in.integer(in.context().i64()).longValue();
    in.expect("x");
    Type element = parseInner(in);
    in.expect('>');
    return get(element, length);
  }

  @Override
  public void printSyntax(Printer out) {
    printInner(out.print('<').print(Long.toUnsignedString(length())).print(" x "), elementType());
    out.print('>');
  }
}
