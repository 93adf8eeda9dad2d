package org.mlir4j.fortran;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Compares two complex numbers. */
@Op("fir.cmpc")
public abstract class CmpcOp extends FirOp implements NoMemoryEffect, SameTypeOperands {
  private static final List<String> PREDICATES =
      List.of(
          "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult",
          "ule", "une", "uno", "true");

  @Operand(Holds.ComplexNumber.class)
  public abstract Value lhs();

  @Operand(Holds.ComplexNumber.class)
  public abstract Value rhs();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Holds.Truth.class)
  public abstract Value res();

  /** The comparison, as {@code arith.cmpf} spells it. */
  public final String predicate() {
    if (attribute("predicate") instanceof IntegerAttr number
        && number.value().unsignedValueAtMost(PREDICATES.size()) < PREDICATES.size()) {
      return PREDICATES.get((int) number.longValue());
    }
    throw error("it needs a 'predicate' between 0 and %s", PREDICATES.size() - 1);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    String predicate = in.stringAttribute().value();
    if (!PREDICATES.contains(predicate)) {
      throw in.error("there is no comparison '%s'", predicate);
    }
    in.expect(',');
    List<ValueName> operands = in.operands();
    in.attributes(state);
    in.expect(':');
    if (operands.size() != 2) {
      throw in.error("expected two operands");
    }
    Type type = in.type();
    state
        .addOperand(in.resolve(operands.get(0), type))
        .addOperand(in.resolve(operands.get(1), type))
        .addResult(in.context().i1())
        .setAttribute(
            "predicate", IntegerAttr.get(in.context().i64(), PREDICATES.indexOf(predicate)));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(" \"")
        .print(predicate())
        .print("\", ")
        .printValues(allOperands())
        .print(' ')
        .printDictionary(
            allAttributes().stream()
                .filter(each -> !each.name().value().equals("predicate"))
                .sorted()
                .toList())
        .print(" : ")
        .print(lhs().type());
  }

  @Override
  protected void verifySelf() {
    predicate();
  }
}
