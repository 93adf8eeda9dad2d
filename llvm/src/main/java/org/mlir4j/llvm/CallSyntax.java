package org.mlir4j.llvm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.TailCallKind;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.VoidType;

/**
 * The custom form of calls. An instance holds the operands of one until their types have been read.
 */
final class CallSyntax {
  private static final String[] SPELLED = {
    "callee",
    "CConv",
    "TailCallKind",
    "var_callee_type",
    "operandSegmentSizes",
    "op_bundle_sizes",
    "op_bundle_tags",
    "arg_attrs",
    "res_attrs",
    "intrin"
  };
  private final OpParser in;
  private final OpState state;
  private final @Nullable ValueName address;
  private final List<ValueName> arguments;

  /** Reads the arguments. The address is null in a direct call. */
  CallSyntax(OpParser in, OpState state, @Nullable ValueName address) {
    this.in = in;
    this.state = state;
    this.address = address;
    arguments = in.operands('(', ')');
  }

  /** Reads the callee and the arguments. */
  static CallSyntax parseCallee(OpParser in, OpState state) {
    if (in.atOperand()) {
      return new CallSyntax(in, state, in.operand());
    }
    state.setAttribute("callee", SymbolRefAttr.get(in.symbolName()));
    return new CallSyntax(in, state, null);
  }

  /**
   * Reads from {@code vararg} to the end. The op gets its result and its first operands, and the
   * caller adds the bundles.
   */
  OperandBundles.Read parseRest() {
    if (in.accept("vararg")) {
      in.expect('(');
      state.setAttribute("var_callee_type", TypeAttr.get(in.type()));
      in.expect(')');
    }
    OperandBundles.Read bundles = OperandBundles.read(in);
    in.attributes(state);
    in.expect(':');
    List<Value> operands = new ArrayList<>(arguments.size() + 1);
    if (address != null) {
      operands.add(in.resolve(address, in.type()));
      in.expect(',');
    }
    FunctionSyntax.Signature type = FunctionSyntax.parseSignature(in, state, false);
    if (type.results().size() > 1
        || (!type.results().isEmpty() && type.results().getFirst() instanceof VoidType)) {
      throw MlirException.of(
          "a call has one result that is not void, or none; not %s", type.results());
    }
    operands.addAll(in.resolve(arguments, type.inputs()));
    state.addOperands(operands).addResults(type.results());
    return bundles;
  }

  static void printCallee(OpPrinter out, LlvmCall call, TailCallKind tail) {
    out.print(' ');
    if (call.callingConvention() != CallingConvention.C) {
      out.print(call.callingConvention().keyword()).print(' ');
    }
    if (tail != TailCallKind.NONE) {
      out.print(tail.keyword()).print(' ');
    }
    SymbolRefAttr callee = call.callee();
    (callee != null ? out.print(callee) : out.print(call.op().operandAt(0)))
        .print('(')
        .printValues(call.callArguments())
        .print(')');
  }

  static void printRest(OpPrinter out, LlvmCall call) {
    LlvmFunctionType variadic = call.variadicType();
    if (variadic != null) {
      out.print(" vararg(").print(variadic).print(')');
    }
    OperandBundles.write(out, " ", call.bundleOperands(), call.bundleTags());
    printAttributes(out, call.op());
    if (call.callee() == null) {
      out.print(call.op().operandAt(0).type()).print(", ");
    }
    printType(
        out, call.op(), call.callArguments(), call.argumentAttributes(), call.resultAttributes());
  }

  static void printAttributes(OpPrinter out, Operation call) {
    out.printAttributes(call, SPELLED).print(" : ");
  }

  static void printType(
      OpPrinter out,
      Operation call,
      OperandRange arguments,
      @Nullable List<DictionaryAttr> argumentAttributes,
      @Nullable List<DictionaryAttr> resultAttributes) {
    FunctionSyntax.printCallSignature(
        out,
        arguments.types(),
        argumentAttributes == null ? List.of() : argumentAttributes,
        call.resultTypes(),
        resultAttributes == null ? List.of() : resultAttributes);
  }
}
