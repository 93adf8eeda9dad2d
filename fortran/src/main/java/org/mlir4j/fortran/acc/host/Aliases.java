package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.BoxAddrOp;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.ReboxOp;
import org.mlir4j.fortran.acc.Privatizing;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/**
 * Makes every name of a variable mean its private copy inside a construct. flang leaves some that
 * lead to the original.
 */
final class Aliases {
  /** The nearest construct with copies around this one. */
  private final @Nullable Aliases outer;

  private final List<Value> copies;
  private final int depth;
  private final Builder b;

  /** The ops inside, but for those of inner constructs with copies. */
  private final List<Operation> users = new ArrayList<>();

  private final Map<Value, Value> copiesByBase = new HashMap<>();

  /** What stands here for a name from outside. */
  private final Map<Value, Value> meanings = new HashMap<>();

  private Aliases(@Nullable Aliases outer, Operation op, Privatizing construct) {
    this.outer = outer;

    copies = construct.copies();
    depth = outer == null ? 1 : outer.depth + 1;
    b = new Builder(op.context()).locateAt(op).insertAtStart(construct.region().entry());
  }

  /**
   * Each op is visited once, however many constructs are around it. Outer constructs come first.
   */
  static void redirect(Operation module) {
    List<Aliases> constructs = new ArrayList<>();
    Map<Region, Aliases> nearest = new HashMap<>();
    module.walk(op -> {
      Aliases around = op == module ? null : nearest.get(op.parentRegion());
      if (around != null) {
        around.users.add(op);
        op.allRegions().forEach(region -> nearest.put(region, around));
      }
      if (op instanceof Privatizing construct
          && !construct.copies().isEmpty()
          && !construct.region().isEmpty()) {
        constructs.add(new Aliases(around, op, construct));
        nearest.put(construct.region(), constructs.getLast());
      }
    });
    Map<Value, Integer> firstCopied = new HashMap<>();
    for (Aliases construct : constructs) {
      construct.redirectUsers(nearest, firstCopied);
    }
  }

  /**
   * @param nearest the construct around each region
   * @param firstCopied the least depth at which each variable has a copy
   */
  private void redirectUsers(Map<Region, Aliases> nearest, Map<Value, Integer> firstCopied) {
    for (Value copy : copies) {
      Value base = baseOf(Copy.clauseOf(copy).var());
      copiesByBase.put(base, copy);
      firstCopied.merge(base, depth, Math::min);
    }
    for (Operation user : users) {
      for (int i = 0; i < user.operandCount(); i++) {
        Value name = user.operandAt(i);
        Integer first = firstCopied.get(baseOf(name));
        if (first != null) {
          Aliases home = nearest.get(name.parentBlock().parentRegion());
          user.useAt(i).set(meaningOf(name, Math.max(first, home == null ? 1 : home.depth + 1)));
        }
      }
    }
  }

  /** Passes a name inwards through the constructs from some depth on. */
  private Value meaningOf(Value name, int firstDepth) {
    Deque<Aliases> way = new ArrayDeque<>();
    Aliases at = this;
    for (; at != null && at.depth >= firstDepth && !at.meanings.containsKey(name); at = at.outer) {
      way.push(at);
    }
    Value meaning = at == null ? name : at.meanings.getOrDefault(name, name);
    for (Aliases construct : way) {
      Value copy = construct.copiesByBase.get(baseOf(meaning));
      meaning = copy == null ? meaning : construct.inCopy(meaning, copy);
      construct.meanings.put(name, meaning);
    }
    return meaning;
  }

  /** The name from which another name for all of the same variable is made. */
  private static @Nullable Value wholeOf(Value name) {
    Operation op = name.definingOp();
    return op instanceof DeclareOp
            || op instanceof BoxAddrOp
            || (op instanceof EmboxOp embox && embox.slice() == null)
            || (op instanceof ReboxOp rebox && rebox.slice() == null)
        ? Access.sourceOf(name)
        : null;
  }

  private static Value baseOf(Value name) {
    Value base = name;
    for (Value next = wholeOf(base); next != null; next = wholeOf(base)) {
      base = next;
    }
    return base;
  }

  private Value inCopy(Value name, Value copy) {
    Value source = wholeOf(name);
    if (name == Copy.clauseOf(copy).var()) {
      return copy;
    }
    if (name.type() instanceof AddressType) {
      return Fir.cast(
          b,
          name.type(),
          copy.type() instanceof BaseBoxType box ? Fir.boxAddr(b, box.addressType(), copy) : copy);
    }
    if (source != null) {
      return b.clone(
              requireNonNull(name.definingOp()), new Cloner().map(source, inCopy(source, copy)))
          .resultAt(0);
    }
    return name.type() == copy.type() ? copy : name;
  }
}
