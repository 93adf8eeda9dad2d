package org.mlir4j.pdl.pdll;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.pdll.syntax.Span;

/**
 * A constraint or a rewrite that has been checked.
 *
 * @param body null if it is native
 */
record Callee(
    String name,
    boolean isRewrite,
    List<Variable> parameters,
    List<Variable> results,
    Sort result,
    @Nullable Term body)
    implements Sort {
  List<Value> call(Emitter out, Span site, List<Value> arguments, boolean negated) {
    for (int i = 0; i < parameters.size(); i++) {
      parameters.get(i).define(out, List.of(arguments.get(i)));
    }
    List<Value> values;
    if (body != null) {
      values = out.emit(body);
    } else {
      List<Type> types =
          results.stream()
              .map(each -> ((Sort.Single) each.sort()).kind().type(site.context()))
              .toList();
      Operation call =
          isRewrite
              ? Pdl.applyNativeRewrite(out.at(site), types, name, arguments)
              : Pdl.applyNativeConstraint(out.at(site), types, name, arguments, negated);
      values = call.allResults();
    }
    for (int i = 0; i < results.size(); i++) {
      results.get(i).define(out, List.of(values.get(i)));
    }
    return values;
  }

  @Override
  public String toString() {
    return (isRewrite ? "Rewrite " : "Constraint ")
        + name
        + parameters.stream()
            .map(each -> each.sort().toString())
            .collect(Collectors.joining(", ", "(", ")"))
        + (result.equals(Product.EMPTY) ? "" : " -> " + result);
  }
}
