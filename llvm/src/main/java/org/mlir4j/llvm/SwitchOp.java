package org.mlir4j.llvm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.cf.JumpSyntax;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Successor;

/** Jumps to the block of the case that equals an integer, or else to a default. */
@Op("llvm.switch")
@Format(
    value =
        "$value `:` type($value) `,` $defaultDest (`(` $defaultDestOperands^ `:` type($defaultDestOperands) `)`)? custom<Cases>(ref(type($value)), $case_values, $caseDests, $caseOperands, type($caseOperands)) attr-dict",
    custom = SwitchOp.Cases.class)
public abstract class SwitchOp extends Operation implements Pure, Branch {
  /** The position of {@link #caseOperands()} among the operand fields. */
  private static final int CASE_OPERANDS = 2;

  @Operand(Is.SignlessInteger.class)
  public abstract Value value();

  @Successor
  public abstract Block defaultDest();

  @Operand
  public abstract OperandRange defaultDestOperands();

  @Property(name = "case_values")
  public abstract @Nullable DenseElementsAttr caseValues();

  @Successor
  public abstract List<Block> caseDests();

  @Operand(groupSizes = "case_operand_segments")
  public abstract List<OperandRange> caseOperands();

  @Property(name = "branch_weights")
  public abstract int @Nullable [] branchWeights();

  @Override
  public OperandRange successorOperands(int successor) {
    return successor == 0 ? defaultDestOperands() : operandGroupField(CASE_OPERANDS, successor - 1);
  }

  /** The value of one case. */
  public final WideInt caseValue(int index) {
    return requireNonNull(caseValues()).integerAt(index);
  }

  @Override
  protected void verifySelf() {
    DenseElementsAttr values = caseValues();
    int count = successorCount() - 1;
    if ((values == null ? 0 : values.elementCount()) != count || caseOperands().size() != count) {
      throw error("it needs a value and a group of operands for each of its %s case(s)", count);
    }
    if (values != null && values.elementType() != value().type()) {
      throw error("the cases must have type %s, not %s", value().type(), values.elementType());
    }
    BranchWeights.verify(this, branchWeights());
  }

  /** {@code [1: ^a, 2: ^b(%x : i32)]}, one case on a line. */
  static final class Cases implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (!(arguments.types(0).getFirst() instanceof IntegerType type)) {
        throw MlirException.of("a switch is on an integer, not %s", arguments.types(0).getFirst());
      }
      List<WideInt> values = new ArrayList<>();
      List<Block> targets = new ArrayList<>();
      List<Type> types = new ArrayList<>();
      arguments.setOperandGroups(
          3,
          in.delimited(
              '[',
              () -> {
                values.add(in.integer(type));
                in.expect(':');
                return JumpSyntax.parse(in, targets, types);
              },
              ']'));
      arguments.setAttribute(1, Cf.caseValues(type, values));
      arguments.setSuccessors(2, targets);
      arguments.setTypes(4, types);
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      SwitchOp op = (SwitchOp) arguments.op();
      List<OperandRange> operands = op.caseOperands();
      out.print('[');
      for (int i = 0; i < operands.size(); i++) {
        out.print(i == 0 ? "" : ",")
            .printNewline()
            .print("  ")
            .print(op.caseValue(i).toString(true))
            .print(": ");
        JumpSyntax.print(out, op.successorAt(i + 1), operands.get(i));
      }
      out.printNewline().print(']');
    }
  }
}
