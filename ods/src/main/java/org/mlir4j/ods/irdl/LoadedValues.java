package org.mlir4j.ods.irdl;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.definition.Layout;

/** The check of a loaded op's operands, or of its results. */
final class LoadedValues {
  private final String kind;
  private final String sizesName;
  private final List<String> names;
  private final List<Variable> constraints;
  private final List<Variadicity> variadicities;
  private final int singles;

  LoadedValues(String kind, Members.@Nullable ValueList list, Variables variables) {
    this.kind = kind;
    sizesName = kind + "SegmentSizes";
    names = list == null ? List.of() : list.names();
    constraints = list == null ? List.of() : variables.usedBy(list);
    variadicities = list == null ? List.of() : list.variadicity().value();
    singles = Collections.frequency(variadicities, Variadicity.SINGLE);
  }

  void check(Operation op, List<Value> values, Bindings bindings) {
    int flexible = names.size() - singles;
    if (flexible == 0 ? values.size() != singles : values.size() < singles) {
      throw MlirException.of(
          "it needs %s%s %s(s), but has %s",
          flexible == 0 ? "" : "at least ", singles, kind, values.size());
    }
    DenseArrayAttr sizes = flexible > 1 ? sizes(op, values.size()) : null;
    int at = 0;
    for (int i = 0; i < names.size(); i++) {
      Variadicity variadicity = variadicities.get(i);
      long length =
          sizes != null
              ? sizes.get(i)
              : variadicity == Variadicity.SINGLE ? 1 : values.size() - singles;
      if (length != 1
          && variadicity != Variadicity.VARIADIC
          && (length != 0 || variadicity == Variadicity.SINGLE)) {
        throw MlirException.of("'%s' cannot hold %s %ss", names.get(i), length, kind);
      }
      for (long end = at + length; at < end; at++) {
        bindings.require(constraints.get(i), values.get(at).type(), kind, names.get(i));
      }
    }
  }

  private DenseArrayAttr sizes(Operation op, int total) {
    if (op.attribute(sizesName) instanceof DenseArrayAttr sizes
        && sizes.elementType().isSignlessInteger(32)
        && sizes.size() == names.size()
        && Layout.sumsTo(sizes, total)) {
      return sizes;
    }
    throw MlirException.of(
        "it needs '%s', an array<i32> that divides its %s %s(s) among %s fields",
        sizesName, total, kind, names.size());
  }
}
