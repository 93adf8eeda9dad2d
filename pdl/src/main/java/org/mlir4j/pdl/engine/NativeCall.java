package org.mlir4j.pdl.engine;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.EntityKind;

/** One place where a pattern calls Java. It checks what comes back. */
final class NativeCall {
  private final Operation call;
  private final int[] arguments;
  private final int[] results;

  NativeCall(Operation call, int[] arguments, int[] results) {
    this.call = call;
    this.arguments = arguments;
    this.results = results;
  }

  <F> F find(Map<String, F> functions, String name, String noun) {
    F function = functions.get(name);
    if (function == null) {
      throw MlirException.at(
          call.location(),
          "the native %s '%s' is not supplied: C++ cannot run here, so Java must give it by that name%s",
          noun,
          name,
          Spelling.hint(name, new TreeSet<>(functions.keySet())));
    }
    return function;
  }

  /** Null if one of them was not found. */
  @Nullable Arguments arguments(Frame frame) {
    Object[] entities = new Object[arguments.length];
    for (int i = 0; i < entities.length; i++) {
      Object entity = frame.slots[arguments[i]];
      if (entity == null) {
        return null;
      }
      entities[i] = entity;
    }
    return new Arguments(call, entities);
  }

  void store(Frame frame, List<?> given) {
    boolean fits = given.size() == results.length;
    for (int i = 0; fits && i < results.length; i++) {
      Object entity = given.get(i);
      fits = fits(entity, EntityKind.of(call.resultAt(i)));
      frame.slots[results[i]] =
          fits && entity instanceof List<?> range ? List.copyOf(range) : entity;
    }
    if (!fits) {
      throw MlirException.at(
          call.location(),
          "%s should give %s, but gave %s",
          call.attribute("name"),
          call.resultTypes(),
          given);
    }
  }

  /** Leaves no results, as after a constraint that did not hold. */
  void clear(Frame frame) {
    for (int result : results) {
      frame.slots[result] = null;
    }
  }

  private static boolean fits(@Nullable Object entity, EntityKind kind) {
    return switch (kind) {
      case OPERATION -> entity instanceof Operation;
      case VALUE -> entity instanceof Value;
      case TYPE -> entity instanceof Type;
      case ATTRIBUTE -> entity instanceof Attribute;
      default ->
          entity instanceof List<?> range
              && range.stream().allMatch(member -> fits(member, kind.element()));
    };
  }
}
