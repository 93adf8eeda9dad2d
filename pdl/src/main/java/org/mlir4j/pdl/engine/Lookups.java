package org.mlir4j.pdl.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.interp.Changes;
import org.mlir4j.pdl.interp.Getters;

/**
 * The steps that find or make an entity, and change nothing. What is looked for in nothing is
 * nothing.
 */
final class Lookups {
  private Lookups() {}

  private interface Lookup {
    @Nullable Object in(Object entity);
  }

  static Step compile(Program program, Operation op, Step next) {
    if (!op.definition().dialectName().equals("pdl_interp")) {
      throw op.error("only pdl_interp ops can run in a pattern");
    }
    if (op.resultCount() != 1 || !op.has(Pure.class)) {
      throw op.error("only a rewrite can change IR, not the matcher");
    }
    return Sequence.of(program, op, test(program, op), next, null);
  }

  private static Sequence.Test test(Program program, Operation op) {
    int to = program.slot(op.resultAt(0));
    if (op instanceof Changes.CreateRangeOp) {
      int[] parts = program.slots(op.allOperands());
      return (@Nullable Object[] slots) -> {
        slots[to] = flatten(slots, parts, Object.class);
        return true;
      };
    }
    if (op.operandCount() == 0) {
      Object constant = constant(op);
      return slots -> {
        slots[to] = constant;
        return true;
      };
    }
    int from = program.slot(op.operandAt(0));
    Lookup lookup = lookup(op);
    return (@Nullable Object[] slots) -> {
      Object entity = slots[from];
      slots[to] = entity == null ? null : lookup.in(entity);
      return true;
    };
  }

  /** The entities and the members of the ranges in these slots, or null if one was not found. */
  static <T> @Nullable List<T> flatten(@Nullable Object[] slots, int[] parts, Class<T> kind) {
    List<T> all = new ArrayList<>(parts.length);
    for (int slot : parts) {
      Object entity = slots[slot];
      if (entity == null) {
        return null;
      }
      if (entity instanceof List<?> range) {
        for (int i = 0; i < range.size(); i++) {
          all.add(kind.cast(range.get(i)));
        }
      } else {
        all.add(kind.cast(entity));
      }
    }
    return all;
  }

  private static Object constant(Operation op) {
    return op instanceof Changes.CreateTypeOp type
        ? type.value()
        : op instanceof Changes.CreateTypesOp types
            ? types.value()
            : ((Changes.CreateAttributeOp) op).value();
  }

  private static Lookup lookup(Operation op) {
    int index = op.attribute("index") instanceof IntegerAttr given ? (int) given.longValue() : -1;
    boolean range = EntityKind.of(op.resultAt(0)).isRange();
    return switch (op) {
      case Getters.ExtractOp _ ->
          list -> index < ((List<?>) list).size() ? ((List<?>) list).get(index) : null;
      case Getters.GetAttributeOp get -> {
        String name = get.name();
        yield owner -> ((Operation) owner).attribute(name);
      }
      case Getters.GetAttributeTypeOp _ ->
          attribute -> attribute instanceof TypedAttr typed ? typed.type() : null;
      case Getters.GetDefiningOpOp _ ->
          values ->
              values instanceof Value value
                  ? value.definingOp()
                  : values(values).isEmpty() ? null : values(values).get(0).definingOp();
      case Getters.GetOperandOp _ ->
          owner ->
              index < ((Operation) owner).operandCount()
                  ? ((Operation) owner).operandAt(index)
                  : null;
      case Getters.GetResultOp _ ->
          owner ->
              index < ((Operation) owner).resultCount()
                  ? ((Operation) owner).resultAt(index)
                  : null;
      case Getters.GetOperandsOp _ -> owner -> operands((Operation) owner, index, range);
      case Getters.GetResultsOp _ -> owner -> results((Operation) owner, index, range);
      case Getters.GetUsersOp _ ->
          values ->
              values instanceof Value value
                  ? value.users()
                  : values(values).stream().flatMap(value -> value.users().stream()).toList();
      default -> values -> range ? Value.typesOf(values(values)) : ((Value) values).type();
    };
  }

  private static @Nullable Object operands(Operation op, int index, boolean range) {
    return group(op, op.allOperands(), op.definition().operandLayout(), index, range);
  }

  private static @Nullable Object results(Operation op, int index, boolean range) {
    return group(op, op.allResults(), op.definition().resultLayout(), index, range);
  }

  @SuppressWarnings("unchecked") // The verifier has checked the type of each slot.
  private static List<Value> values(Object range) {
    return (List<Value>) range;
  }

  /**
   * A field of the op's definition. Where that has none that fits, it is all values from the index
   * on.
   */
  private static @Nullable Object group(
      Operation op, List<Value> all, Layout layout, int index, boolean range) {
    boolean sized = layout.sizesProperty() >= 0;
    List<Value> group;
    if (index < 0) {
      group = all;
    } else if (op.definition().isRegistered()
        && index < layout.fieldCount()
        && (sized || !range || !layout.holdsOne(index))) {
      group = layout.slice(op, all, index);
    } else if (sized || index > all.size()) {
      return null;
    } else {
      group = all.subList(index, all.size());
    }
    // A copy, as the op's operands may change while the rewrite runs.
    return range ? List.copyOf(group) : group.size() == 1 ? group.get(0) : null;
  }
}
