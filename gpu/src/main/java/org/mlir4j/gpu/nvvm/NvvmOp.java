package org.mlir4j.gpu.nvvm;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.exporter.Emitter;
import org.mlir4j.llvm.exporter.Exportable;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/**
 * An instruction of NVIDIA GPUs. It stands for a call of one of LLVM's intrinsics, for PTX text, or
 * for either.
 */
public abstract class NvvmOp extends Operation implements Exportable {
  /**
   * The op as PTX, or null if only LLVM can compile it. {@code $0}, {@code $1} and so on stand for
   * the members of the results and then for the operands, as in inline assembly.
   */
  public @Nullable String ptx() {
    return null;
  }

  /** The oldest architecture that assembles {@link #ptx}, where {@link #runsOn} does not say. */
  public int oldestChip() {
    return 0;
  }

  /** Whether a module with this target may hold the op. */
  public boolean runsOn(Chip chip) {
    return true;
  }

  /** The call that it stands for, or null if LLVM has no intrinsic for it. */
  @Nullable IntrinsicCall intrinsic() {
    return call(mnemonic());
  }

  /** Whether only inline assembly can express it in LLVM IR. */
  public boolean needsInlineAssembly() {
    return intrinsic() == null;
  }

  /** The name without the dialect's. */
  final String mnemonic() {
    return opName().substring("nvvm.".length());
  }

  /** A call of {@code llvm.nvvm.NAME} with the op's operands. */
  final IntrinsicCall call(String name) {
    return callOf(name).with(allOperands());
  }

  /** A call of {@code llvm.nvvm.NAME} with no arguments yet. */
  final IntrinsicCall callOf(String name) {
    return new IntrinsicCall(this, "llvm.nvvm." + name);
  }

  /** Throws unless a rule holds. */
  final void require(boolean holds, String rule, Object... arguments) {
    if (!holds) {
      throw error(rule, arguments);
    }
  }

  /** The start of PTX text that runs only if a predicate, which is the last operand, holds. */
  final String guard(@Nullable Value predicate) {
    return when(predicate != null, "@$" + (operandCount() - 1) + " ");
  }

  /** A part of a name that is there only sometimes. */
  static String when(boolean present, String part) {
    return present ? part : "";
  }

  /** A constant's name in lower case. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The address space that a pointer points into. */
  static int spaceOf(Value pointer) {
    return ((PointerType) pointer.type()).addressSpace();
  }

  /** A run of placeholders, such as {@code $2, $3, $4}. */
  static String placeholders(int first, int count, String separator) {
    StringJoiner list = new StringJoiner(separator);
    for (int i = 0; i < count; i++) {
      list.add("$" + (first + i));
    }
    return list.toString();
  }

  /** Runs of placeholders of these lengths, each in braces. */
  static String lists(int first, int... lengths) {
    StringJoiner lists = new StringJoiner(", ");
    for (int i = 0, next = first; i < lengths.length; next += lengths[i++]) {
      lists.add("{" + placeholders(next, lengths[i], ", ") + "}");
    }
    return lists.toString();
  }

  /** Throws unless something is held in just these registers. */
  final void requireRegisters(String what, List<Type> actual, List<Type> wanted) {
    if (!actual.equals(wanted)) {
      throw error(
          "%s must be %s registers, of the types %s",
          what,
          wanted.size(),
          wanted.stream().map(Type::toString).collect(Collectors.joining(", ")));
    }
  }

  /** Whether a type is a struct of just these fields. */
  static boolean isStructOf(Type type, List<Type> fields) {
    return type instanceof StructType struct
        && !struct.isOpaque()
        && struct.fields().equals(fields);
  }

  private IntrinsicCall exported() {
    IntrinsicCall call = intrinsic();
    if (call == null) {
      throw error("LLVM has no intrinsic for this; run convert-nvvm-to-llvm first");
    }
    return call;
  }

  @Override
  public void export(Emitter out) {
    exported().write(out);
  }

  @Override
  public int temporaryCount() {
    return exported().temporaryCount();
  }
}
