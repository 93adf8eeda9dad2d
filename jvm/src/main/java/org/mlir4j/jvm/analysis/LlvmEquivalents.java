package org.mlir4j.jvm.analysis;

import java.util.HashMap;
import java.util.Map;

/** The llvm ops that mean the same as an op of arith or math. */
public final class LlvmEquivalents {
  private static final String RENAMED =
"""
add=arith.addi sub=arith.subi mul=arith.muli and=arith.andi or=arith.ori xor=arith.xori
sdiv=arith.divsi udiv=arith.divui srem=arith.remsi urem=arith.remui
shl=arith.shli ashr=arith.shrsi lshr=arith.shrui select=arith.select
fadd=arith.addf fsub=arith.subf fmul=arith.mulf fdiv=arith.divf frem=arith.remf fneg=arith.negf
sext=arith.extsi zext=arith.extui trunc=arith.trunci fpext=arith.extf fptrunc=arith.truncf
sitofp=arith.sitofp uitofp=arith.uitofp fptosi=arith.fptosi fptoui=arith.fptoui
intr.smax=arith.maxsi intr.smin=arith.minsi intr.umax=arith.maxui intr.umin=arith.minui
intr.maxnum=arith.maxnumf intr.minnum=arith.minnumf intr.maximum=arith.maximumf intr.minimum=arith.minimumf
intr.abs=math.absi intr.fabs=math.absf intr.pow=math.powf intr.powi=math.fpowi
intr.rint=math.roundeven intr.nearbyint=math.roundeven intr.ptrmask=arith.andi
""";

  private static final String IN_MATH =
      "ctlz cttz ctpop copysign fma floor ceil round roundeven trunc sqrt exp exp2 log log2 log10 sin cos tan asin acos atan atan2 sinh cosh tanh";

  private static final Map<String, String> ALL = table();

  private LlvmEquivalents() {}

  /** By the name of the llvm op. */
  public static Map<String, String> all() {
    return ALL;
  }

  private static Map<String, String> table() {
    Map<String, String> table = new HashMap<>();
    Pairs.of(RENAMED).forEach((name, other) -> table.put("llvm." + name, other));
    for (String name : IN_MATH.split(" ", -1)) {
      table.put("llvm.intr." + name, "math." + name);
    }
    return Map.copyOf(table);
  }
}
