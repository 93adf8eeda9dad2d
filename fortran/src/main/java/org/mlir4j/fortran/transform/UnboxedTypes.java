package org.mlir4j.fortran.transform;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.fortran.type.TypeDescType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TupleType;

/**
 * Replaces {@code !fir.boxproc<F>} by {@code F} in types. A derived type that leads to one gets a
 * twin of another name.
 */
final class UnboxedTypes {
  private final Map<Type, Type> done = new HashMap<>();
  private final Map<Type, Type> finished = new ConcurrentHashMap<>();

  /** Whether {@link #retype} would change an op. Several threads may ask. */
  boolean concern(Operation op) {
    boolean found = false;
    for (int i = 0; i < op.resultCount(); i++) {
      found |= changes(op.resultAt(i).type());
    }
    for (int i = op.definition().properties().size() - 1; i >= 0; i--) {
      found |= op.propertyAt(i) instanceof TypeAttr held && changes(held.value());
    }
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block : op.regionAt(i)) {
        found |= block.argumentTypes().stream().anyMatch(this::changes);
      }
    }
    return found;
  }

  private boolean changes(Type type) {
    return start(type) != type;
  }

  void retype(Operation op) {
    op.allResults().forEach(this::retype);
    op.allRegions()
        .forEach(region -> region.forEach(block -> block.arguments().forEach(this::retype)));
    for (NamedAttribute entry : op.allAttributes()) {
      if (entry.value() instanceof TypeAttr held) {
        op.setAttribute(entry.name().value(), TypeAttr.get(start(held.value())));
      }
    }
  }

  private void retype(Value value) {
    value.setType(start(value.type()));
  }

  private Type start(Type type) {
    Type known = finished.get(type);
    if (known == null) {
      synchronized (this) {
        known = Nesting.callOnLargeStack(() -> convert(type));
      }
      finished.put(type, known);
    }
    return known;
  }

  private Type convert(Type type) {
    Type known = done.get(type);
    if (known != null) {
      return known;
    }
    Type converted =
        !leadsToProcedure(type)
            ? type
            : switch (type) {
              case BoxProcType procedure -> convert(procedure.elementType());
              case AddressType address -> address.pointingTo(convert(address.elementType()));
              case BaseBoxType box -> box.describing(convert(box.elementType()), box.isVolatile());
              case SequenceType array ->
                  SequenceType.get(convert(array.elementType()), array.shape());
              case TypeDescType description ->
                  Fir.typeDescType(type.context(), convert(description.described()));
              case TupleType tuple -> TupleType.get(type.context(), convert(tuple.members()));
              case FunctionType function ->
                  FunctionType.get(
                      type.context(), convert(function.inputs()), convert(function.results()));
              case RecordType record -> twin(record);
              default -> type;
            };
    done.put(type, converted);
    return converted;
  }

  private List<Type> convert(List<Type> types) {
    return types.stream().map(this::convert).toList();
  }

  private Type twin(RecordType record) {
    RecordType twin = RecordType.get(record.context(), record.name() + "UnboxProc");
    done.put(record, twin);
    return twin.define(
        record.parameters(),
        record.fields().stream()
            .map(field -> new RecordType.Member(field.name(), convert(field.type())))
            .toList(),
        record.isPacked());
  }

  /** When it does not, neither does any type on the way, which is remembered. */
  private boolean leadsToProcedure(Type root) {
    Set<Type> seen = new HashSet<>();
    Deque<Uniqued> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Uniqued next = pending.pop();
      if (next instanceof Type type) {
        Type known = done.get(type);
        if (type instanceof BoxProcType || (known != null && known != type)) {
          return true;
        }
        if (known != null || !seen.add(type)) {
          continue;
        }
      }
      if (next instanceof RecordType record) {
        pending.addAll(record.fieldTypes());
      } else {
        next.forEachChild(pending::push);
      }
    }
    seen.forEach(type -> done.put(type, type));
    return false;
  }
}
