package org.mlir4j.fortran;

import static java.util.Objects.requireNonNull;

import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/** A string constant. */
@Op("fir.string_lit")
public abstract class StringLitOp extends FirOp implements NoMemoryEffect {
  @Result(CharacterType.class)
  public abstract Value res();

  /** The characters: a string, dense elements, or a list of integers. */
  public final Attribute characters() {
    Attribute text = attribute("value");
    Attribute found = text != null ? text : attribute("xlist");
    if (found == null) {
      throw error("it needs the attribute 'value' or 'xlist'");
    }
    return found;
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    Attribute value = in.attribute();
    in.expect('(');
    long size = in.integer();
    in.expect(')');
    in.expect(':');
    state
        .setAttribute(value instanceof StringAttr ? "value" : "xlist", value)
        .setAttribute("size", IntegerAttr.get(in.context().i64(), size))
        .addResult(CharacterType.get(in.context(), in.type(CharacterType.class).kind(), size));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .print(characters())
        .print('(')
        .print(((IntegerAttr) requireNonNull(attribute("size"))).longValue())
        .print(") : ")
        .print(res().type());
  }

  @Override
  protected void verifySelf() {
    require(
        attribute("size") instanceof IntegerAttr size && !size.value().isNegative(),
        "it needs a size that is not negative");
    Attribute characters = characters();
    require(
        characters instanceof StringAttr
            || characters instanceof DenseElementsAttr
            || (characters instanceof ArrayAttr list
                && list.elements().stream().allMatch(IntegerAttr.class::isInstance)),
        "the characters must be a string or integers");
  }
}
