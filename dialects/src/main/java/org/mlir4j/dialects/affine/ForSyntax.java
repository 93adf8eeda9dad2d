package org.mlir4j.dialects.affine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.Assignments;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/** {@code affine.for %i = max #lower(%a) to %n step 2 iter_args(%x = %start) -> (f32) {...}} */
final class ForSyntax {
  private ForSyntax() {}

  static void parse(OpParser in, OpState state) {
    Type index = in.context().index();
    Argument counter = in.argument(index);
    in.expect('=');
    parseBound(in, state, "lowerBoundMap", "max");
    in.expect("to");
    parseBound(in, state, "upperBoundMap", "min");
    long step = in.accept("step") ? in.integer() : 1;
    if (step < 0) {
      throw MlirException.of("the step cannot be negative, as %s is", step);
    }
    state.setAttribute("step", IntegerAttr.get(index, step));
    Assignments carried = in.accept("iter_args") ? Assignments.parse(in) : Assignments.NONE;
    List<Type> types = carried == Assignments.NONE ? List.of() : in.arrowTypes();
    state.addOperands(in.resolve(carried.operands(), types)).addResults(types);
    state.addRegion(in.ensureTerminator(in.region(carried.typed(List.of(counter), types)), state));
    in.attributes(state);
  }

  private static void parseBound(OpParser in, OpState state, String name, String keyword) {
    boolean hasKeyword = in.accept(keyword);
    if (in.atOperand() || in.atInteger()) {
      boolean isValue = in.atOperand();
      state.addOperands(
          isValue ? List.of(in.resolve(in.operand(), in.context().index())) : List.of());
      state.setProperty(
          name, isValue ? AffineMap.symbolIdentity() : AffineMap.constant(in.integer()));
      return;
    }
    AffineMapAttr bound =
        MapSyntax.attribute(in, AffineMapAttr.class, "a value, an integer or an affine map");
    AffineMap map = bound.value();
    state
        .setAttribute(name, bound)
        .addOperands(MapSyntax.inputs(in, map.dimCount(), map.symbolCount()));
    if (map.resultCount() > 1 && !hasKeyword) {
      throw MlirException.of("a bound with several results needs '%s' before it", keyword);
    }
  }

  static void print(OpPrinter out, AffineForOp loop) {
    out.print(' ').print(loop.inductionVariable()).printLocationOf(loop.inductionVariable());
    printBound(
        out.print(" = "), loop.attribute("lowerBoundMap"), loop.lowerBoundOperands(), "max ");
    printBound(
        out.print(" to "), loop.attribute("upperBoundMap"), loop.upperBoundOperands(), "min ");
    if (loop.step() != 1) {
      out.print(" step ").print(loop.step());
    }
    boolean carries = loop.resultCount() > 0;
    if (carries) {
      Assignments.printResults(
          Assignments.print(out, " iter_args", loop.iterArgs(), loop.inits()), loop);
    }
    out.print(' ')
        .printRegion(loop.region(), false, carries)
        .printAttributes(loop, "lowerBoundMap", "upperBoundMap", "step", "operandSegmentSizes");
  }

  private static void printBound(
      OpPrinter out, @Nullable Attribute bound, List<Value> operands, String keyword) {
    AffineMap map = ((AffineMapAttr) requireNonNull(bound)).value();
    if (operands.isEmpty() && map.isSingleConstant()) {
      out.print(map.singleConstant());
    } else if (map.equals(AffineMap.symbolIdentity())) {
      out.print(operands.getFirst());
    } else {
      MapSyntax.printInputs(
          out.print(map.resultCount() == 1 ? "" : keyword).print(bound), operands, map.dimCount());
    }
  }
}
