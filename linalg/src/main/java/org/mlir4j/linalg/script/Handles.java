package org.mlir4j.linalg.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ReassociativeReshape;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.rewrite.RewriteListener;

/**
 * What each value of a running script stands for. Rewrites and consumptions are only noted, and
 * take effect when a handle is read, so neither has to search the handles.
 */
final class Handles implements RewriteListener {
  private record Binding(List<Object> payload, long time) {}

  private record Consumption(Operation consumer, long time) {}

  private final Map<Value, Binding> bindings = new HashMap<>();
  private final Set<Object> tracked = new HashSet<>();

  /** The latest consumption of each handle, and of each tracked op or value. */
  private final Map<Object, Consumption> consumed = new HashMap<>();

  private final Map<Object, Object> replacements = new HashMap<>();

  /** Ops that were replaced by nothing that is like them. */
  private final Set<Object> lost = new HashSet<>();

  private final Set<Object> erased = new HashSet<>();
  private long clock;

  void bind(Value handle, List<?> payload) {
    for (Object each : payload) {
      if (!((HandleType) handle.type()).admits(each)) {
        throw MlirException.at(
            handle.location(),
            "a handle of type %s cannot stand for %s",
            handle.type(),
            each instanceof Operation op ? "'" + op.opName() + "'" : each);
      }
      if (!(each instanceof Attribute)) {
        tracked.add(each);
      }
    }
    bindings.put(handle, new Binding(List.copyOf(payload), ++clock));
  }

  /** What a handle now stands for. It is an error of the user if that was consumed. */
  List<Object> read(Value handle, Operation user) {
    Binding binding = bindings.get(handle);
    if (binding == null) {
      throw user.error("it uses a handle that is defined outside the script being run");
    }
    refuseConsumed(handle, binding, user);
    List<Object> payload = new ArrayList<>(binding.payload.size());
    for (Object each : binding.payload) {
      Object latest = each;
      for (Object next = each; next != null; next = replacements.get(next)) {
        refuseConsumed(next, binding, user);
        latest = next;
      }
      if (lost.contains(latest)) {
        throw new SilenceableFailure(
            user.error(
                "it uses a handle to a '%s' that has since been replaced by something else",
                ((Operation) latest).opName()));
      }
      if (!erased.contains(latest) && !isGone(latest)) {
        payload.add(latest);
      }
    }
    return payload;
  }

  private static boolean isGone(Object payload) {
    return payload instanceof Operation op
        ? op.isErased()
        : payload instanceof OpResult result && result.owner().isErased();
  }

  private void refuseConsumed(Object part, Binding binding, Operation user) {
    Consumption consumption = consumed.get(part);
    if (consumption != null && consumption.time > binding.time) {
      throw user.error("it uses a handle to something that an earlier step consumed")
          .note(consumption.consumer.location(), "it is consumed here");
    }
  }

  /** Ends the life of a handle, and of all handles to its payload and to what lies inside that. */
  void consume(Value handle, List<Object> payload, Operation consumer) {
    Consumption consumption = new Consumption(consumer, ++clock);
    consumed.put(handle, consumption);
    Consumer<Object> mark =
        part -> {
          if (tracked.contains(part)) {
            consumed.put(part, consumption);
          }
        };
    for (Object each : payload) {
      if (each instanceof Operation op) {
        op.walk(inner -> forEachPart(inner, mark));
      } else {
        mark.accept(each);
      }
    }
  }

  private static void forEachPart(Operation op, Consumer<Object> action) {
    action.accept(op);
    op.allResults().forEach(action);
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        block.arguments().forEach(action);
      }
    }
  }

  @Override
  public void replacing(Operation op, List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      follow(op.resultAt(i), values.get(i));
    }
    if (tracked.contains(op)) {
      Operation successor = successor(op, values);
      if (successor == null) {
        lost.add(op);
      } else {
        follow(op, successor);
      }
    }
  }

  /** Makes the handles to one op or value stand for another. */
  void follow(Object from, Object to) {
    if (from != to && tracked.contains(from)) {
      replacements.put(from, to);
      tracked.add(to);
    }
  }

  /**
   * The op of the same kind that gives all the values, perhaps through ops that only change their
   * types.
   */
  private static @Nullable Operation successor(Operation op, List<? extends Value> values) {
    Operation common = null;
    for (Value value : values) {
      Operation source = value.definingOp();
      while (source != null && source.definition() != op.definition() && keepsElements(source)) {
        source = source.operandAt(0).definingOp();
      }
      if (source == null || (common != null && source != common)) {
        return null;
      }
      common = source;
    }
    return common != null
            && (common.definition() == op.definition() || common.definition().isConstant())
        ? common
        : null;
  }

  private static boolean keepsElements(Operation op) {
    return op.operandCount() > 0 && (op.has(Cast.class) || op.has(ReassociativeReshape.class));
  }

  @Override
  public void erasing(Operation op) {
    if (op.regionCount() > 0) {
      forEachPart(
          op,
          part -> {
            if (tracked.contains(part)) {
              erased.add(part);
            }
          });
    }
  }
}
