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
  private static final String[] RENAMED =
      ("add add sub sub mul mul divs sdiv divu udiv rems srem remu urem maxs intr.smax maxu intr.umax"
              + " mins intr.smin minu intr.umin shl shl shrs ashr shru lshr and and or or xor xor cmp icmp")
          .split(" ", -1);

  @Override
  public void addPatterns(ToLlvm lowering) {
    for (int i = 0; i < RENAMED.length; i += 2) {
      lowering.rename("index.".concat(RENAMED[i]), "llvm.".concat(RENAMED[i + 1]));
    }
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
        .expand("index.ceildivs", (code, _, _, x) -> ceiling(code, x.get(0), x.get(1)))
        .expand("index.ceildivu", (code, _, _, x) -> ceilingUnsigned(code, x.get(0), x.get(1)))
        .expand("index.floordivs", (code, _, _, x) -> floor(code, x.get(0), x.get(1)));
  }

  /** ⌈n / m⌉ = (n - sign(m)) / m + 1 if the quotient is positive, else -(-n / m) */
  private static Value ceiling(LlvmBuilder code, Value n, Value m) {
    Builder b = code.builder();
    Value zero = code.splat(n.type(), 0);
    Value one = code.splat(n.type(), 1);
    Value divisorPositive = Llvm.icmp(b, ICmpPredicate.SGT, m, zero);
    Value nearer = Llvm.add(b, n, Llvm.select(b, divisorPositive, code.splat(n.type(), -1), one));
    Value ifPositive = Llvm.add(b, Llvm.sdiv(b, nearer, m), one);
    Value otherwise = Llvm.sub(b, zero, Llvm.sdiv(b, Llvm.sub(b, zero, n), m));
    Value sameSign =
        Llvm.icmp(b, ICmpPredicate.EQ, Llvm.icmp(b, ICmpPredicate.SGT, n, zero), divisorPositive);
    return Llvm.select(
        b, Llvm.and(b, sameSign, Llvm.icmp(b, ICmpPredicate.NE, n, zero)), ifPositive, otherwise);
  }

  /** ⌈n / m⌉ = 0 if n = 0, else (n - 1) / m + 1 */
  private static Value ceilingUnsigned(LlvmBuilder code, Value n, Value m) {
    Builder b = code.builder();
    Value zero = code.splat(n.type(), 0);
    Value one = code.splat(n.type(), 1);
    Value quotient = Llvm.add(b, Llvm.udiv(b, Llvm.sub(b, n, one), m), one);
    return Llvm.select(b, Llvm.icmp(b, ICmpPredicate.EQ, n, zero), zero, quotient);
  }

  /** ⌊n / m⌋ = -1 - (-sign(m) - n) / m if the quotient is negative, else n / m */
  private static Value floor(LlvmBuilder code, Value n, Value m) {
    Builder b = code.builder();
    Value zero = code.splat(n.type(), 0);
    Value minusOne = code.splat(n.type(), -1);
    Value divisorNegative = Llvm.icmp(b, ICmpPredicate.SLT, m, zero);
    Value nearer =
        Llvm.sub(b, Llvm.select(b, divisorNegative, code.splat(n.type(), 1), minusOne), n);
    Value ifNegative = Llvm.sub(b, minusOne, Llvm.sdiv(b, nearer, m));
    Value otherwise = Llvm.sdiv(b, n, m);
    Value signsDiffer =
        Llvm.icmp(b, ICmpPredicate.NE, Llvm.icmp(b, ICmpPredicate.SLT, n, zero), divisorNegative);
    return Llvm.select(
        b,
        Llvm.and(b, signsDiffer, Llvm.icmp(b, ICmpPredicate.NE, n, zero)),
        ifNegative,
        otherwise);
  }
}
