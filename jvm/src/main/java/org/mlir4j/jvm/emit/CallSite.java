package org.mlir4j.jvm.emit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.runtime.Memory;

/** A call in C's terms: the callee's type, and the arguments, of which a variadic one has more. */
record CallSite(LlvmFunctionType type, List<Argument> arguments) {
  record Argument(Type type, List<Expr> parts, DictionaryAttr attributes) {
    /** The type of what the argument points to, if that is what is passed. */
    @Nullable Type copiedType() {
      return copiedType(attributes);
    }

    static @Nullable Type copiedType(DictionaryAttr attributes) {
      return attributes.get("llvm.byval") instanceof TypeAttr held ? held.value() : null;
    }
  }

  static long slotAlignment(DataLayout layout, Type type) {
    return Math.max(Long.BYTES, layout.alignment(type));
  }

  /** Calls a function of the program. Its further arguments are laid out on the stack. */
  void callRoutine(Emitter emitter, Routine routine, List<Local> results) {
    int fixed = type.parameters().size();
    List<Expr> parts =
        new ArrayList<>(
            arguments.stream().limit(fixed).flatMap(argument -> argument.parts.stream()).toList());
    Runnable call =
        () ->
            emitter.code().assign(results, routine.call(emitter.code(), emitter.withStack(parts)));
    if (!type.isVariadic()) {
      call.run();
      return;
    }
    emitter.keepingStack(() -> {
      parts.add(emitter.push(Literal.of(0L), Natives.ALIGNMENT));
      arguments.subList(fixed, arguments.size()).forEach(argument -> spill(emitter, argument));
      call.run();
    });
  }

  private static void spill(Emitter emitter, Argument argument) {
    DataLayout layout = emitter.natives().layout();
    Type copied = argument.copiedType();
    if (copied != null) {
      copy(emitter, copied, argument.parts.getFirst(), 1);
    } else {
      new Place(
              emitter.code(),
              layout,
              emitter.push(
                  Literal.of(layout.stride(argument.type)), slotAlignment(layout, argument.type)))
          .store(argument.type, argument.parts);
    }
  }

  /** Copies a value in memory to the stack, and gives the copy's address. */
  static Expr copy(Emitter emitter, Type type, Expr address, long alignment) {
    DataLayout layout = emitter.natives().layout();
    Expr size = Literal.of(layout.stride(type));
    Expr copy = emitter.push(size, Math.max(alignment, slotAlignment(layout, type)));
    emitter.code().call(Memory.class, "move", copy, address, size);
    return copy;
  }
}
