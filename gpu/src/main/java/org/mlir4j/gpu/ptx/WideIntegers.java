package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.number.WideInt;

/** Arithmetic on integers of any width, as lists of registers. Beyond 64 bits each is a limb. */
record WideIntegers(Code code, Bits bits, Integers narrow) {
  /** The widest integer. */
  static final int MAX_WIDTH = 1024;

  WideIntegers(Frame frame) {
    this(frame.code, frame.bits, frame.integers);
  }

  private Register zero() {
    return code.constant(Size.DOUBLE, 0);
  }

  /** An operation of two operands, by its name in LLVM. */
  List<Register> binary(String name, int width, List<Register> lhs, List<Register> rhs) {
    if (width <= Long.SIZE) {
      return List.of(narrow.binary(name, width, lhs.getFirst(), rhs.getFirst()));
    }
    return switch (name) {
      case "and", "or", "xor" ->
          IntStream.range(0, lhs.size())
              .mapToObj(i -> code.apply(name + ".b64", lhs.get(i), rhs.get(i)))
              .toList();
      case "add", "sub" -> carrying(name, lhs, rhs);
      case "mul" -> multiply(lhs, rhs);
      case "shl", "lshr", "ashr" ->
          shift(name, clean(lhs, width, name.equals("ashr")), bits.to(Size.WORD, rhs.getFirst()));
      case "smax", "umax" -> select(compare(name.charAt(0) + "gt", width, lhs, rhs), lhs, rhs);
      case "smin", "umin" -> select(compare(name.charAt(0) + "lt", width, lhs, rhs), lhs, rhs);
      default -> throw MlirException.of("PTX cannot divide integers of more than 64 bits");
    };
  }

  List<Register> select(Register condition, List<Register> yes, List<Register> no) {
    return IntStream.range(0, yes.size())
        .mapToObj(i -> code.select(condition, yes.get(i), no.get(i)))
        .toList();
  }

  private List<Register> clean(List<Register> limbs, int width, boolean signed) {
    List<Register> clean = new ArrayList<>(limbs);
    clean.add(bits.clean(clean.removeLast(), (width - 1) % Long.SIZE + 1, signed));
    return clean;
  }

  private List<Register> carrying(String name, List<Register> lhs, List<Register> rhs) {
    List<Register> result = new ArrayList<>();
    for (int i = 0; i < lhs.size(); i++) {
      result.add(code.fresh(Size.DOUBLE));
      code.emit(name + (i == 0 ? "" : "c") + ".cc.u64", result.getLast(), lhs.get(i), rhs.get(i));
    }
    return result;
  }

  private List<Register> multiply(List<Register> lhs, List<Register> rhs) {
    int count = lhs.size();
    List<Register> sum = Collections.nCopies(count, zero());
    for (int i = 0; i < count; i++) {
      for (int high = 0; high <= 1 && i + high < count && rhs.get(i) != zero(); high++) {
        List<Register> row = new ArrayList<>(Collections.nCopies(i + high, zero()));
        for (int j = 0; row.size() < count; j++) {
          row.add(code.apply(high == 0 ? "mul.lo.u64" : "mul.hi.u64", lhs.get(j), rhs.get(i)));
        }
        sum = carrying("add", sum, row);
      }
    }
    return sum;
  }

  /** Moves whole limbs by each bit of the count from the seventh on, and then the rest. */
  private List<Register> shift(String name, List<Register> limbs, Register count) {
    boolean left = name.equals("shl");
    Register fill = name.equals("ashr") ? code.apply("shr.s64", limbs.getLast(), 63) : zero();
    List<Register> moved = left ? limbs.reversed() : limbs;
    for (int step = 1; step < limbs.size(); step *= 2) {
      List<Register> further = new ArrayList<>(moved.subList(step, moved.size()));
      further.addAll(Collections.nCopies(step, fill));
      moved =
          select(
              code.test("ne.b32", code.apply("and.b32", count, step * Long.SIZE), 0),
              further,
              moved);
    }
    Register rest = code.apply("and.b32", count, 63);
    Register opposite = code.apply("sub.s32", code.constant(Size.WORD, Long.SIZE), rest);
    List<Register> result = new ArrayList<>();
    for (int i = 0; i < moved.size(); i++) {
      result.add(
          code.apply(
              "or.b64",
              code.apply(left ? "shl.b64" : "shr.u64", moved.get(i), rest),
              code.apply(
                  left ? "shr.u64" : "shl.b64",
                  i + 1 < moved.size() ? moved.get(i + 1) : fill,
                  opposite)));
    }
    return left ? result.reversed() : result;
  }

  /** A comparison, by its name in LLVM. The highest limbs that differ decide. */
  Register compare(String predicate, int width, List<Register> lhs, List<Register> rhs) {
    if (width <= Long.SIZE) {
      return narrow.compare(predicate, width, lhs.getFirst(), rhs.getFirst());
    }
    Register result =
        narrow.compare(predicate.replace('s', 'u'), Long.SIZE, lhs.getFirst(), rhs.getFirst());
    for (int i = 1; i < lhs.size(); i++) {
      int own = Math.min(Long.SIZE, width - i * Long.SIZE);
      result =
          code.select(
              narrow.compare("eq", own, lhs.get(i), rhs.get(i)),
              result,
              narrow.compare(
                  i == lhs.size() - 1 ? predicate : predicate.replace('s', 'u'),
                  own,
                  lhs.get(i),
                  rhs.get(i)));
    }
    return result;
  }

  /** Cuts or extends an integer. */
  List<Register> resize(List<Register> value, int from, int to, boolean signed) {
    if (to <= Long.SIZE) {
      return List.of(narrow.resize(value.getFirst(), Math.min(from, Long.SIZE), to, signed));
    }
    List<Register> limbs =
        new ArrayList<>(
            from <= Long.SIZE
                ? resize(value, from, Long.SIZE, signed)
                : clean(value, from, signed));
    int count = Math.ceilDiv(to, Long.SIZE);
    while (limbs.size() < count) {
      limbs.add(signed ? code.apply("shr.s64", limbs.getLast(), 63) : zero());
    }
    return limbs.subList(0, count);
  }

  List<Register> constant(WideInt value) {
    int width = value.width();
    return IntStream.range(0, Math.ceilDiv(width, Long.SIZE))
        .mapToObj(i ->
            code.constant(
                width == 1 ? Size.PREDICATE : Size.holding(width),
                value.shiftRightSigned(i * Long.SIZE).resize(Long.SIZE, true).longValue()))
        .toList();
  }
}
