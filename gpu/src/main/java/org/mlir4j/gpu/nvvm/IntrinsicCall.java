package org.mlir4j.gpu.nvvm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.attribute.ConstantRangeAttr;
import org.mlir4j.llvm.exporter.Emitter;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/** A call of an intrinsic in LLVM IR, with the conversions of its arguments and of its result. */
final class IntrinsicCall {
  /**
   * A value, a value that an instruction converts first, or a constant.
   *
   * @param text the constant, or the instruction's name; empty for a value as it is
   */
  private record Argument(Type type, @Nullable Value value, String text) {
    boolean isConverted() {
      return value != null && !text.isEmpty();
    }
  }

  private static final String NOT_ZERO = "icmp ne";
  private static final String SECOND = "extractvalue";

  private final Operation op;
  private final String name;
  private final List<Argument> arguments = new ArrayList<>();
  private @Nullable Type returned;
  private String conversion = "";
  private String resultAttributes = "";

  IntrinsicCall(Operation op, String name) {
    this.op = op;
    this.name = name;
    returned = op.resultCount() == 0 ? null : op.resultAt(0).type();
  }

  /** Passes a value, if there is one. */
  IntrinsicCall with(@Nullable Value value) {
    return value == null ? this : add(value.type(), value, "");
  }

  IntrinsicCall with(List<Value> values) {
    values.forEach(this::with);
    return this;
  }

  /** Passes a value, or in its place a constant of a width. */
  IntrinsicCall withOr(@Nullable Value value, int width, long otherwise) {
    return value != null ? with(value) : withConstant(width, otherwise);
  }

  IntrinsicCall withConstant(int width, long value) {
    return add(op.context().integer(width), null, Long.toString(value));
  }

  IntrinsicCall withFlag(boolean flag) {
    return add(op.context().i1(), null, Boolean.toString(flag));
  }

  /** Passes the number of a case. */
  @SuppressWarnings("EnumOrdinal") // The cases of these enums stand in the order of their numbers.
  IntrinsicCall withCase(Enum<?> constant) {
    return withConstant(32, constant.ordinal());
  }

  /** Passes a hint for the cache, and whether there is one. */
  IntrinsicCall withHint(@Nullable Value hint) {
    return withOr(hint, 64, 0).withFlag(hint != null);
  }

  /** Passes a mask of blocks and a hint, and then whether there are those. */
  IntrinsicCall withMulticast(@Nullable Value blocks, @Nullable Value hint) {
    return withOr(blocks, 16, 0)
        .withOr(hint, 64, 0)
        .withFlag(blocks != null)
        .withFlag(hint != null);
  }

  /** Passes a value after a cast, unless it has the type already. */
  IntrinsicCall withCast(String instruction, Value value, Type type) {
    return add(type, value, value.type() == type ? "" : instruction);
  }

  /** Passes a pointer into an address space. */
  IntrinsicCall withPointer(Value pointer, int space) {
    return withCast("addrspacecast", pointer, PointerType.get(op.context(), space));
  }

  /** Passes whether an integer is other than zero. */
  IntrinsicCall withNotZero(Value value) {
    return add(op.context().i1(), value, NOT_ZERO);
  }

  private IntrinsicCall add(Type type, @Nullable Value value, String text) {
    arguments.add(new Argument(type, value, text));
    return this;
  }

  /** Says what the intrinsic returns, and which cast gives the op's result if that differs. */
  IntrinsicCall returning(Type type, String cast) {
    conversion = type == returned ? "" : cast;
    returned = type;
    return this;
  }

  /** Says that the op's result is the second field of what the intrinsic returns. */
  IntrinsicCall returningPair(Type first) {
    return returning(
        StructType.literal(op.context(), List.of(first, op.resultAt(0).type())), SECOND);
  }

  /** Promises that the result is in a range. */
  IntrinsicCall within(@Nullable ConstantRangeAttr range) {
    if (range != null
        && !(range.lower().value().isAllOnes() && range.upper().value().isAllOnes())) {
      resultAttributes =
          "range("
              + range.lower().type()
              + " "
              + range.lower().value().toString(true)
              + ", "
              + range.upper().value().toString(true)
              + ") ";
    }
    return this;
  }

  int temporaryCount() {
    return (int) arguments.stream().filter(Argument::isConverted).count()
        + (conversion.isEmpty() ? 0 : 1);
  }

  void write(Emitter out) {
    List<String> texts =
        arguments.stream()
            .map(argument -> argument.isConverted() ? convert(out, argument) : argument.text)
            .toList();
    String raw = "";
    if (conversion.isEmpty()) {
      out.result();
    } else {
      raw = out.temporary();
    }
    out.text("call " + resultAttributes)
        .callee(name, returned, arguments.stream().map(Argument::type).toList())
        .text("(");
    for (int i = 0; i < texts.size(); i++) {
      Argument argument = arguments.get(i);
      out.text(i > 0 ? ", " : "");
      if (texts.get(i).isEmpty()) {
        out.operand(requireNonNull(argument.value));
      } else {
        out.type(argument.type).text(" " + texts.get(i));
      }
    }
    out.text(")");
    if (!conversion.isEmpty() && op.resultCount() > 0) {
      out.result().text(conversion + " ").type(requireNonNull(returned)).text(" " + raw);
      if (conversion.equals(SECOND)) {
        out.text(", 1");
      } else {
        out.text(" to ").type(op.resultAt(0).type());
      }
    }
  }

  private static String convert(Emitter out, Argument argument) {
    String converted = out.temporary();
    out.text(argument.text + " ").operand(requireNonNull(argument.value));
    if (argument.text.equals(NOT_ZERO)) {
      out.text(", 0");
    } else {
      out.text(" to ").type(argument.type);
    }
    return converted;
  }
}
