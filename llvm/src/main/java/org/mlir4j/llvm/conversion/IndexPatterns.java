package org.mlir4j.llvm.conversion;

import org.mlir4j.dialects.index.BoolConstantOp;
import org.mlir4j.dialects.index.ConstantOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.schema.Attach;

/** Lowers the index dialect. */
@Attach(ConstantOp.class)
public record IndexPatterns(Operation op) implements LowersToLlvm {

  @Override
  public void addPatterns(ToLlvm lowering) {
    addRenamings(lowering);
    lowering
        .expand(
            "index.constant",
            (code, constant, type, _) -> code.splat(type, ((ConstantOp) constant).value()))
        .expand(
            "index.bool.constant",
            (code, constant, type, _) ->
                code.splat(type, ((BoolConstantOp) constant).value() ? 1 : 0))
        .expand("index.sizeof", (code, _, type, _) -> code.splat(type, type.bitWidth()))
        .expand("index.casts", (code, _, type, x) -> code.resize(x.getFirst(), type, true))
        .expand("index.castu", (code, _, type, x) -> code.resize(x.getFirst(), type, false))
        .expand("index.ceildivs", (code, _, _, x) -> rounded(code, x.get(0), x.get(1), 1))
        .expand("index.ceildivu", (code, _, _, x) -> ceilingUnsigned(code, x.get(0), x.get(1)))
        .expand("index.floordivs", (code, _, _, x) -> rounded(code, x.get(0), x.get(1), -1));
  }

  private static void addRenamings(ToLlvm lowering) {
    lowering
        .rename("index.add", "llvm.add")
        .rename("index.sub", "llvm.sub")
        .rename("index.mul", "llvm.mul")
        .rename("index.divs", "llvm.sdiv")
        .rename("index.divu", "llvm.udiv")
        .rename("index.rems", "llvm.srem")
        .rename("index.remu", "llvm.urem")
        .rename("index.maxs", "llvm.intr.smax")
        .rename("index.maxu", "llvm.intr.umax")
        .rename("index.mins", "llvm.intr.smin")
        .rename("index.minu", "llvm.intr.umin")
        .rename("index.shl", "llvm.shl")
        .rename("index.shrs", "llvm.ashr")
        .rename("index.shru", "llvm.lshr")
        .rename("index.and", "llvm.and")
        .rename("index.or", "llvm.or")
        .rename("index.xor", "llvm.xor")
        .rename("index.cmp", "llvm.icmp");
  }

  /**
   * n / m, moved by a step of 1 or -1 if it was rounded the other way. Moving or negating n instead
   * could overflow.
   */
  private static Value rounded(LlvmBuilder code, Value n, Value m, int step) {
    Builder b = code.builder();
    Value zero = code.splat(n.type(), 0);
    Value quotient = Llvm.sdiv(b, n, m);
    Value inexact = Llvm.icmp(b, ICmpPredicate.NE, n, Llvm.mul(b, quotient, m));
    Value wrongWay =
        Llvm.icmp(b, step > 0 ? ICmpPredicate.SGE : ICmpPredicate.SLT, Llvm.xor(b, n, m), zero);
    return Llvm.select(
        b,
        Llvm.and(b, inexact, wrongWay),
        Llvm.add(b, quotient, code.splat(n.type(), step)),
        quotient);
  }

  /** ⌈n / m⌉ = 0 if n = 0, else (n - 1) / m + 1 */
  private static Value ceilingUnsigned(LlvmBuilder code, Value n, Value m) {
    Builder b = code.builder();
    Value zero = code.splat(n.type(), 0);
    Value one = code.splat(n.type(), 1);
    Value quotient = Llvm.add(b, Llvm.udiv(b, Llvm.sub(b, n, one), m), one);
    return Llvm.select(b, Llvm.icmp(b, ICmpPredicate.EQ, n, zero), zero, quotient);
  }
}
