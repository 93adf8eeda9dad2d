package org.mlir4j.llvm.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.TailCallKind;
import org.mlir4j.llvm.intrinsic.HintIntrinsics;
import org.mlir4j.llvm.intrinsic.Intrinsic;
import org.mlir4j.llvm.intrinsic.IntrinsicOp;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;

/** Makes the ops for calls of functions, intrinsics and inline assembly. */
final class Calls {
  private final Operands operands;
  private final Unit unit;
  private final Lexer in;

  Calls(Operands operands) {
    this.operands = operands;
    unit = operands.body.unit;
    in = operands.read.in();
  }

  /** Null if the call is a debug record in the older form. */
  @Nullable Operation call(Word opcode, BasicBlock block) {
    TailCallKind tail =
        switch (opcode.text) {
          case "tail" -> TailCallKind.TAIL;
          case "musttail" -> TailCallKind.MUSTTAIL;
          case "notail" -> TailCallKind.NOTAIL;
          default -> null;
        };
    if (tail != null) {
      in.expect("call");
    }
    CallSite site = new CallSite(operands);
    if (site.assembly != null) {
      return assembly(site, site.assembly.setProperty("tail_call_kind", tail));
    }
    if (site.global != null && site.global.isIntrinsic()) {
      return intrinsic(site, site.global, block);
    }
    OpState state = operands.fresh("call");
    state
        .addOperands(target(site, state, block))
        .addOperandGroups("bundleOperands", site.bundles)
        .setProperty("TailCallKind", tail)
        .setProperty("fastmathFlags", site.fastMath);
    return state.create();
  }

  Jump invoke(BasicBlock block) {
    CallSite site = new CallSite(operands);
    if (site.assembly != null) {
      throw MlirException.of("an invoke of inline assembly cannot be imported");
    }
    OpState state = operands.fresh("invoke");
    List<Value> arguments = target(site, state, block);
    in.expect("to");
    BasicBlock normal = operands.label();
    in.expect("unwind");
    Jump jump =
        new Jump(
            Jump.Kind.INVOKE, operands.start, state, arguments, List.of(normal, operands.label()));
    jump.bundles = site.bundles;
    jump.result =
        site.results().isEmpty()
            ? null
            : operands.body.placeholder(site.result, null, null, operands.start);
    return jump;
  }

  /**
   * Sets what calls and invokes share, and gives the operands. A function that is called as another
   * type is called through its address.
   */
  private List<Value> target(CallSite site, OpState state, BasicBlock block) {
    List<Value> values = site.values();
    Global global = site.global;
    LlvmFunctionType type =
        global != null && global.type instanceof LlvmFunctionType declared && site.fits(declared)
            ? declared
            : site.type();
    if (global == null) {
      values.addFirst(requireNonNull(site.address));
    } else if (global.isIntrinsic() && !unit.declares(global)) {
      throw MlirException.of("'@%s' is not defined", global.name);
    } else if (global.type == type
        && (global.kind == Global.Kind.FUNCTION || global.kind == Global.Kind.IFUNC)) {
      state.setAttribute("callee", global.reference());
    } else if (global.kind == Global.Kind.FUNCTION) {
      values.addFirst(
          Llvm.mlirAddressof(
              new Builder(unit.context).insertAtEnd(block.block).locateAt(state.location()),
              PointerType.get(unit.context),
              global.reference()));
    } else {
      values.addFirst(
          operands.body.use(
              new Constant(
                  Constant.Kind.ADDRESS,
                  PointerType.get(unit.context, global.addressSpace),
                  global,
                  List.of()),
              operands.start));
    }
    state
        .addResults(site.results())
        .setProperty("CConv", site.convention)
        .setProperty("var_callee_type", type.isVariadic() ? type : null);
    FunctionAttributes.onCall(
        unit,
        state,
        site.attributes,
        global != null && global.kind == Global.Kind.FUNCTION ? global : null);
    annotate(site, state);
    return values;
  }

  private void annotate(CallSite site, OpState state) {
    FunctionAttributes.onParameters(state, site.argumentAttributes, site.resultAttributes);
    if (!site.bundles.isEmpty()
        || state.definition().prototype() instanceof HintIntrinsics.AssumeOp) {
      state.setAttribute("op_bundle_tags", ArrayAttr.get(unit.context, site.bundleTags));
    }
  }

  private Operation assembly(CallSite site, OpState state) {
    List<Attribute> attributes = new ArrayList<>();
    boolean any = false;
    for (DictionaryAttr given : site.argumentAttributes) {
      Attribute element = given.get("llvm.elementtype");
      attributes.add(unit.context.emptyDictionary().with("elementtype", element));
      any |= element != null;
    }
    if (any) {
      state.setAttribute("operand_attrs", ArrayAttr.get(unit.context, attributes));
    }
    return state.addOperands(site.values()).addResult(site.result).create();
  }

  private @Nullable Operation intrinsic(CallSite site, Global function, BasicBlock block) {
    String name = function.name.text;
    if (name.startsWith("llvm.dbg.")) {
      DebugRecords.add(
          block, name.substring("llvm.dbg.".length()), operands.start, site.arguments, null);
      return null;
    }
    if (name.equals("llvm.experimental.noalias.scope.decl")
        && site.arguments.size() == 1
        && site.arguments.getFirst() instanceof MetadataNode scopes) {
      Operation op = operands.fresh("intr.experimental.noalias.scope.decl").create();
      block.notes.add(
          new BasicBlock.Attached(
              op, new MetadataNode.Attachment(Annotations.DECLARED_SCOPE, scopes)));
      return op;
    }
    IntrinsicOp known = unit.intrinsic(name);
    OpState state;
    if (known == null) {
      state =
          operands
              .fresh("call_intrinsic")
              .setAttribute("intrin", function.name.toAttr(unit.context))
              .addOperands(site.values())
              .addOperandGroups("bundleOperands", site.bundles)
              .addOptionalResult(site.results().isEmpty() ? null : site.result);
    } else {
      state = known(site, name, known);
    }
    if (state.definition().propertyIndex("fastmathFlags") >= 0) {
      state.setProperty("fastmathFlags", site.fastMath);
    }
    annotate(site, state);
    return state.create();
  }

  private OpState known(CallSite site, String name, IntrinsicOp prototype) {
    Long alignment = OlderIntrinsics.upgrade(site, name);
    if (!site.bundles.isEmpty()) {
      if (!name.equals("llvm.assume") || site.arguments.size() != 1) {
        throw MlirException.of("a call of '%s' with operand bundles cannot be imported", name);
      }
      return operands
          .fresh("intr.assume")
          .addOperand(site.values().getFirst())
          .addOperandGroups("bundleOperands", site.bundles);
    }
    List<FoldResult> arguments = new ArrayList<>(site.arguments.size());
    for (Object argument : site.arguments) {
      if (!(argument instanceof FoldResult given)) {
        throw MlirException.of("'%s' takes no node of metadata", name);
      }
      arguments.add(given);
    }
    Intrinsic intrinsic = prototype.intrinsic();
    OpState state =
        prototype.fill(
            operands.reuse(prototype.definition(), operands.start),
            arguments,
            OlderIntrinsics.results(site, name));
    int aligned = intrinsic.alignedArgument();
    if (aligned >= 0 && aligned < arguments.size()) {
      long bytes =
          alignment != null
              ? alignment
              : site.argumentAttributes.get(aligned).get("llvm.align") instanceof IntegerAttr stated
                  ? stated.longValue()
                  : 1;
      state.setAttribute("alignment", IntegerAttr.get(unit.context.i32(), bytes));
    }
    for (int i = arguments.size() - 1; i >= 0; i--) {
      if (intrinsic.immediates().containsKey(i)) {
        site.argumentAttributes.remove(i);
      }
    }
    return state;
  }
}
