package org.mlir4j.fortran.acc.host;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.mlir4j.fortran.acc.AccOp;
import org.mlir4j.fortran.acc.AtomicCaptureOp;
import org.mlir4j.fortran.acc.AtomicOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.fortran.acc.RecipeOp;
import org.mlir4j.fortran.acc.attribute.ReductionOperator;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Lowers all of OpenACC for the host, whose memory is the device's. Independent loops become {@code
 * scf.parallel}.
 */
@PassDef(value = "lower-openacc", on = "builtin.module")
public record LowerOpenAcc() implements Lowering {
  /** Each loop that is tried is searched whole, so those further inside a nest run in order. */
  private static final int MOST_LEVELS = 64;

  @Override
  public boolean removes(Operation op) {
    return op instanceof AccOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("func", "arith", "cf", "scf", "memref", "fir", "llvm");
  }

  @Override
  public void run(Operation module, PassContext context) {
    if (Directives.strip(module)) {
      Host host = new Host(module);
      repair(host);
      shareLoops(host);
      lowerConstructs(host);
      Directives.eraseLeftovers(module);
    }
  }

  /** Makes what flang writes mean what the program says. */
  private static void repair(Host host) {
    Aliases.redirect(host.module);
    if (host.isFortran) {
      host.module.findAll(RecipeOp.ReductionRecipeOp.class).forEach(LowerOpenAcc::startAtInfinity);
    }
    host.module.findAll(LoopOp.class).forEach(loop -> Counters.recover(loop, host));
  }

  /** Shares the outermost loop of each nest that can be shared. */
  private static void shareLoops(Host host) {
    Callees callees = new Callees(host.symbols);
    // How many levels inside each loop may still be tried.
    Map<LoopOp, Integer> levelsLeft = new HashMap<>();
    for (LoopOp loop : host.module.findAll(LoopOp.class)) {
      int levels = levelsLeft.getOrDefault(loop.ancestor(LoopOp.class), MOST_LEVELS);
      Sharing sharing = levels > 0 ? Sharing.of(loop, callees) : null;
      levelsLeft.put(loop, sharing == null ? levels - 1 : 0);
      if (sharing != null) {
        new Chunks(loop, sharing, host).distribute();
      }
    }
  }

  private static void lowerConstructs(Host host) {
    Atomics atomics = new Atomics(host);
    Constructs constructs = new Constructs(host);
    Set<Operation> inRecipes = new HashSet<>();
    host.module.findAll(RecipeOp.class).forEach(recipe -> recipe.walk(inRecipes::add));
    for (AccOp op : host.module.findAll(AccOp.class)) {
      if (op.isErased()) {
        continue;
      }
      if (op instanceof AtomicOp || op instanceof AtomicCaptureOp) {
        atomics.lower(op);
      } else if (op.regionCount() > 0 && !inRecipes.contains(op)) {
        constructs.lower(op);
      }
    }
  }

  /**
   * The identity of a real {@code max} or {@code min} is an infinity. flang starts a {@code max}
   * just below zero.
   */
  private static void startAtInfinity(RecipeOp.ReductionRecipeOp recipe) {
    boolean isMax = recipe.reductionOperator() == ReductionOperator.MAX;
    if (isMax || recipe.reductionOperator() == ReductionOperator.MIN) {
      recipe
          .initRegion()
          .walk(op -> {
            if (op.has(ConstantLike.class) && op.resultAt(0).type() instanceof FloatType type) {
              op.setAttribute(
                  "value",
                  FloatAttr.get(type, isMax ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY));
            }
          });
    }
  }
}
