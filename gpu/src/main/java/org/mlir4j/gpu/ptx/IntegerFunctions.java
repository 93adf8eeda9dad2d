package org.mlir4j.gpu.ptx;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;

/** The instructions and intrinsics of LLVM for integers of one width. */
record IntegerFunctions(Frame frame, WideIntegers integers, int width) {
  IntegerFunctions(Frame frame, int width) {
    this(frame, new WideIntegers(frame), width);
  }

  /** The result, or null if there is no such function for the width. */
  @Nullable List<Register> apply(String name, List<List<Register>> operands, Type result) {
    List<Register> x = operands.getFirst();
    List<Register> y = operands.getLast();
    String sign = name.substring(0, 1);
    return switch (name) {
      case "add",
          "sub",
          "mul",
          "sdiv",
          "udiv",
          "srem",
          "urem",
          "and",
          "or",
          "xor",
          "shl",
          "lshr",
          "ashr",
          "smax",
          "smin",
          "umax",
          "umin" ->
          integers.binary(name, width, x, y);
      case "ptrmask" ->
          integers.binary(
              "and",
              width,
              x,
              y.getFirst().size == Size.DOUBLE ? y : integers.resize(y, Integer.SIZE, width, true));
      case "abs" ->
          width > Long.SIZE
              ? integers.binary("smax", width, x, integers.binary("sub", width, number(0), x))
              : List.of(frame.integers.unary(name, width, x.getFirst()));
      case "ctpop", "ctlz", "cttz", "bitreverse" ->
          width > Long.SIZE ? null : List.of(frame.integers.unary(name, width, x.getFirst()));
      case "bswap" -> width % Byte.SIZE == 0 ? swapBytes(x, frame.leaves.of(result)) : null;
      case "fshl", "fshr" -> funnel(name.equals("fshl"), x, operands.get(1), y);
      case "sadd.sat", "ssub.sat", "uadd.sat", "usub.sat" -> saturate(name, operands);
      case "scmp", "ucmp" ->
          integers.select(
              integers.compare(sign + "lt", width, x, y),
              integers.constant(WideInt.allOnes(result.bitWidth())),
              integers.resize(
                  List.of(integers.compare(sign + "gt", width, x, y)),
                  1,
                  result.bitWidth(),
                  false));
      default -> null;
    };
  }

  private List<Register> number(long value) {
    return integers.constant(WideInt.of(width, value));
  }

  private List<Register> swapBytes(List<Register> value, List<Leaves.Leaf> leaves) {
    List<Leaves.Leaf> bytes =
        Collections.nCopies(width / Byte.SIZE, new Leaves.Leaf(Size.WORD, Byte.SIZE));
    return frame.bits.regroup(frame.bits.regroup(value, leaves, bytes).reversed(), bytes, leaves);
  }

  private List<Register> funnel(
      boolean left, List<Register> high, List<Register> low, List<Register> amount) {
    List<Register> count = integers.binary("urem", width, amount, number(width));
    List<Register> rest = integers.binary("sub", width, number(width), count);
    List<Register> joined =
        integers.binary(
            "or",
            width,
            integers.binary("shl", width, high, left ? count : rest),
            integers.binary("lshr", width, low, left ? rest : count));
    return integers.select(
        integers.compare("eq", width, count, number(0)), left ? high : low, joined);
  }

  /**
   * A field of what an intrinsic such as {@code sadd.with.overflow} gives: the result, or whether
   * it wrapped.
   */
  List<Register> withOverflow(String name, int field, List<List<Register>> operands) {
    boolean signed = name.startsWith("s");
    String operation = name.substring(1, 4);
    List<Register> wrapped = integers.binary(operation, width, operands.get(0), operands.get(1));
    if (field == 0) {
      return wrapped;
    }
    int wide = 2 * width;
    List<Register> exact =
        integers.binary(
            operation,
            wide,
            integers.resize(operands.get(0), width, wide, signed),
            integers.resize(operands.get(1), width, wide, signed));
    return List.of(
        integers.compare("ne", wide, exact, integers.resize(wrapped, width, wide, signed)));
  }

  /** A signed result can pass only the limit on the side of the first operand. */
  private List<Register> saturate(String name, List<List<Register>> operands) {
    List<Register> limit =
        name.startsWith("u")
            ? number(name.startsWith("uadd") ? -1 : 0)
            : integers.select(
                integers.compare("slt", width, operands.getFirst(), number(0)),
                integers.constant(WideInt.signedMin(width)),
                integers.constant(WideInt.signedMax(width)));
    return integers.select(
        withOverflow(name, 1, operands).getFirst(), limit, withOverflow(name, 0, operands));
  }
}
