package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.inline.InlinedReturn;
import org.mlir4j.rewrite.inline.Inlining;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.Successor;

/** The instructions that end a block, and calls. */
public final class Jumps {
  private Jumps() {}

  /** Jumps. */
  @Op("spirv.Branch")
  @Format("$target (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")
  public abstract static class BranchOp extends SpirvOp implements Pure, Branch, InFunctionScope {
    @Successor
    public abstract Block target();

    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Override
    public OperandRange successorOperands(int successor) {
      return arguments();
    }
  }

  /** Jumps to one of two blocks. */
  @Op("spirv.BranchConditional")
  @Format(
      value =
          "$condition `` custom<Weights>($branch_weights) `,` $trueTarget (`(` $trueArguments^ `:` type($trueArguments) `)`)? `,` $falseTarget (`(` $falseArguments^ `:` type($falseArguments) `)`)? attr-dict",
      custom = Weights.class)
  public abstract static class BranchConditionalOp extends SpirvOp
      implements Pure, Branch, InFunctionScope, SizedOperandSegments {
    @Operand(Is.I1.class)
    public abstract Value condition();

    @Successor
    public abstract Block trueTarget();

    @Operand(Takes.Valid.class)
    public abstract OperandRange trueArguments();

    @Successor
    public abstract Block falseTarget();

    @Operand(Takes.Valid.class)
    public abstract OperandRange falseArguments();

    @Property(name = "branch_weights", value = Takes.Literals.class)
    public abstract int @Nullable [] branchWeights();

    @Override
    public OperandRange successorOperands(int successor) {
      return successor == 0 ? trueArguments() : falseArguments();
    }

    @Override
    protected void verifySelf() {
      int[] weights = branchWeights();
      if (weights != null && (weights.length != 2 || (weights[0] | weights[1]) == 0)) {
        throw error("it takes two weights, which are not both zero");
      }
    }
  }

  static final class Weights implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (in.at('[')) {
        arguments.setAttribute(
            0,
            ArrayAttr.get(in.context(), in.delimited('[', () -> MemorySyntax.parseWord(in), ']')));
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      if (arguments.attribute(0) instanceof ArrayAttr weights) {
        out.print(" [").printSeparated(weights.elements(), out::printWithoutType).print(']');
      }
    }
  }

  /** Jumps to the block of the literal that equals an integer, or else to a default. */
  @Op("spirv.Switch")
  @Format(
      value =
          "$selector `:` type($selector) `,` `[` `\\n` custom<SwitchCases>(ref(type($selector)), $defaultTarget, $defaultArguments, type($defaultArguments), $literals, $targets, $targetArguments, type($targetArguments)) `]` attr-dict",
      custom = org.mlir4j.dialects.cf.SwitchCases.class)
  public abstract static class SwitchOp extends SpirvOp implements Pure, Branch, InFunctionScope {
    private static final int TARGET_ARGUMENTS = 2;

    @Operand(Takes.Int.class)
    public abstract Value selector();

    @Successor
    public abstract Block defaultTarget();

    @Operand
    public abstract OperandRange defaultArguments();

    @Property
    public abstract @Nullable DenseElementsAttr literals();

    @Successor
    public abstract List<Block> targets();

    @Operand(groupSizes = "case_operand_segments")
    public abstract List<OperandRange> targetArguments();

    @Override
    public OperandRange successorOperands(int successor) {
      return successor == 0
          ? defaultArguments()
          : operandGroupField(TARGET_ARGUMENTS, successor - 1);
    }

    @Override
    protected void verifySelf() {
      DenseElementsAttr literals = literals();
      int count = successorCount() - 1;
      if (literals != null) {
        requireType("each literal", literals.type().elementType(), selector().type());
      }
      if ((literals == null ? 0 : literals.type().elementCount()) != count
          || targetArguments().size() != count) {
        throw error(
            "it needs a literal and a group of arguments for each of its %s target(s)", count);
      }
    }
  }

  /** Returns from the function, from any depth. */
  public abstract static class Exit extends SpirvOp
      implements Pure, ReturnLike, InFunctionScope, InlinedReturn {
    @Override
    public void branchTo(Builder builder, Block continuation) {
      Spirv.branch(builder, continuation, List.copyOf(allOperands()));
    }

    @Override
    protected void verifySelf() {
      SpirvFuncOp function = ancestor(SpirvFuncOp.class);
      if (function != null) {
        function.verifyReturn(this);
      }
    }
  }

  /** With no result. */
  @Format("attr-dict")
  @Op("spirv.Return")
  @Opcode(253)
  public abstract static class ReturnOp extends Exit {}

  /** With a result. */
  @Format("$value attr-dict `:` type($value)")
  @Op("spirv.ReturnValue")
  @Opcode(254)
  public abstract static class ReturnValueOp extends Exit {
    @Operand(Takes.Valid.class)
    public abstract Value value();
  }

  /** Discards the fragment, and ends the invocation. */
  @Format("attr-dict")
  @Op("spirv.Kill")
  @Opcode(252)
  @Needs("Shader")
  public abstract static class KillOp extends SpirvOp implements Terminator, Inlining {
    @Override
    public boolean mayBeInlinedInto(Region destination) {
      return false;
    }
  }

  /** Marks a place that is never reached. */
  @Format("attr-dict")
  @Op("spirv.Unreachable")
  @Opcode(255)
  public abstract static class UnreachableOp extends SpirvOp
      implements Terminator, InFunctionScope {
    @Override
    protected void verifySelf() {
      if (parentBlock().isEntry()) {
        throw error("the first block is always reached");
      }
    }
  }

  /** Calls a function by its name. */
  @Format("$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")
  @Op("spirv.FunctionCall")
  @Opcode(57)
  public abstract static class FunctionCallOp extends SpirvOp
      implements Call, SymbolUser, InFunctionScope {
    @Property(As.FlatSymbol.class)
    public abstract SymbolRefAttr callee();

    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Property(name = "arg_attrs")
    public abstract @Nullable List<DictionaryAttr> argAttrs();

    @Property(name = "res_attrs")
    public abstract @Nullable List<DictionaryAttr> resAttrs();

    @Result(Takes.Valid.class)
    public abstract @Nullable Value result();

    @Override
    public SymbolRefAttr calledSymbol() {
      return callee();
    }

    @Override
    public OperandRange callArguments() {
      return arguments();
    }

    @Override
    public void verifySymbolUses(SymbolTables tables) {
      if (!(tables.resolve(this, callee()) instanceof SpirvFuncOp function)) {
        throw error("there is no function %s", callee());
      }
      requireType(
          "the call", FunctionType.get(context(), operandTypes(), resultTypes()), function.type());
    }
  }
}
