package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.mlir4j.dialects.Nests;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.Execution;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.schema.Effect;

/**
 * store x, m[i]; load m[i] → x, and load m[i]; load m[i] → the first; and store m[i]; store m[i] →
 * the second. One walk keeps a list of the addresses whose content is known.
 */
public final class ScalarReplacement {
  /** How many addresses are remembered, the latest first. */
  private static final int MAX_KNOWN = 128;

  private final Dependences dependences;
  private final IdentityHashMap<Value, AffineExpr> names = new IdentityHashMap<>();
  private final Set<Value> forwarded = new LinkedHashSet<>();
  private boolean changed;

  private ScalarReplacement(Dependences dependences) {
    this.dependences = dependences;
  }

  /** Does so inside an op, and returns whether anything changed. */
  public static boolean replaceInside(Operation root, Dependences dependences) {
    ScalarReplacement run = new ScalarReplacement(dependences);
    Nesting.runOnLargeStack(() -> run.visitRegions(root, List.of()));
    run.forwarded.forEach(ScalarReplacement::eraseIfUnread);
    return run.changed;
  }

  /** Erases an allocation that is only stored to and freed. */
  static void eraseIfUnread(Value buffer) {
    Operation allocation = buffer.definingOp();
    if (allocation != null
        && allocation.resultCount() == 1
        && Effects.isOnly(allocation, Effect.ALLOCATE, buffer)) {
      List<Operation> users = buffer.users();
      for (Operation user : users) {
        if (!((user.resultCount() == 0 && Effects.isOnly(user, Effect.FREE, buffer))
            || (MemoryAccess.isAffine(user)
                && user.resultCount() == 0
                && user.operandAt(0) != buffer))) {
          return;
        }
      }
      users.forEach(Operation::erase);
      allocation.erase();
    }
  }

  private void visitRegions(Operation op, List<Address> known) {
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block = op.regionAt(i).firstBlock();
          block != null && op.regionAt(i).hasDominance();
          block = block.nextBlock()) {
        visit(block, new ArrayList<>(known));
      }
    }
  }

  private void visit(Block block, List<Address> known) {
    List<Address> unread = new ArrayList<>();
    for (Operation op = block.firstOp(), next; op != null; op = next) {
      next = op.nextOp();
      if (MemoryAccess.isAffine(op)) {
        Address address = new Address((AffineAccessOp) op, names);
        if (address.access.writes()) {
          store(address, known, unread);
        } else {
          load(address, known, unread);
        }
      } else if (op.regionCount() > 0 || !op.has(NoMemoryEffect.class)) {
        passOver(op, known, unread);
      }
    }
  }

  private void load(Address load, List<Address> known, List<Address> unread) {
    for (int i = known.size() - 1; i >= 0; i--) {
      Address earlier = known.get(i);
      if (earlier.isSameAs(load)
          && (!earlier.access.writes() || reachesAffinely(earlier.op, load.op))) {
        if (earlier.access.writes()) {
          forwarded.add(load.op.memref());
        }
        load.content().replaceUsesWith(earlier.content());
        load.op.erase();
        changed = true;
        return;
      }
    }
    unread.removeIf(store -> mayOverlap(store, load));
    remember(known, load);
  }

  private void store(Address store, List<Address> known, List<Address> unread) {
    known.removeIf(earlier -> mayOverlap(earlier, store));
    for (int i = 0; i < unread.size(); i++) {
      if (unread.get(i).isSameAs(store)) {
        unread.remove(i).op.erase();
        changed = true;
        break;
      }
    }
    remember(known, store);
    remember(unread, store);
  }

  private static void remember(List<Address> list, Address address) {
    if (list.size() == MAX_KNOWN) {
      list.removeFirst();
    }
    list.add(address);
  }

  /**
   * In a loop, what any iteration may overwrite is not known to the next; a branch knows all that
   * is known before it.
   */
  private void passOver(Operation op, List<Address> known, List<Address> unread) {
    boolean runsOnce =
        (op instanceof AffineIfOp || op instanceof IfOp) && op.regionAt(0).hasOneBlock();
    if (runsOnce) {
      visitRegions(op, known);
    }
    forget(known, op, true);
    if (!runsOnce) {
      visitRegions(
          op, op.has(RecursiveEffects.class) && !op.definition().isIsolated() ? known : List.of());
    }
    forget(unread, op, false);
  }

  /** Drops the addresses that an op may write, or else those that it may read. */
  private void forget(List<Address> addresses, Operation op, boolean written) {
    if (addresses.isEmpty()) {
      return;
    }
    if (Nests.isTooDeep(op)) {
      addresses.clear();
      return;
    }
    List<MemoryAccess> accesses = MemoryAccess.allIn(op);
    accesses.removeIf(
        access -> written ? !access.writes() : access.writes() && access.subscripts() != null);
    Dependences.Accesses inside = new Dependences.Accesses(op, accesses);
    addresses.removeIf(address -> dependences.mayDepend(alone(address), inside, List.of()));
  }

  private boolean mayOverlap(Address a, Address b) {
    return dependences.mayConflict(a.access, b.access)
        && !a.isBeside(b)
        && (a.isSameAs(b) || dependences.mayDepend(alone(a), alone(b), List.of()));
  }

  private static Dependences.Accesses alone(Address address) {
    return new Dependences.Accesses(address.op, List.of(address.access));
  }

  /**
   * As upstream, a stored value is forwarded only through affine ops, and not into code that
   * plainly never runs.
   */
  private static boolean reachesAffinely(Operation store, Operation load) {
    Operation outermost = load;
    boolean reached = false;
    boolean conditional = false;
    for (Operation outer = load.parentOp(); ; outer = outer.parentOp()) {
      reached |= outermost.parentBlock() == store.parentBlock();
      if (!(outer instanceof AffineForOp
          || outer instanceof AffineIfOp
          || outer instanceof AffineParallelOp)) {
        break;
      }
      if (outer instanceof AffineForOp loop && Objects.equals(TripCounts.constant(loop), 0L)) {
        return false;
      }
      conditional |= outer instanceof AffineIfOp;
      outermost = outer;
    }
    return reached && (!conditional || new Execution(load, outermost).isPossible());
  }
}
