package org.mlir4j.llvm.exporter;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.InlineAsmOp;
import org.mlir4j.llvm.InvokeOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.LlvmCall;
import org.mlir4j.llvm.attribute.AsmDialect;
import org.mlir4j.llvm.attribute.LlvmPoisonAttr;
import org.mlir4j.llvm.attribute.TailCallKind;
import org.mlir4j.llvm.intrinsic.DbgLabelOp;
import org.mlir4j.llvm.intrinsic.DbgValueOp;
import org.mlir4j.llvm.intrinsic.DbgVariableOp;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;

/** Writes calls of functions and inline assembly, and debug records. */
final class Calls {
  private final Body body;
  private final Section section;
  private final Text out;

  Calls(Body body) {
    this.body = body;
    section = body.section;
    out = body.out;
  }

  void call(CallOp call) {
    begin(call, call.tailCallKind());
    callee(call);
    Attributes.function(out, call, false);
    bundles(call.bundleOperands(), call.bundleTags());
    Attachments.access(section, call);
  }

  void invoke(InvokeOp invoke) {
    body.begin(invoke).put("invoke");
    callee(invoke);
    bundles(invoke.bundleOperands(), invoke.bundleTags());
    out.put(" to ");
    body.successor(invoke, 0);
    out.put(" unwind ");
    body.successor(invoke, 1);
    Attachments.weights(section, invoke.branchWeights());
  }

  private void begin(Operation op, TailCallKind tail) {
    body.begin(op);
    if (tail != TailCallKind.NONE) {
      out.put(tail.keyword()).put(' ');
    }
    out.put("call").put(Flags.fastMathIfFloat(op));
  }

  private String result(Operation op) {
    return op.resultCount() == 0 ? "void" : body.types.of(op.resultAt(0).type());
  }

  private void callee(LlvmCall call) {
    Operation op = call.op();
    SymbolRefAttr name = call.callee();
    LlvmFunctionType variadic = call.variadicType();
    out.put(Attributes.convention(call.callingConvention()));
    Attributes.parameter(section, call.resultAttributes(), 0);
    if (name == null
        && op.operandAt(0).type() instanceof PointerType pointer
        && pointer.addressSpace() != 0) {
      out.put(" addrspace(").put(pointer.addressSpace()).put(')');
    }
    out.put(' ').put(variadic != null ? body.types.of(variadic) : result(op)).put(' ');
    if (name != null) {
      out.put(Quoting.global(name));
    } else {
      body.value(op.operandAt(0));
    }
    List<Value> arguments = call.callArguments();
    arguments(op, arguments, call.argumentAttributes(), -1, 0);
    if (op instanceof CallOp tail
        && tail.tailCallKind() == TailCallKind.MUSTTAIL
        && requireNonNull(op.ancestor(LLVMFuncOp.class)).type().isVariadic()) {
      out.put(arguments.isEmpty() ? "..." : ", ...");
    }
    out.put(')');
  }

  /**
   * Writes all but the closing parenthesis. One argument may be given an alignment that is not 0.
   */
  @SuppressWarnings("IfChainToSwitch") // A pattern switch is slow until C2 compiles it.
  void arguments(
      Operation op,
      List<? extends FoldResult> arguments,
      @Nullable List<DictionaryAttr> attributes,
      int aligned,
      long alignment) {
    out.put('(');
    for (int i = 0; i < arguments.size(); i++) {
      FoldResult argument = arguments.get(i);
      out.putIf(i > 0, ", ").put(typeOf(op, argument));
      Attributes.parameter(section, attributes, i);
      if (i == aligned && alignment != 0) {
        out.put(" align ").put(alignment);
      }
      out.put(' ');
      if (argument instanceof Value value) {
        body.value(value);
      } else if (argument instanceof LlvmPoisonAttr) {
        out.put("poison");
      } else if (argument instanceof StringAttr text) {
        out.put('!').put(Quoting.string(text));
      } else if (argument instanceof TypedAttr number) {
        section.constants.write(Literals.of((Attribute) argument, number.type()), number.type());
      } else {
        out.later(() -> section.metadata.list(List.of((Attribute) argument)));
      }
    }
  }

  /** Poison stands for a value of the result's type that the op leaves out. */
  String typeOf(Operation op, FoldResult argument) {
    if (argument instanceof LlvmPoisonAttr) {
      return result(op);
    }
    return argument instanceof Value value
        ? body.types.of(value.type())
        : argument instanceof TypedAttr number && !(argument instanceof StringAttr)
            ? body.types.of(number.type())
            : "metadata";
  }

  void bundles(List<OperandRange> groups, @Nullable ArrayAttr tags) {
    for (int i = 0; tags != null && i < groups.size(); i++) {
      out.put(i == 0 ? " [ " : ", ")
          .put(Quoting.string((StringAttr) tags.elements().get(i)))
          .put('(');
      body.typed(groups.get(i));
      out.put(i == groups.size() - 1 ? ") ]" : ")");
    }
  }

  void assembly(InlineAsmOp op) {
    begin(op, op.tailCallKind());
    out.put(' ')
        .put(result(op))
        .put(" asm")
        .putIf(op.hasSideEffects(), " sideeffect")
        .putIf(op.isAlignStack(), " alignstack")
        .putIf(op.asmDialect() == AsmDialect.INTEL, " inteldialect")
        .put(' ')
        .put(Quoting.string(op.assembly()))
        .put(", ")
        .put(Quoting.string(op.constraints()));
    List<DictionaryAttr> attributes = new ArrayList<>();
    ArrayAttr given = op.operandAttributes();
    DictionaryAttr none = DictionaryAttr.get(op.context(), List.of());
    for (int i = 0; given != null && i < given.size(); i++) {
      attributes.add(
          given.elements().get(i) instanceof DictionaryAttr each
              ? none.with("llvm.elementtype", each.get("elementtype"))
              : none);
    }
    arguments(op, op.operands(), attributes, -1, 0);
    out.put(')');
  }

  /** A record needs a place, and so is left out where the op has none. */
  void debugRecord(Operation op) {
    Place place = body.place(op.location());
    if (place == null) {
      return;
    }
    Metadata metadata = section.metadata;
    if (op instanceof DbgVariableOp record) {
      out.put(op instanceof DbgValueOp ? "    #dbg_value(" : "    #dbg_declare(");
      body.typed(record.value());
      out.put(", ")
          .later(() -> metadata.of(record.variable()))
          .put(", ")
          .put(DebugNodes.expression(record.expression()));
    } else {
      out.put("    #dbg_label(").later(() -> metadata.of(((DbgLabelOp) op).label()));
    }
    out.put(", ").later(place.in(metadata)).put(")\n");
  }
}
