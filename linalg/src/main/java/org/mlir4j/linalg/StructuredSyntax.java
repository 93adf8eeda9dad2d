package org.mlir4j.linalg;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** The pieces of syntax that structured ops share. */
final class StructuredSyntax {
  private StructuredSyntax() {}

  /** The operands of an op that is being read. */
  record Operands(List<Value> inputs, List<Value> inits) {}

  /** {@code <{properties}> {attributes} ins(...) outs(...)}, each of them optional */
  static Operands parseOperands(OpParser in, OpState state) {
    if (in.accept('<')) {
      in.attributes(state);
      in.expect('>');
    }
    in.attributes(state);
    Operands operands = new Operands(parseGroup(in, "ins"), parseGroup(in, "outs"));
    state.addOperands(operands.inputs).addOperands(operands.inits);
    return operands;
  }

  private static List<Value> parseGroup(OpParser in, String keyword) {
    if (!in.accept(keyword)) {
      return List.of();
    }
    in.expect('(');
    List<ValueName> names = in.operands();
    in.expect(':');
    List<Value> values = in.resolve(names, in.types());
    in.expect(')');
    return values;
  }

  static void printOperands(OpPrinter out, StructuredOp op) {
    printGroup(out, " ins(", op.inputs());
    printGroup(out, " outs(", op.inits());
  }

  private static void printGroup(OpPrinter out, String opening, List<Value> values) {
    if (!values.isEmpty()) {
      out.print(opening).printValues(values).print(" : ").printTypesOf(values).print(')');
    }
  }

  static void printResults(OpPrinter out, StructuredOp op) {
    if (op.resultCount() > 0) {
      out.printArrowTypes(op.resultTypes());
    }
  }

  /**
   * {@code ins(...) outs(...) name = [1, 2] {attributes}}, where the results follow from the inits
   */
  static Operands parseWithList(OpParser in, OpState state, @Nullable String list) {
    Operands operands = parseOperands(in, state);
    state.addResults(Linalg.tensorTypesOf(operands.inits));
    if (list != null) {
      in.expect(list);
      in.expect('=');
      state.setProperty(
          list, in.delimited('[', in::integer, ']').stream().mapToLong(Long::longValue).toArray());
    }
    in.attributes(state);
    return operands;
  }

  static void printWithList(OpPrinter out, StructuredOp op, String list, long[] numbers) {
    printOperands(out, op);
    out.print(' ').print(list).print(" = [").printSeparated(numbers).print("] ");
    out.printAttributes(op, list);
  }

  /** {@code indexing_maps = [...]}, if that is next */
  static void parseMaps(OpParser in, OpState state) {
    if (in.accept("indexing_maps")) {
      in.expect('=');
      int start = in.offset();
      Attribute maps = in.attribute();
      if (!(maps instanceof ArrayAttr list)
          || !list.elements().stream().allMatch(AffineMapAttr.class::isInstance)) {
        throw in.errorAt(start, "expected a list of affine maps, not %s", maps);
      }
      state.setAttribute("indexing_maps", maps);
    }
  }

  static void printMaps(OpPrinter out, StructuredOp op) {
    out.print(" indexing_maps = ").print(requireNonNull(op.attribute("indexing_maps")));
  }
}
