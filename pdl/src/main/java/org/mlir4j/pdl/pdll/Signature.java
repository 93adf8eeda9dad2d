package org.mlir4j.pdl.pdll;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ods.tablegen.Dag;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.schema.format.Field;

/** The operands and results that an op is defined with. */
record Signature(Location place, List<Part> operands, List<Part> results) {
  record Part(String name, Field.Arity arity) {
    boolean isRange() {
      return arity == Field.Arity.MANY || arity == Field.Arity.GROUPS;
    }
  }

  static Signature of(Def op) {
    return new Signature(op.location(), parts(op.dag("arguments")), parts(op.dag("results")));
  }

  /** The results of an op that the context knows have names without any TableGen. */
  static List<Part> registeredResults(Context context, @Nullable String opName) {
    return opName == null
        ? List.of()
        : context.catalog().op(opName).results().stream()
            .map(result -> new Part(result.name(), result.field().arity()))
            .toList();
  }

  private static List<Part> parts(Dag members) {
    List<Part> parts = new ArrayList<>();
    for (Dag.Argument member : members.arguments()) {
      if (member.value() instanceof Def given) {
        Def type = given.isA("OpVariable") ? given.def("constraint") : given;
        if (type.isA("TypeConstraint")) {
          parts.add(
              new Part(
                  Objects.requireNonNullElse(member.name(), ""),
                  type.isA("Variadic")
                      ? Field.Arity.MANY
                      : type.isA("Optional") ? Field.Arity.OPTIONAL : Field.Arity.ONE));
        }
      }
    }
    return parts;
  }
}
