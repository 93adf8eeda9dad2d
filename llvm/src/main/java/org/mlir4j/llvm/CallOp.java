package org.mlir4j.llvm;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.CallingConventionCases;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.MemoryEffectsAttr;
import org.mlir4j.llvm.attribute.TailCallKind;
import org.mlir4j.llvm.attribute.TailCallKindCases;
import org.mlir4j.llvm.debug.DISubprogramAttr;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Calls a function, by its name or through a pointer. */
@Op("llvm.call")
public abstract class CallOp extends MemoryAccessOp implements LlvmCall, SymbolUser {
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

  @Override
  @Operand(value = Takes.Compatible.class, groupSizes = "op_bundle_sizes")
  public abstract List<OperandRange> bundleOperands();

  @Override
  @Property(name = "op_bundle_tags")
  public abstract @Nullable ArrayAttr bundleTags();

  @Property(byDefault = FastMathFlag.NONE)
  public abstract Set<FastMathFlag> fastmathFlags();

  @Property(name = "TailCallKind", byDefault = TailCallKind.DEFAULT)
  public abstract TailCallKind tailCallKind();

  @Property(name = "memory_effects")
  public abstract @Nullable MemoryEffectsAttr memoryAccess();

  @Property
  public abstract boolean convergent();

  @Property(name = "no_unwind")
  public abstract boolean noUnwind();

  @Property(name = "will_return")
  public abstract boolean willReturn();

  @Property(name = "no_inline")
  public abstract boolean noInline();

  @Property(name = "always_inline")
  public abstract boolean alwaysInline();

  @Property(name = "inline_hint")
  public abstract boolean inlineHint();

  @Result(Takes.Compatible.class)
  public abstract @Nullable Value result();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setProperty(
        "CConv", CallingConventionCases.DEFINITION.accept(in, CallingConvention.class));
    state.setProperty("TailCallKind", TailCallKindCases.DEFINITION.accept(in, TailCallKind.class));
    CallSyntax.parseCallee(in, state).parseRest().addTo(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    CallSyntax.printCallee(out, this, tailCallKind());
    CallSyntax.printRest(out, this);
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    SymbolRefAttr name = callee();
    if (name == null) {
      return;
    }
    Operation target = tables.resolve(this, name);
    LlvmFunctionType type = GlobalValueOp.functionTypeOf(target);
    if (type == null) {
      throw error("there is no llvm function %s", name);
    }
    if (type.isVariadic() && variadicType() == null) {
      throw error("%s is variadic, so the call needs vararg(%s)", name, type);
    }
    LlvmCall.verifyFits(this, type);
    LLVMFuncOp caller = ancestor(LLVMFuncOp.class);
    if (caller != null
        && target instanceof LLVMFuncOp function
        && !function.isDeclaration()
        && location() instanceof UnknownLocation
        && DISubprogramAttr.of(function.location()) != null
        && DISubprogramAttr.of(caller.location()) != null) {
      throw error("a call between functions with debug information needs a location");
    }
  }
}
