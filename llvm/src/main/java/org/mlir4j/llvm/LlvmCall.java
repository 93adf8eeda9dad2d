package org.mlir4j.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Verify;

/** What {@link CallOp} and {@link InvokeOp} share. */
public interface LlvmCall extends Call {
  /** The function, or null if the first operand is its address. */
  @Nullable SymbolRefAttr callee();

  /** The arguments, after the address if the call is indirect. */
  OperandRange calleeOperands();

  /** The type of the function, if that is variadic. */
  @Nullable LlvmFunctionType variadicType();

  /** How the arguments are passed. */
  CallingConvention callingConvention();

  /** The attributes of each argument, if any has some. */
  @Nullable List<DictionaryAttr> argumentAttributes();

  /** The attributes of the result, if it has some. */
  @Nullable List<DictionaryAttr> resultAttributes();

  /** The operands of each bundle. */
  List<OperandRange> bundleOperands();

  /** The name of each bundle. */
  @Nullable ArrayAttr bundleTags();

  @Override
  default @Nullable SymbolRefAttr calledSymbol() {
    return callee();
  }

  @Override
  default OperandRange callArguments() {
    OperandRange all = calleeOperands();
    return callee() != null ? all : all.subList(1, all.size());
  }

  /** The operands fit what the call itself says of its callee. */
  @Verify
  static void verify(LlvmCall call) {
    Operation op = call.op();
    if (call.callee() == null
        && (call.calleeOperands().isEmpty() || !(op.operandAt(0).type() instanceof PointerType))) {
      throw op.error("it needs the name of a function, or a pointer as its first operand");
    }
    LlvmFunctionType variadic = call.variadicType();
    if (variadic != null) {
      if (!variadic.isVariadic()) {
        throw op.error("'vararg' must be the type of a variadic function, not %s", variadic);
      }
      verifyFits(call, variadic);
    }
    OperandBundles.verify(op, call.bundleOperands(), call.bundleTags());
  }

  /** Throws unless a call's arguments and result are those of a type of function. */
  static void verifyFits(LlvmCall call, LlvmFunctionType callee) {
    Operation op = call.op();
    OperandRange passed = call.callArguments();
    List<Type> taken = callee.signature().inputs();
    List<Type> results = callee.signature().results();
    boolean fits =
        (callee.isVariadic() ? passed.size() >= taken.size() : passed.size() == taken.size())
            && op.resultCount() == results.size()
            && (results.isEmpty() || op.resultAt(0).type() == results.getFirst());
    for (int i = 0; fits && i < taken.size(); i++) {
      fits = passed.get(i).type() == taken.get(i);
    }
    if (!fits) {
      throw op.error(
          "the call has type %s, but the callee has type %s",
          FunctionType.get(op.context(), passed.types(), op.resultTypes()), callee);
    }
  }
}
