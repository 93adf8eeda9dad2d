package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.gpu.ptx.Leaves.Leaf;
import org.mlir4j.gpu.ptx.Register.Size;

/** Moves bits between registers of different sizes. */
record Bits(Code code) {
  /** The low bits in a register of another size, with zeros above them if it is larger. */
  Register to(Size size, Register value) {
    if (value.size == size) {
      return value;
    }
    Long constant = value.constant;
    if (constant != null) {
      return code.constant(size, value.size == Size.WORD ? constant & 0xffffffffL : constant);
    }
    if (size == Size.PREDICATE) {
      return code.test("ne.b32", code.apply("and.b32", to(Size.WORD, value), 1), 0);
    }
    return value.size == Size.PREDICATE
        ? code.compute(size, "selp" + size.type, 1, 0, value)
        : code.compute(size, "cvt.u" + size.bits + value.integer(false), value);
  }

  /** An integer of a width in a word or more, with its sign or with zeros above its own bits. */
  Register clean(Register value, int width, boolean signed) {
    Register wide = value.size == Size.DOUBLE ? value : to(Size.WORD, value);
    if (width == wide.size.bits || (!signed && width == value.size.bits)) {
      return wide;
    }
    Long constant = wide.constant;
    if (constant != null) {
      return code.constant(
          wide.size, signed ? constant << -width >> -width : constant << -width >>> -width);
    }
    int spare = wide.size.bits - width;
    return signed
        ? code.apply(
            "shr" + wide.integer(true), code.apply("shl" + wide.size.type, wide, spare), spare)
        : code.apply("and" + wide.size.type, wide, (1L << width) - 1);
  }

  /** The same string of bits, the lowest first, cut up another way. Zeros follow its end. */
  List<Register> regroup(List<Register> values, List<Leaf> from, List<Leaf> to) {
    List<Register> result = new ArrayList<>();
    int source = 0;
    int used = 0;
    for (Leaf leaf : to) {
      Size size = Size.holding(leaf.bits());
      Register sum = null;
      for (int filled = 0; filled < leaf.bits() && source < values.size(); ) {
        int rest = from.get(source).bits() - used;
        int taken = Math.min(rest, leaf.bits() - filled);
        Register part = values.get(source);
        if (taken == leaf.bits() && used == 0) {
          sum = part;
        } else {
          part = taken < leaf.bits() - filled ? clean(part, from.get(source).bits(), false) : part;
          part = to(size, used == 0 ? part : code.apply("shr" + part.integer(false), part, used));
          part = filled == 0 ? part : code.apply("shl" + size.type, part, filled);
          sum = sum == null ? part : code.apply("or" + size.type, sum, part);
        }
        filled += taken;
        source += taken == rest ? 1 : 0;
        used = taken == rest ? 0 : used + taken;
      }
      result.add(sum == null ? code.constant(leaf.size(), 0) : to(leaf.size(), sum));
    }
    return result;
  }
}
