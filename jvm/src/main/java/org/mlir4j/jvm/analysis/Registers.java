package org.mlir4j.jvm.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Species;
import org.mlir4j.linalg.schedule.Machine;

/**
 * Which vectors are held in the machine's vector registers, and with how many lanes in each.
 *
 * <p>Vectors that meet in an op form a group, and a group is decided as a whole, so that nothing is
 * ever converted. It gets registers if it is worked on in a loop, stays inside its function, and
 * has only ops and shapes that the Vector API can do.
 */
public final class Registers {
  /** The most registers for one value. */
  private static final int MOST_PIECES = 64;

  /**
   * How the vectors of a group are cut up.
   *
   * @param widest the element type with the most bits, whose masks stand for vectors of {@code i1}
   */
  public record Layout(int lanes, Type widest) {}

  private final IdentityHashMap<Value, Layout> layouts = new IdentityHashMap<>();
  private final Set<Operation> ops = Collections.newSetFromMap(new IdentityHashMap<>());

  /**
   * Looks at a whole program. The test says whether an op can be done on registers of some lanes.
   */
  public Registers(
      ModuleOp module, IntSupplier registerBits, BiPredicate<Operation, Integer> isSupported) {
    Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    module.walk(op -> {
      for (int i = 0; i < op.resultCount(); i++) {
        if (op.resultAt(i).type() instanceof VectorType && !seen.contains(op.resultAt(i))) {
          Group group = new Group(op.resultAt(i), seen);
          Layout layout =
              group.ops.stream().anyMatch(each -> each.ancestorWith(LoopLike.class) != null)
                      && group.ops.stream().allMatch(each -> isSupported.test(each, 1))
                  ? group.layout(registerBits)
                  : null;
          if (layout != null
              && group.ops.stream().allMatch(each -> isSupported.test(each, layout.lanes))) {
            group.values.forEach(value -> layouts.put(value, layout));
            ops.addAll(group.ops);
          }
        }
      }
    });
  }

  /** Null unless the value is in registers. */
  public @Nullable Layout layout(Value value) {
    return layouts.isEmpty() ? null : layouts.get(value);
  }

  /** Null unless the op takes or gives vectors in registers. */
  public @Nullable Layout layout(Operation op) {
    return ops.contains(op) ? layouts.get(vectorsOf(op).getFirst()) : null;
  }

  private static List<Value> vectorsOf(Operation op) {
    List<Value> values = new ArrayList<>(op.allOperands());
    values.addAll(op.allResults());
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        values.addAll(block.arguments());
      }
    }
    values.removeIf(value -> !(value.type() instanceof VectorType));
    return values;
  }

  private static final class Group {
    final List<Value> values = new ArrayList<>();
    final Set<Operation> ops = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Value> seen;

    Group(Value first, Set<Value> seen) {
      this.seen = seen;
      add(first);
      for (int i = 0; i < values.size(); i++) {
        Value value = values.get(i);
        add(
            value.definingOp() != null
                ? value.definingOp()
                : value.parentBlock().parentRegion().owner());
        value.users().forEach(this::add);
      }
    }

    private void add(Value value) {
      if (seen.add(value)) {
        values.add(value);
      }
    }

    /** An op with regions is one with its terminators. */
    private void add(Operation op) {
      List<Value> vectors = ops.contains(op) ? List.of() : vectorsOf(op);
      if (vectors.isEmpty()) {
        return;
      }
      ops.add(op);
      vectors.forEach(this::add);
      if (op.has(Terminator.class)) {
        add(requireNonNull(op.parentOp()));
      }
      for (Region region : op.allRegions()) {
        for (Block block : region) {
          add(block.terminator());
        }
      }
    }

    @Nullable Layout layout(IntSupplier registerBits) {
      Type widest = null;
      int narrowest = Long.SIZE;
      long lanes = Integer.MAX_VALUE;
      long most = 0;
      for (Value value : values) {
        VectorType type = (VectorType) value.type();
        Type element = type.elementType();
        if (type.rank() == 0
            || VectorType.isScalable(type)
            || !(Species.holds(element) || element.isSignlessInteger(1))) {
          return null;
        }
        lanes = Math.min(lanes, Long.lowestOneBit(type.size(type.rank() - 1)));
        most = Math.max(most, type.elementCount());
        if (Species.holds(element)) {
          narrowest = Math.min(narrowest, width(element));
          widest = widest == null || width(element) > width(widest) ? element : widest;
        }
      }
      if (widest == null || lanes < 2 || lanes * narrowest < Machine.NARROWEST_REGISTER) {
        return null;
      }
      lanes = Math.min(lanes, registerBits.getAsInt() / width(widest));
      return lanes * narrowest >= Machine.NARROWEST_REGISTER && most / lanes <= MOST_PIECES
          ? new Layout((int) lanes, widest)
          : null;
    }

    private static int width(Type element) {
      return Scalar.of(element).width();
    }
  }
}
