package org.mlir4j.jvm.emit;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.runtime.Memory;

/**
 * A call's arguments as the foreign-function API takes them. It has no {@code long double}, and
 * puts small structs in registers. With those, x86-64's stack is laid out here, as words after the
 * integer registers.
 */
final class CArguments {
  private static final int GENERAL_REGISTERS = 6;
  private static final int FLOAT_REGISTERS = 8;
  private static final int LARGEST_IN_REGISTERS = 16;

  final List<Expr> values = new ArrayList<>();
  final List<MemoryLayout> layouts = new ArrayList<>();

  /** How many come before the variadic ones. */
  final int fixed;

  private final Code code;
  private final DataLayout layout;

  CArguments(Code code, DataLayout layout, CallSite site) {
    this.code = code;
    this.layout = layout;
    boolean byHand = site.arguments().stream().anyMatch(argument -> needsStack(argument, layout));
    if (byHand) {
      layOut(site.arguments());
    } else {
      site.arguments().forEach(this::add);
    }
    fixed = byHand ? layouts.size() : site.type().parameters().size();
  }

  static boolean canPass(CallSite.Argument argument, DataLayout layout) {
    return argument.copiedType() != null
        || Foreign.fitsRegister(argument.type())
        || needsStack(argument, layout);
  }

  private static boolean needsStack(CallSite.Argument argument, DataLayout layout) {
    Type copied = argument.copiedType();
    return Natives.isX86()
        && (copied != null
            ? layout.stride(copied) <= LARGEST_IN_REGISTERS || layout.alignment(copied) > Long.BYTES
            : argument.type() instanceof FloatType real && real.format() == FloatFormat.F80);
  }

  private void add(MemoryLayout as, Expr value) {
    layouts.add(as);
    values.add(code.keep(value));
  }

  private void add(CallSite.Argument argument) {
    Type copied = argument.copiedType();
    if (copied == null) {
      add(
          Foreign.layoutOf(argument.type(), false),
          Foreign.toC(code, argument.type(), argument.parts(), argument.attributes()));
    } else {
      add(
          MemoryLayout.structLayout(
              MemoryLayout.sequenceLayout(layout.stride(copied), ValueLayout.JAVA_BYTE)),
          JavaCall.of(
              Memory.class,
              "slice",
              argument.parts().getFirst(),
              Literal.of(layout.stride(copied))));
    }
  }

  private void layOut(List<CallSite.Argument> arguments) {
    List<Expr> stack = new ArrayList<>();
    int general = 0;
    int floating = 0;
    for (CallSite.Argument argument : arguments) {
      boolean inMemory = argument.copiedType() != null || needsStack(argument, layout);
      if (!inMemory
          && (argument.type().elementOrSelf() instanceof FloatType
              ? floating++ < FLOAT_REGISTERS
              : general++ < GENERAL_REGISTERS)) {
        add(argument);
      } else {
        while (stack.size()
                % (CallSite.slotAlignment(
                        layout, Objects.requireNonNullElse(argument.copiedType(), argument.type()))
                    / Long.BYTES)
            != 0) {
          stack.add(Literal.of(0L));
        }
        stack.addAll(words(argument));
      }
    }
    stack.addAll(0, Collections.nCopies(Math.max(0, GENERAL_REGISTERS - general), Literal.of(0L)));
    stack.forEach(word -> add(ValueLayout.JAVA_LONG, word));
  }

  private List<Expr> words(CallSite.Argument argument) {
    Type copied = argument.copiedType();
    Expr first = argument.parts().getFirst();
    if (copied != null) {
      long size = layout.stride(copied);
      return LongStream.iterate(0, at -> at < size, at -> at + Long.BYTES)
          .mapToObj(at ->
              JavaCall.of(
                  Memory.class,
                  "get",
                  first.plus(Literal.of(at)),
                  Literal.of((int) Math.min(Long.BYTES, size - at))))
          .toList();
    }
    if (argument.type() instanceof VectorType vector) {
      return Vectors.recut(code, argument.parts(), Scalar.of(vector.elementType()), Ints.I64);
    }
    Scalar scalar = Scalar.of(argument.type());
    Ints padded = new Ints((int) DataLayout.alignUp(scalar.width(), Long.SIZE));
    boolean signed = argument.attributes().get("llvm.signext") != null;
    return Vectors.recut(
        code,
        List.of(code.keep(new Ints(scalar.width()).resize(scalar.toBits(first), padded, signed))),
        padded,
        Ints.I64);
  }
}
