package org.mlir4j.pdl.pdll;

import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.pdll.syntax.Span;

/** A variable, an argument or a result, with the constraints that its values must meet. */
record Variable(Span span, Sort sort, List<Callee> constraints) {
  Term reference(Span use) {
    return new Term(use, sort, out -> out.valuesOf(this));
  }

  void define(Emitter out, List<Value> values) {
    out.bind(this, values);
    for (Callee constraint : constraints) {
      out.emit(new Term(span, Sort.Product.EMPTY, _ -> constraint.call(out, span, values, false)));
    }
  }
}
