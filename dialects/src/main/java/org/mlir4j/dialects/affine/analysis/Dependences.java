package org.mlir4j.dialects.affine.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.presburger.Linear;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.rewrite.analysis.AliasAnalysis;

/**
 * Whether executions of ops may touch the same memory, with at least one writing. "No" is a proof;
 * unknown ops, calls, subscripts that are not affine, views of one buffer and questions that are
 * too large all give "may". Values that loops carry are not memory, and are the caller's to check.
 *
 * {@snippet :
 * Dependences dependences = new Dependences(AliasAnalysis.of(context));
 * boolean parallel = !dependences.isCarriedBy(loop);
 * boolean swappable = !dependences.forbidsInterchange(outer, inner);
 * }
 */
public final class Dependences {
  /** The most pairs of accesses that one question looks at, and the most that it solves for. */
  private static final long MAX_PAIRS = 1 << 22;

  private static final int MAX_SYSTEMS = 1 << 13;

  /** How an index in the first execution stands to one in the second. */
  public enum Direction {
    LESS,
    EQUAL,
    GREATER
  }

  /**
   * A condition on a pair of executions: {@code first} in the one stands so to {@code second} in
   * the other.
   */
  public record Order(Value first, Direction direction, Value second) {
    /** The condition on one index in both. */
    public static Order of(Value index, Direction direction) {
      return new Order(index, direction, index);
    }
  }

  /** Some accesses, and the op around them whose values differ from one execution to the next. */
  public record Accesses(Operation scope, List<MemoryAccess> all) {
    /** All those in an op. */
    public static Accesses in(Operation scope) {
      return new Accesses(scope, MemoryAccess.allIn(scope));
    }
  }

  private final AliasAnalysis aliases;

  /** Keeps nothing but the alias analysis, so it may be used while the IR changes. */
  public Dependences(AliasAnalysis aliases) {
    this.aliases = aliases;
  }

  /**
   * Whether two iterations of an affine or scf loop may depend on each other, within one run of the
   * loop.
   */
  public boolean isCarriedBy(Operation loop) {
    return isCarriedBy(Accesses.in(loop));
  }

  /** The same, for accesses whose scope is the loop. */
  public boolean isCarriedBy(Accesses loop) {
    List<Value> indices = indicesOf(loop.scope);
    Accesses outer = withoutPrivate(loop, loop.scope);
    for (int i = 0; i < indices.size(); i++) {
      if (mayDepend(outer, outer, List.of(Order.of(indices.get(i), Direction.LESS)))) {
        return true;
      }
    }
    return indices.isEmpty() && mayDepend(outer, outer, List.of());
  }

  /**
   * Whether a dependence may lead to a later iteration of the outer loop but an earlier one of a
   * loop inside it. If none does, for any two loops of a perfect nest, they may be interchanged,
   * tiled or jammed.
   */
  public boolean forbidsInterchange(Operation outer, Operation inner) {
    Accesses accesses = withoutPrivate(new Accesses(outer, MemoryAccess.allIn(inner)), outer);
    List<Value> slow = indicesOf(outer);
    List<Value> fast = indicesOf(inner);
    return mayDepend(
        accesses,
        accesses,
        slow.size() != 1 || fast.size() != 1
            ? List.of()
            : List.of(
                Order.of(slow.getFirst(), Direction.LESS),
                Order.of(fast.getFirst(), Direction.GREATER)));
  }

  private static List<Value> indicesOf(Operation loop) {
    if (loop instanceof AffineForOp || loop instanceof ForOp) {
      return List.of(loop.regionAt(0).entry().argument(0));
    }
    if (loop instanceof ForallOp forall) {
      return forall.inductionVars();
    }
    return loop instanceof AffineParallelOp || loop instanceof ParallelOp
        ? loop.regionAt(0).entry().arguments()
        : List.of();
  }

  /**
   * Leaves out the memory that each iteration allocates for itself, unless the loop may hand it on.
   */
  private Accesses withoutPrivate(Accesses accesses, Operation loop) {
    for (int i = 0; i < loop.resultCount(); i++) {
      if (!(loop.resultAt(i).type().elementOrSelf() instanceof FloatType
              || loop.resultAt(i).type().elementOrSelf().isIntegerOrIndex())
          || loop.resultAt(i).type() instanceof BaseMemRefType) {
        return accesses;
      }
    }
    List<MemoryAccess> kept = new ArrayList<>(accesses.all.size());
    for (int i = 0; i < accesses.all.size(); i++) {
      Value memory = accesses.all.get(i).memory();
      if (memory == null || !aliases.isAllocatedIn(memory, loop)) {
        kept.add(accesses.all.get(i));
      }
    }
    // What is reached from outside may be an earlier iteration's buffer, which was stored there.
    return kept.size() < accesses.all.size()
            && mayConflict(
                kept,
                accesses.all.stream()
                    .filter(
                        each -> each.memory() != null && aliases.isAllocatedIn(each.memory(), loop))
                    .toList())
        ? accesses
        : new Accesses(accesses.scope, kept);
  }

  /** Whether one of the two writes, and their memrefs may overlap. Subscripts are not looked at. */
  public boolean mayConflict(MemoryAccess a, MemoryAccess b) {
    return (a.writes() || b.writes())
        && (a.memory() == null || b.memory() == null || aliases.mayAlias(a.memory(), b.memory()));
  }

  /** Whether that holds for one access from each list. */
  public boolean mayConflict(List<MemoryAccess> first, List<MemoryAccess> second) {
    if ((long) first.size() * second.size() > MAX_PAIRS) {
      return true;
    }
    for (int i = 0; i < first.size(); i++) {
      for (int j = 0; j < second.size(); j++) {
        if (mayConflict(first.get(i), second.get(j))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether an execution of one of the first accesses and an execution of one of the second, which
   * meet all the conditions, may touch the same element, with one writing. The values outside the
   * scopes are the same for both.
   */
  public boolean mayDepend(Accesses first, Accesses second, List<Order> orders) {
    if ((long) first.all.size() * second.all.size() > MAX_PAIRS) {
      return true;
    }
    int systems = 0;
    for (int i = 0; i < first.all.size(); i++) {
      for (int j = 0; j < second.all.size(); j++) {
        MemoryAccess a = first.all.get(i);
        MemoryAccess b = second.all.get(j);
        if (!mayConflict(a, b)) {
          continue;
        }
        boolean comparable =
            a.isComparableTo(b) && !Execution.isDefinedIn(requireNonNull(a.memory()), first.scope);
        if (comparable && arePlainlyApart(a, b, orders)) {
          continue;
        }
        Execution source = new Execution(a.op(), first.scope);
        Execution target = source.another(b.op(), second.scope);
        if (comparable) {
          requireSameElement(a, source, b, target);
        }
        for (int k = 0; k < orders.size(); k++) {
          require(orders.get(k), source, target);
        }
        if (++systems > MAX_SYSTEMS || source.isPossible()) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * In most accesses a subscript is an index plus a constant, which alone says how the indices
   * stand.
   */
  private static boolean arePlainlyApart(MemoryAccess a, MemoryAccess b, List<Order> orders) {
    int rank = requireNonNull(a.subscripts()).map().resultCount();
    for (int k = 0; k < orders.size(); k++) {
      Order order = orders.get(k);
      for (int i = 0; i < rank; i++) {
        Long here = a.offsetFrom(order.first, i);
        Long there = here == null ? null : b.offsetFrom(order.second, i);
        if (here != null
            && there != null
            && order.direction
                != (here > there
                    ? Direction.LESS
                    : here < there ? Direction.GREATER : Direction.EQUAL)) {
          return true;
        }
      }
    }
    return false;
  }

  private static void requireSameElement(
      MemoryAccess a, Execution source, MemoryAccess b, Execution target) {
    List<Linear> here = source.valuesOf(requireNonNull(a.subscripts()));
    List<Linear> there = target.valuesOf(requireNonNull(b.subscripts()));
    for (int i = 0; i < here.size(); i++) {
      if (a.extent(i) == 1 && b.extent(i) == 1) {
        source.constraints().equal(here.get(i), there.get(i));
      } else {
        source
            .constraints()
            .less(here.get(i), there.get(i).plus(b.extent(i)))
            .less(there.get(i), here.get(i).plus(a.extent(i)));
      }
    }
  }

  private static void require(Order order, Execution source, Execution target) {
    Linear a = source.valueOf(order.first);
    Linear b = target.valueOf(order.second);
    switch (order.direction) {
      case LESS -> source.constraints().less(a, b);
      case EQUAL -> source.constraints().equal(a, b);
      case GREATER -> source.constraints().less(b, a);
    }
  }
}
