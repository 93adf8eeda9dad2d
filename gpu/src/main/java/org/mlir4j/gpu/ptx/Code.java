package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mlir4j.gpu.ptx.Register.Size;

/** The instructions and registers of one function. Operands become text only at the end. */
final class Code {
  private final Map<Size, Integer> counts = new EnumMap<>(Size.class);
  private final StringBuilder prologue = new StringBuilder();
  private final List<Object> pieces = new ArrayList<>();
  private final Map<List<Object>, Register> constants = new HashMap<>();
  private Map<List<Object>, Register> computed = new HashMap<>();
  private int names;

  Register fresh(Size size) {
    return new Register(size, counts.merge(size, 1, Integer::sum) - 1);
  }

  /** A name that no symbol can have, with a capital that says what it names. */
  String name(char kind) {
    return "$" + kind + names++;
  }

  /** Adds a line at the top of the function. */
  void declare(String declaration) {
    prologue.append("  ").append(declaration).append(";\n");
  }

  Register constant(Size size, long value) {
    long bits = size == Size.DOUBLE ? value : value & ((1L << size.bits) - 1);
    return constants.computeIfAbsent(
        List.of(size, bits),
        _ -> {
          Register register = fresh(size);
          register.constant = size == Size.WORD ? (int) bits : bits;
          declare(
              "mov"
                  + size.type
                  + " "
                  + register
                  + ", "
                  + (bits >= 0 && bits < 1 << 16
                      ? Long.toString(bits)
                      : "0x" + Long.toHexString(bits)));
          return register;
        });
  }

  /** The result of an instruction that depends only on its operands, computed once in a block. */
  Register compute(Size size, String opcode, Object... operands) {
    List<Object> key = new ArrayList<>(Arrays.asList(operands));
    key.add(opcode);
    return computed.computeIfAbsent(
        key,
        _ -> {
          Object[] all = new Object[operands.length + 1];
          Register result = fresh(size);
          all[0] = result;
          System.arraycopy(operands, 0, all, 1, operands.length);
          emit(opcode, all);
          return result;
        });
  }

  /** As {@link #compute}, for a result of the first operand's size. */
  Register apply(String opcode, Register first, Object... others) {
    return compute(
        first.size, opcode, Stream.concat(Stream.of(first), Arrays.stream(others)).toArray());
  }

  /** A comparison, such as {@code lt.f32}. */
  Register test(String comparison, Register lhs, Object rhs) {
    return compute(Size.PREDICATE, "setp." + comparison, lhs, rhs);
  }

  Register select(Register condition, Register yes, Register no) {
    if (condition.constant != null || yes == no) {
      return Long.valueOf(0).equals(condition.constant) ? no : yes;
    }
    return yes.size == Size.PREDICATE
        ? apply(
            "or.pred",
            apply("and.pred", condition, yes),
            apply("and.pred", apply("not.pred", condition), no))
        : apply("selp" + yes.size.type, yes, no, condition);
  }

  void emit(String opcode, Object... operands) {
    pieces.add("  " + opcode);
    for (int i = 0; i < operands.length; i++) {
      pieces.add(i == 0 ? " " : ", ");
      pieces.add(operands[i]);
    }
    pieces.add(";\n");
  }

  void move(Register to, Register from) {
    emit("mov" + to.size.type, to, from);
  }

  /** Adds a line of these parts, as they are. */
  void line(Object... parts) {
    pieces.add("  ");
    Collections.addAll(pieces, parts);
    pieces.add("\n");
  }

  void label(String name) {
    computed = new HashMap<>();
    pieces.add(name + ":\n");
  }

  void writeTo(StringBuilder out) {
    counts.forEach((size, count) ->
        out.append("  .reg " + size.type + " " + size.prefix + "<" + count + ">;\n"));
    out.append(prologue);
    pieces.forEach(out::append);
  }
}
