package org.mlir4j.linalg.bufferization.oneshot;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.MemRefType;

/**
 * The globals that hold constant tensors. They are named after all functions are converted, so that
 * threads do not decide the names.
 */
final class Constants {
  private final long alignment;
  private final SymbolTables tables = new SymbolTables();
  private final Map<Operation, Map<Contents, GlobalOp>> byScope = new HashMap<>();

  /** An op that is waiting for the name of a global with these elements. */
  record Request(Operation user, Attribute elements) {}

  private record Contents(Attribute elements, Type type) {}

  Constants(long alignment) {
    this.alignment = alignment;
  }

  void define(Request request) {
    Operation user = request.user();
    Operation scope = requireNonNull(SymbolTable.nearestScope(user));
    GlobalOp global =
        byScope
            .computeIfAbsent(scope, this::existing)
            .computeIfAbsent(
                new Contents(request.elements(), user.resultAt(0).type()),
                contents -> create(scope, user, contents));
    user.setAttribute("name", SymbolRefAttr.get(user.context(), global.name()));
  }

  private Map<Contents, GlobalOp> existing(Operation scope) {
    Map<Contents, GlobalOp> found = new HashMap<>();
    for (Operation op : scope.regionAt(0).entry()) {
      if (op instanceof GlobalOp global
          && global.constant()
          && Objects.requireNonNullElse(global.alignment(), 0L) == alignment) {
        Attribute elements = global.initialValue();
        if (elements != null) {
          found.putIfAbsent(new Contents(elements, global.type()), global);
        }
      }
    }
    return found;
  }

  private GlobalOp create(Operation scope, Operation user, Contents contents) {
    MemRefType type = (MemRefType) contents.type();
    String name =
        Arrays.stream(type.shape())
            .mapToObj(Long::toString)
            .collect(Collectors.joining("x", "__constant_", "x" + type.elementType()));
    GlobalOp global =
        MemRef.global(
            new Builder(scope.context()).locateAt(user),
            name,
            "private",
            type,
            contents.elements(),
            true,
            alignment == 0 ? null : alignment);
    tables.of(scope).insert(global);
    Operation first = requireNonNull(scope.regionAt(0).entry().firstOp());
    global.moveBefore(first);
    return global;
  }
}
