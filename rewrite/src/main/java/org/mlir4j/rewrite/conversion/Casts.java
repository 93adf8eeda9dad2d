package org.mlir4j.rewrite.conversion;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.Location;
import org.mlir4j.rewrite.Rewriter;

/**
 * The casts that keep the IR typed while a conversion runs. Most lose their users as those are
 * converted; the rest are materialized at the end. A cast's slot is its place in the list.
 */
final class Casts {
  private final OpDefinition definition;
  private final List<@Nullable Operation> all = new ArrayList<>();
  private final List<Operation> released = new ArrayList<>();

  /** The casts that give converted types; the others give old ones. */
  private final BitSet forward = new BitSet();

  /** For the casts that stand for a result of an erased op, its name. */
  private final IdentityHashMap<Operation, String> orphans = new IdentityHashMap<>(2);

  private IdentityHashMap<Value, Operation> forwardOf = new IdentityHashMap<>(2);

  Casts(Context context) {
    definition = context.catalog().op("builtin.unrealized_conversion_cast");
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  boolean owns(Operation op) {
    return op.definition() == definition
        && op.slot() >= 0
        && op.slot() < all.size()
        && all.get(op.slot()) == op;
  }

  /** The value with converted types: what it was cast from, or else its one forward cast. */
  List<Value> toTarget(Value value, List<Type> types, Builder user) {
    if (types.isEmpty()) {
      return List.of();
    }
    Operation undone = undone(value, types);
    if (undone != null) {
      return undone.allOperands();
    }
    Operation known = forwardOf.get(value);
    if (known == null || known.isErased() || known.operandAt(0) != value) {
      known = make(List.of(value), types, user.location());
      forward.set(known.slot());
      if (placeAfter(value, known)) {
        forwardOf.put(value, known);
      } else {
        user.insertionBlock().insertBefore(user.insertionAnchor(), known);
      }
    }
    return known.allResults();
  }

  /** A value like the old one, cast from those that replace it. */
  Value toSource(Value old, List<? extends Value> values, Builder maker) {
    Use latest = values.size() == 1 ? values.get(0).firstUse() : null;
    if (latest != null
        && owns(latest.owner())
        && !forward.get(latest.owner().slot())
        && latest.owner().operandCount() == 1
        && latest.owner().resultAt(0).type() == old.type()
        && !endsBlock(values.get(0).definingOp())) {
      return latest.owner().resultAt(0);
    }
    Operation cast = make(values, List.of(old.type()), old.location());
    Value last = last(old, values, maker);
    if (last == null || !placeAfter(last, cast)) {
      old.parentBlock()
          .insertBefore(
              old instanceof OpResult result ? result.owner() : old.parentBlock().firstOp(), cast);
    }
    return cast.resultAt(0);
  }

  /** The value that is defined last, or null if the place of the old value will do. */
  private static @Nullable Value last(Value old, List<? extends Value> values, Builder maker) {
    if (values.size() == 1) {
      return values.get(0);
    }
    if (old.definingOp() != null && old.definingOp() == maker.insertionAnchor()) {
      return null;
    }
    OpResult last = null;
    for (Value value : values) {
      if (value instanceof OpResult result
          && value.parentBlock() == old.parentBlock()
          && (last == null
              || (last.owner() != result.owner() && last.owner().isBefore(result.owner())))) {
        last = result;
      }
    }
    return last;
  }

  /**
   * Gives a value another type, and its users a cast back. It must not be the result of a
   * terminator.
   */
  void retype(Value value, Type type) {
    if (value.type() != type && value.isUsed()) {

      Use use = value.firstUse();
      Operation cast = make(List.of(value), List.of(value.type()), value.location());
      placeAfter(value, cast);
      for (Use next; use != null; use = next) {
        next = use.next();
        use.set(cast.resultAt(0));
      }
    }
    value.setType(type);
  }

  /** Notes that the op is about to stop using its operands. */
  void release(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i) instanceof OpResult result && owns(result.owner())) {
        released.add(result.owner());
      }
    }
  }

  /**
   * Erases the released casts that have no users left, while they are still in the processor's
   * cache. No pattern may be running.
   */
  void sweep() {
    while (!released.isEmpty()) {
      Operation cast = released.removeLast();
      if (owns(cast) && !cast.isErased() && !cast.isUsed()) {
        all.set(cast.slot(), null);
        cast.erase();
      }
    }
  }

  void orphanUsersOf(OpResult result) {
    Operation cast = make(List.of(), List.of(result.type()), result.location());
    result.parentBlock().insertBefore(result.owner(), cast);
    orphans.put(cast, result.owner().opName());
    result.replaceUsesWith(cast.resultAt(0));
  }

  private Operation make(List<? extends Value> inputs, List<Type> types, Location location) {
    Operation cast =
        new OpState(definition, location).addOperands(inputs).addResults(types).create();
    cast.setSlot(all.size());
    all.add(cast);
    return cast;
  }

  /** Nothing can follow a terminator, so its results are cast elsewhere. */
  private static boolean placeAfter(Value value, Operation cast) {
    Operation definer = value.definingOp();
    if (endsBlock(definer)) {
      return false;
    }
    value
        .parentBlock()
        .insertBefore(definer == null ? value.parentBlock().firstOp() : definer.nextOp(), cast);
    return true;
  }

  /**
   * Removes the casts that are not needed, materializes the others, and returns those that no rule
   * could.
   */
  List<Operation> resolve(TypeConverter converter) {
    List<Operation> present = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Operation cast = all.get(i);
      if (cast != null) {
        present.add(cast);
      }
    }
    Reconciliation.reconcile(present);
    List<Operation> left = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Operation cast = all.get(i);
      if (cast == null || cast.isErased()) {
        continue;
      }
      if (orphans.containsKey(cast)) {
        Operation user = cast.resultAt(0).users().getFirst();
        throw MlirException.at(
                cast.location(), "'%s' was erased, but its result is still used", orphans.get(cast))
            .note(user.location(), "it is used here");
      }
      if (!materialize(cast, forward.get(i) ? converter.toTarget : converter.toSource)) {
        left.add(cast);
      }
    }
    all.clear();
    forward.clear();
    forwardOf = new IdentityHashMap<>(2);
    return left;
  }

  private static boolean materialize(Operation cast, List<Materialization> rules) {
    for (Materialization rule : rules) {
      List<Value> values =
          rule.build(Builder.before(cast), cast.resultTypes(), List.copyOf(cast.allOperands()));
      if (values != null) {
        if (!Value.haveSameTypes(values, cast.allResults())) {
          throw MlirException.at(
              cast.location(),
              "a materialization gave %s where %s was asked for",
              Value.typesOf(values),
              cast.resultTypes());
        }
        return new Rewriter(cast.context()).replace(cast, values);
      }
    }
    return false;
  }

  static boolean endsBlock(@Nullable Operation op) {
    return op != null && (op.successorCount() > 0 || op.definition().isTerminator());
  }

  /** The casts that are still there, and whether each gives converted types. */
  IdentityHashMap<Operation, Boolean> unresolved() {
    IdentityHashMap<Operation, Boolean> left = new IdentityHashMap<>();
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) != null) {
        left.put(all.get(i), forward.get(i));
      }
    }
    return left;
  }

  /** Takes charge of the op if it is among those that another run left {@link #unresolved}. */
  void adopt(Operation op, IdentityHashMap<Operation, Boolean> unresolved) {
    Boolean isForward = op.definition() == definition ? unresolved.get(op) : null;
    if (isForward != null) {
      forward.set(all.size(), isForward);
      op.setSlot(all.size());
      all.add(op);
    }
  }

  /** The cast that gives this value from values of these types, if one does. */
  @Nullable Operation undone(Value value, List<Type> types) {
    Operation definer = value.definingOp();
    return definer != null
            && definer.definition() == definition
            && definer.resultCount() == 1
            && Reconciliation.takes(definer, types)
        ? definer
        : null;
  }
}
