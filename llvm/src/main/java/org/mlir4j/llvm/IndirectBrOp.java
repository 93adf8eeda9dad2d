package org.mlir4j.llvm;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.cf.JumpSyntax;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Successor;

/** Jumps to the block whose address it is given, which is one of its successors. */
@Op("llvm.indirectbr")
@Format(
    value =
        "$address `:` type($address) `,` custom<Targets>($dests, $destOperands, type($destOperands)) attr-dict",
    custom = IndirectBrOp.Targets.class)
public abstract class IndirectBrOp extends Operation implements Pure, Branch {

  /** The position of {@link #destOperands()} among the operand fields. */
  private static final int DEST_OPERANDS = 1;

  @Operand(PointerType.class)
  public abstract Value address();

  @Successor
  public abstract List<Block> dests();

  @Operand(groupSizes = "indbr_operand_segments")
  public abstract List<OperandRange> destOperands();

  @Override
  public OperandRange successorOperands(int successor) {
    return operandGroupField(DEST_OPERANDS, successor);
  }

  @Override
  protected void verifySelf() {
    if (destOperands().size() != successorCount()) {
      throw error("it needs a group of operands for each of its %s successor(s)", successorCount());
    }
  }

  /** {@code [^a, ^b(%x : i32)]}, one on a line. */
  static final class Targets implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<Block> targets = new ArrayList<>();
      List<Type> types = new ArrayList<>();
      arguments.setOperandGroups(
          1, in.delimited('[', () -> JumpSyntax.parse(in, targets, types), ']'));
      arguments.setSuccessors(0, targets);
      arguments.setTypes(2, types);
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<OperandRange> operands = arguments.operandGroups(1);
      out.print('[');
      for (int i = 0; i < operands.size(); i++) {
        JumpSyntax.print(
            out.print(i == 0 ? "" : ",").printNewline(),
            arguments.op().successorAt(i),
            operands.get(i));
      }
      (operands.isEmpty() ? out : out.printNewline()).print(']');
    }
  }
}
