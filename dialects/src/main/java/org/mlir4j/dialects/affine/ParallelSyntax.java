package org.mlir4j.dialects.affine;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.AffineApplication;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/**
 * {@code affine.parallel (%i, %j) = (0, max(0, %a)) to (8, 8) step (1, 2) reduce ("addf") -> (f32)
 * {...}}
 */
final class ParallelSyntax {
  private ParallelSyntax() {}

  static String keyword(AtomicRMWKind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  static void parse(OpParser in, OpState state) {
    List<Argument> variables = in.delimited('(', () -> in.argument(in.context().index()), ')');
    in.expect('=');
    AffineParallelOp.addBounds(
        state, "lowerBounds", in.delimited('(', () -> bound(in, "max"), ')'));
    in.expect("to");
    AffineParallelOp.addBounds(
        state, "upperBounds", in.delimited('(', () -> bound(in, "min"), ')'));
    state.setProperty(
        "steps",
        in.accept("step")
            ? in.delimited('(', () -> step(in), ')')
            : Collections.nCopies(variables.size(), 1L));
    state.setProperty(
        "reductions",
        in.accept("reduce") ? in.delimited('(', () -> reduction(in), ')') : List.of());
    state.addResults(in.arrowTypes()).addRegion(in.ensureTerminator(in.region(variables), state));
    in.attributes(state);
  }

  private static AffineValueMap bound(OpParser in, String keyword) {
    AffineApplication bound = in.accept(keyword) ? in.affineMap('(', ')') : in.affineExpression();
    return new AffineValueMap(bound.map(), in.resolve(bound.operands(), in.context().index()));
  }

  private static long step(OpParser in) {
    AffineMap step = in.affineExpression().map();
    if (!step.isSingleConstant()) {
      throw MlirException.of("each step must be a constant");
    }
    return step.singleConstant();
  }

  private static AtomicRMWKind reduction(OpParser in) {
    int start = in.offset();
    String name = in.stringAttribute().value();
    return Arrays.stream(AtomicRMWKind.values())
        .filter(kind -> keyword(kind).equals(name))
        .findAny()
        .orElseThrow(() -> in.errorAt(start, "there is no reduction \"%s\"", name));
  }

  static void print(OpPrinter out, AffineParallelOp loop) {
    out.print(" (").printValues(loop.body().arguments());
    printBounds(out.print(") = ("), loop.lowerBounds(), "max(");
    printBounds(out.print(") to ("), loop.upperBounds(), "min(");
    out.print(')');
    List<Long> steps = loop.steps();
    if (Collections.frequency(steps, 1L) < steps.size()) {
      out.print(" step (").printSeparated(steps, step -> out.print(step.longValue())).print(')');
    }
    if (loop.resultCount() > 0) {
      out.print(" reduce (")
          .printSeparated(
              loop.reductions(), kind -> out.print('"').print(keyword(kind)).print('"'));
      out.print(") -> (").printTypesOf(loop.results()).print(')');
    }
    out.print(' ')
        .printRegion(loop.region(), false, loop.resultCount() > 0)
        .printAttributes(
            loop,
            "reductions",
            "lowerBoundsMap",
            "lowerBoundsGroups",
            "upperBoundsMap",
            "upperBoundsGroups",
            "steps");
  }

  private static void printBounds(OpPrinter out, List<AffineValueMap> bounds, String opening) {
    out.printSeparated(
        bounds,
        bound -> {
          boolean several = bound.map().resultCount() > 1;
          out.print(several ? opening : "")
              .printAffineMap(bound.map(), bound.operands())
              .print(several ? ")" : "");
        });
  }
}
