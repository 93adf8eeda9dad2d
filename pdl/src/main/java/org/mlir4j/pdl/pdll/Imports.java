package org.mlir4j.pdl.pdll;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.ods.tablegen.Records;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.pdll.syntax.Span;

/** What the included TableGen files define: ops, and constraints on attributes, types and ops. */
final class Imports {
  private static final Map<String, EntityKind> CONSTRAINTS =
      Map.of(
          "Attr",
          EntityKind.ATTRIBUTE,
          "Type",
          EntityKind.TYPE,
          "OpInterface",
          EntityKind.OPERATION);

  private final Map<String, Def> ops = new HashMap<>();

  void add(Records records, Span include, Scope scope) {
    for (Def def : records.all()) {
      if (def.isA("Op")) {
        String dialect = def.def("opDialect").string("name");
        ops.putIfAbsent((dialect.isEmpty() ? "" : dialect + ".") + def.string("opName"), def);
      } else if (!def.isAnonymous() && !def.isA("DeclareInterfaceMethods")) {
        CONSTRAINTS.forEach((className, kind) -> {
          if (def.isA(className)) {
            scope.offer(
                new Callee(
                    def.name(),
                    false,
                    List.of(new Variable(include, Sort.of(kind), List.of())),
                    List.of(),
                    Sort.Product.EMPTY,
                    null),
                def.location());
          }
        });
      }
    }
  }

  @Nullable Signature signature(@Nullable String opName) {
    Def op = ops.get(opName);
    return op == null ? null : Signature.of(op);
  }
}
