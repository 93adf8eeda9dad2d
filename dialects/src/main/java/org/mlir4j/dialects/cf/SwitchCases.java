package org.mlir4j.dialects.cf;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.IntegerType;

/** {@code default: ^a(%x : i32), 1: ^b}, one case on a line. */
public final class SwitchCases implements Directive {
  /** Makes the directive. */
  public SwitchCases() {}

  @Override
  public void parse(OpParser in, Parsed arguments) {
    if (!(arguments.types(0).getFirst() instanceof IntegerType flag)) {
      throw MlirException.of("the flag must be an integer, not %s", arguments.types(0).getFirst());
    }
    in.expect("default");
    List<Block> targets = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    in.expect(':');
    arguments.setOperands(2, JumpSyntax.parse(in, targets, types));
    arguments.setSuccessors(1, targets);
    arguments.setTypes(3, types);
    targets = new ArrayList<>();
    types = new ArrayList<>();
    List<WideInt> values = new ArrayList<>();
    List<List<ValueName>> operands = new ArrayList<>();
    while (in.accept(',')) {
      values.add(in.integer(flag));
      in.expect(':');
      operands.add(JumpSyntax.parse(in, targets, types));
    }
    arguments.setAttribute(4, Cf.caseValues(flag, values));
    arguments.setSuccessors(5, targets);
    arguments.setOperandGroups(6, operands);
    arguments.setTypes(7, types);
  }

  @Override
  public void print(OpPrinter out, Printed arguments) {
    Operation op = arguments.op();
    JumpSyntax.print(out.print("  default: "), op.successorAt(0), arguments.values(2));
    List<OperandRange> operands = arguments.operandGroups(6);
    for (int i = 0; i < operands.size(); i++) {
      WideInt value = ((DenseElementsAttr) requireNonNull(arguments.attribute(4))).integerAt(i);
      out.print(',')
          .printNewline()
          .print("  ")
          .print(
              value.toString(
                  ((IntegerType) op.operandAt(0).type()).signedness()
                      == IntegerType.Signedness.SIGNED));
      JumpSyntax.print(out.print(": "), op.successorAt(i + 1), operands.get(i));
    }
    if (!operands.isEmpty()) {
      out.printNewline();
    }
  }
}
