package org.mlir4j.pdl;

import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The base of the ops that join entities and ranges of them into one range. */
@Format(
    value =
        "($arguments^ `:` type($arguments))? custom<ResultType>(ref(type($arguments)), type($result)) attr-dict",
    custom = Concatenation.ResultType.class)
public abstract class Concatenation extends Operation implements Pure {
  @Operand(PdlType.class)
  public abstract OperandRange arguments();

  @Result(Holds.TypesOrValues.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    for (Value argument : arguments()) {
      if (EntityKind.of(argument).range() != EntityKind.of(result())) {
        throw error("a %s cannot be part of a %s", argument.type(), result().type());
      }
    }
  }

  /** The type is written only where no argument tells it. */
  public static final class ResultType implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (arguments.types(0).isEmpty()) {
        in.expect(':');
        arguments.setTypes(1, List.of(in.type()));
      } else if (arguments.types(0).getFirst() instanceof PdlType first) {
        arguments.setTypes(1, List.of(first.kind().range().type(in.context())));
      } else {
        throw MlirException.of("a range cannot hold a %s", arguments.types(0).getFirst());
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      if (arguments.types(0).isEmpty()) {
        out.print(": ").print(arguments.types(1).getFirst());
      }
    }
  }
}
