package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.CallIntrinsicOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.intrinsic.BulkWriteOp;
import org.mlir4j.llvm.intrinsic.ConstrainedIntrinsics;
import org.mlir4j.llvm.intrinsic.HintIntrinsics;
import org.mlir4j.llvm.intrinsic.IntrinsicOp;
import org.mlir4j.llvm.intrinsic.MaskedIntrinsics;
import org.mlir4j.llvm.intrinsic.MatrixIntrinsics;
import org.mlir4j.llvm.layout.DataLayout;

/**
 * Writes calls of intrinsics, and declares those. LLVM knows their attributes, and completes their
 * names.
 */
final class IntrinsicCalls {
  /** How many parameters the variadic intrinsics have before their dots. */
  private static final Map<String, Integer> VARIADIC =
      Map.of(
          "llvm.experimental.stackmap",
          2,
          "llvm.experimental.patchpoint",
          4,
          "llvm.experimental.gc.statepoint",
          5,
          "llvm.experimental.deoptimize",
          0,
          "llvm.experimental.guard",
          1,
          "llvm.localescape",
          0,
          "llvm.fake.use",
          0,
          "llvm.icall.branch.funnel",
          0,
          "llvm.coro.suspend.retcon",
          0,
          "llvm.coro.id.async",
          4);

  private final Body body;
  private final Section section;
  private final Text out;
  private final Calls calls;

  IntrinsicCalls(Body body) {
    this.body = body;
    section = body.section;
    out = body.out;
    calls = new Calls(body);
  }

  void write(IntrinsicOp op) {
    Type result = resultOf(op);
    List<FoldResult> arguments = op.callArguments();
    if ((op instanceof MaskedIntrinsics.MaskedLoadOp || op instanceof MaskedIntrinsics.GatherOp)
        && arguments.size() == 2) {
      arguments.add(Llvm.llvmPoisonAttr(op.context()));
    }
    List<@Nullable Object> key = new ArrayList<>(arguments.size() + 2);
    key.add(op.definition());
    key.add(result);
    for (int i = 0; i < arguments.size(); i++) {
      key.add(arguments.get(i) instanceof Value value ? value.type() : arguments.get(i));
    }
    String callee = section.callees.get(key);
    if (callee == null) {
      callee = declare(op, name(op), result, arguments);
      section.callees.put(key, callee);
    }
    body.begin(op);
    call(op, callee, result, arguments, alignedArgument(op));
    finish(op);
  }

  void write(CallIntrinsicOp op) {
    body.begin(op);
    call(op, op.intrinsic(), resultOf(op), op.arguments());
    calls.bundles(op.bundleOperands(), op.bundleTags());
  }

  /** Continues an op's instruction with a call. */
  void call(
      Operation op, String name, @Nullable Type result, List<? extends FoldResult> arguments) {
    call(op, declare(op, name, result, arguments), result, arguments, -1);
  }

  private void call(
      Operation op,
      String callee,
      @Nullable Type result,
      List<? extends FoldResult> arguments,
      int aligned) {
    out.put("call").put(result != null && result == resultOf(op) ? Flags.fastMathIfFloat(op) : "");
    Attributes.parameter(section, Attributes.dictionaries(op, "res_attrs"), 0);
    out.put(' ').put(callee);
    calls.arguments(
        op,
        arguments,
        Attributes.dictionaries(op, "arg_attrs"),
        aligned,
        aligned < 0 ? 0 : alignment(op));
    out.put(')');
  }

  /** Returns the type and the name, as a call has them. */
  private String declare(
      Operation op, String name, @Nullable Type result, List<? extends FoldResult> arguments) {
    int fixed = op instanceof CallIntrinsicOp ? fixedCount(name) : -1;
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < arguments.size() && i != fixed; i++) {
      parameters.add(calls.typeOf(op, arguments.get(i)));
    }
    if (fixed >= 0) {
      parameters.add("...");
    }
    return section.declare(op.context(), name, result, parameters);
  }

  private void finish(IntrinsicOp op) {
    if (op instanceof MaskedIntrinsics.MaskedLoadOp) {
      Attachments.hints(section, op.attribute("nontemporal") != null, false);
    }
    out.putIf(op instanceof ConstrainedIntrinsics.Conversion, " strictfp");
    if (op instanceof HintIntrinsics.AssumeOp assume) {
      calls.bundles(assume.bundleOperands(), assume.bundleTags());
    }
    if (op instanceof BulkWriteOp bulk) {
      Attachments.aliasing(
          section, bulk.accessGroups(), bulk.aliasScopes(), bulk.noaliasScopes(), bulk.tbaa());
    }
  }

  private static @Nullable Type resultOf(Operation op) {
    return op.resultCount() == 0 ? null : op.resultAt(0).type();
  }

  private static String name(IntrinsicOp op) {
    StringBuilder name = new StringBuilder(op.intrinsic().name());
    for (Type type : op.overloadedTypes()) {
      name.append('.').append(TypeNames.mangled(type));
    }
    return name.toString();
  }

  private static int alignedArgument(IntrinsicOp op) {
    if (op instanceof MatrixIntrinsics.ColumnMajorLoadOp) {
      return 0;
    }
    return op instanceof MatrixIntrinsics.ColumnMajorStoreOp ? 1 : op.intrinsic().alignedArgument();
  }

  /** The alignment that an intrinsic states; a matrix is aligned as its elements are. */
  private long alignment(Operation op) {
    if (op.attribute("alignment") instanceof IntegerAttr bytes) {
      return bytes.longValue();
    }
    Type element = (op.resultCount() > 0 ? op.resultAt(0) : op.operandAt(0)).type().elementOrSelf();
    DataLayout layout = section.symbols.layoutOf(element);
    return layout == null ? 0 : layout.alignment(element);
  }

  private static int fixedCount(String name) {
    for (Map.Entry<String, Integer> entry : VARIADIC.entrySet()) {
      if (name.startsWith(entry.getKey())) {
        return entry.getValue();
      }
    }
    return -1;
  }
}
