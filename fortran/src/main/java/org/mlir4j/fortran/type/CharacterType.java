package org.mlir4j.fortran.type;

import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A string of characters of one kind. */
@TypeDef("fir.char")
public abstract class CharacterType extends KindType {
  /** The number of characters, or {@link ShapedType#DYNAMIC}. */
  @Property
  public abstract long length();

  /** The type. */
  public static CharacterType get(Context context, int kind, long length) {
    return Fir.characterType(context, kind, length);
  }

  /** Whether the type gives the length. */
  public final boolean hasConstantLength() {
    return length() != ShapedType.DYNAMIC;
  }

  @Parse
  static CharacterType parse(Parser in) {
    in.expect('<');
    int kind = (int) in.integer(in.context().i32()).longValue();
    long length = in.accept(',') ? in.size() : 1;
    in.expect('>');
    return get(in.context(), kind, length);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<').print(kind());
    if (length() != 1) {
      out.print(',').printSize(length());
    }
    out.print('>');
  }
}
