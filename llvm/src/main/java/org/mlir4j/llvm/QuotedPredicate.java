package org.mlir4j.llvm;

import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/** The predicate of a comparison, in quotes. */
final class QuotedPredicate implements Directive {
  @Override
  public void parse(OpParser in, Parsed arguments) {
    if (!in.at('"')) {
      throw in.expected("a predicate in quotes");
    }
    arguments.setAttribute(0, arguments.state().definition().propertyAt(0).kind().parse(in));
  }

  @Override
  public void print(OpPrinter out, Printed arguments) {
    out.print('"')
        .print(
            arguments.op() instanceof ICmpOp integers
                ? integers.predicate().keyword()
                : ((FCmpOp) arguments.op()).predicate().keyword())
        .print('"');
  }
}
