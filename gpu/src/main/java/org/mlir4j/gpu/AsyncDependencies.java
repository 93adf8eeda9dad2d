package org.mlir4j.gpu;

import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/** {@code async [%a, %b]}, of which each half is optional. */
final class AsyncDependencies implements Directive {
  static final String FORMAT = "custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) ";

  @Override
  public void parse(OpParser in, Parsed arguments) {
    arguments.setTypes(0, acceptAsync(in) ? List.of(AsyncTokenType.get(in.context())) : List.of());
    arguments.setOperands(1, in.at('[') ? in.operands('[', ']') : List.of());
  }

  @Override
  public void print(OpPrinter out, Printed arguments) {
    boolean async = !arguments.values(0).isEmpty();
    out.print(async ? "async" : "");
    if (!arguments.values(1).isEmpty()) {
      out.print(async ? " [" : "[").printValues(arguments.values(1)).print(']');
    }
  }

  /** Takes the keyword if it is next. A token without a name could never be waited for. */
  static boolean acceptAsync(OpParser in) {
    boolean async = in.accept("async");
    if (async && !in.hasResultNames()) {
      throw MlirException.of("an op that is 'async' needs a name for its token");
    }
    return async;
  }
}
