package org.mlir4j.llvm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.cf.JumpSyntax;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.CallingConventionCases;
import org.mlir4j.llvm.attribute.TailCallKind;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.Successor;

/** Calls a function, and jumps to one block if it returns and to another if it throws. */
@Op("llvm.invoke")
public abstract class InvokeOp extends Operation implements LlvmCall, Branch {
  @Override
  @Property(As.FlatSymbol.class)
  public abstract @Nullable SymbolRefAttr callee();

  @Override
  @Operand(Takes.Compatible.class)
  public abstract OperandRange calleeOperands();

  @Override
  @Property(name = "var_callee_type")
  public abstract @Nullable LlvmFunctionType variadicType();

  @Override
  @Property(name = "CConv", byDefault = CallingConvention.DEFAULT)
  public abstract CallingConvention callingConvention();

  @Override
  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Override
  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  @Successor
  public abstract Block normalDest();

  @Operand(Takes.Compatible.class)
  public abstract OperandRange normalDestOperands();

  @Successor
  public abstract Block unwindDest();

  @Operand(Takes.Compatible.class)
  public abstract OperandRange unwindDestOperands();

  @Override
  @Operand(value = Takes.Compatible.class, groupSizes = "op_bundle_sizes")
  public abstract List<OperandRange> bundleOperands();

  @Override
  @Property(name = "op_bundle_tags")
  public abstract @Nullable ArrayAttr bundleTags();

  @Property(name = "branch_weights")
  public abstract int @Nullable [] branchWeights();

  @Result(Takes.Compatible.class)
  public abstract @Nullable Value result();

  @Override
  public OperandRange successorOperands(int successor) {
    return successor == 0 ? normalDestOperands() : unwindDestOperands();
  }

  @Override
  protected void verifySelf() {
    if (!(unwindDest().firstOp() instanceof LandingpadOp)) {
      throw error("the block that it unwinds to must start with 'llvm.landingpad'");
    }
    int[] weights = branchWeights();
    BranchWeights.verify(this, weights != null && weights.length == 1 ? null : weights);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setProperty(
        "CConv", CallingConventionCases.DEFINITION.accept(in, CallingConvention.class));
    CallSyntax call = CallSyntax.parseCallee(in, state);
    in.expect("to");
    List<Value> normal = parseJump(in, state);
    in.expect("unwind");
    List<Value> unwind = parseJump(in, state);
    OperandBundles.Read bundles = call.parseRest();
    bundles.addTo(in, state.addOperands(normal).addOperands(unwind));
  }

  private static List<Value> parseJump(OpParser in, OpState state) {
    List<Block> target = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    List<ValueName> names = JumpSyntax.parse(in, target, types);
    state.addSuccessors(target);
    return in.resolve(names, types);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    CallSyntax.printCallee(out, this, TailCallKind.NONE);
    JumpSyntax.print(out.print(" to "), normalDest(), normalDestOperands());
    JumpSyntax.print(out.print(" unwind "), unwindDest(), unwindDestOperands());
    CallSyntax.printRest(out, this);
  }
}
