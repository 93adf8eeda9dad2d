package org.mlir4j.dialects.arith;

import java.util.List;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.ForwardsMemory;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** One of two values, by a condition. A shaped condition chooses for each element. */
@Op("arith.select")
public abstract class SelectOp extends Operation implements ForwardsMemory, Pure, Elementwise {
  @Operand(Is.BoolLike.class)
  public abstract Value condition();

  @Operand(name = "true_value")
  public abstract Value trueValue();

  @Operand(name = "false_value")
  @TypeOf("true_value")
  public abstract Value falseValue();

  @Result
  @TypeOf("true_value")
  public abstract Value result();

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName condition = in.operand();
    in.expect(',');
    ValueName whenTrue = in.operand();
    in.expect(',');
    ValueName whenFalse = in.operand();
    in.attributes(state);
    in.expect(':');
    Type first = in.type();
    boolean both = in.accept(',');
    Type type = both ? in.type() : first;
    state
        .addOperand(in.resolve(condition, both ? first : in.context().i1()))
        .addOperand(in.resolve(whenTrue, type))
        .addOperand(in.resolve(whenFalse, type))
        .addResult(type);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .print(condition())
        .print(", ")
        .print(trueValue())
        .print(", ")
        .print(falseValue());
    out.printAttributes(this);
    out.print(" : ");
    if (condition().type() instanceof ShapedType) {
      out.print(condition().type()).print(", ");
    }
    out.print(result().type());
  }

  @Override
  protected void verifySelf() {
    Type condition = condition().type();
    if (condition instanceof ShapedType
        && condition != result().type().withElementType(context().i1())) {
      throw error(
          "its condition must be i1 or have the shape of %s, not be %s",
          result().type(), condition);
    }
  }

  @Override
  public List<Value> sourcesOf(OpResult result) {
    return List.of(trueValue(), falseValue());
  }
}
