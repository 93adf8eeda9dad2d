package org.mlir4j.llvm.intrinsic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;

/** An op that stands for a call of one of LLVM's intrinsic functions. */
public abstract class IntrinsicOp extends Operation {
  private static final String PREFIX = "llvm.intr.";
  private static final Pattern TYPE = Pattern.compile("(p|i|f|bf|ppcf|v|nxv|a)\\d.*|sl?_.*");
  private static final Map<String, String> RENAMED =
      Map.of("va_start", "vastart", "va_copy", "vacopy", "va_end", "vaend");

  /** How it stands as a call. */
  public Intrinsic intrinsic() {
    return plain();
  }

  /** A call that is named as the op is, and takes only its operands. */
  final Intrinsic plain() {
    return new Intrinsic(
        "llvm." + opName().substring(PREFIX.length()), List.of(), List.of(), Map.of(), -1);
  }

  /**
   * The arguments of the call. An attribute is a constant if it is a number, and metadata if not.
   */
  public final List<FoldResult> callArguments() {
    Map<Integer, String> immediates = intrinsic().immediates();
    List<FoldResult> arguments = new ArrayList<>();
    Iterator<Value> operands = passedOperands().iterator();
    while (operands.hasNext() || immediates.containsKey(arguments.size())) {
      String property = immediates.get(arguments.size());
      arguments.add(
          property != null
              ? toLlvm(property, requireNonNull(attribute(property)))
              : operands.next());
    }
    return arguments;
  }

  /** The types whose spellings follow the name of the function. */
  public final List<Type> overloadedTypes() {
    Intrinsic intrinsic = intrinsic();
    List<FoldResult> arguments = callArguments();
    List<Type> types = new ArrayList<>();
    for (int position : intrinsic.overloadedResults()) {
      types.add(
          resultAt(0).type() instanceof StructType fields
              ? LlvmType.memberAt(fields, position)
              : resultAt(0).type());
    }
    for (int position : intrinsic.overloadedArguments()) {
      types.add(
          arguments.get(position) instanceof Value value
              ? value.type()
              : ((TypedAttr) arguments.get(position)).type());
    }
    return types;
  }

  /** The operands that are arguments of the call. */
  List<Value> passedOperands() {
    return allOperands();
  }

  /** A property as the call has it. */
  Attribute toLlvm(String property, Attribute stored) {
    return stored;
  }

  /** An argument of the call as its property stores it. */
  Attribute fromLlvm(String property, Attribute argument) {
    return argument;
  }

  /**
   * Fills an empty state of this kind of op from a call. The immediates among the arguments are
   * attributes. The caller adds an alignment, flags and operand bundles.
   */
  public final OpState fill(
      OpState state, List<? extends FoldResult> arguments, List<? extends Type> resultTypes) {
    Map<Integer, String> immediates = intrinsic().immediates();
    state.addResults(resultTypes);
    for (int i = 0; i < arguments.size(); i++) {
      String property = immediates.get(i);
      FoldResult argument = arguments.get(i);
      Attribute constant = argument.constant();
      if (property == null && argument instanceof Value operand) {
        state.addOperand(operand);
      } else if (property != null && constant != null) {
        state.setAttribute(property, fromLlvm(property, constant));
      } else {
        throw MlirException.of(
            "argument %s of '%s' must be a %s",
            i, intrinsic().name(), property == null ? "value" : "constant");
      }
    }
    return this instanceof HintIntrinsics.AssumeOp
        ? state.addOperandGroups("bundleOperands", List.of())
        : state;
  }

  /**
   * An empty op of the kind that stands for the function of this name, which may end in types; or
   * null if there is none.
   */
  public static @Nullable IntrinsicOp prototype(Context context, String function) {
    String name = function.startsWith("llvm.") ? function.substring("llvm.".length()) : "";
    while (!name.isEmpty()) {
      OpDefinition definition = context.catalog().op(PREFIX + RENAMED.getOrDefault(name, name));
      if (definition.prototype() instanceof IntrinsicOp) {
        return (IntrinsicOp) new OpState(definition, context.unknownLocation()).create();
      }
      int dot = name.lastIndexOf('.');
      name =
          dot > 0 && TYPE.matcher(name.substring(dot + 1)).matches() ? name.substring(0, dot) : "";
    }
    return null;
  }

  /** Throws unless the values hold one type of element. */
  final void verifySameElements(Value a, Value b) {
    if (a.type().elementOrSelf() != b.type().elementOrSelf()) {
      throw error("%s and %s must hold one type of element", a.type(), b.type());
    }
  }
}
