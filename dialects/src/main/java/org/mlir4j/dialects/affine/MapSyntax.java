package org.mlir4j.dialects.affine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.text.AffineApplication;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** The parts of syntax that affine ops share. */
final class MapSyntax {
  private MapSyntax() {}

  /** Takes an attribute of a class. */
  static <A extends Attribute> A attribute(OpParser in, Class<A> kind, String what) {
    int start = in.offset();
    Attribute attribute = in.attribute();
    if (!kind.isInstance(attribute)) {
      throw in.errorAt(start, "expected %s, not %s", what, attribute);
    }
    return kind.cast(attribute);
  }

  /** Takes {@code (dims)[symbols]}, where the second list is optional. */
  static List<Value> inputs(OpParser in, int dimCount, int symbolCount) {
    List<ValueName> dims = in.operands('(', ')');
    List<ValueName> symbols = in.at('[') ? in.operands('[', ']') : List.of();
    if (dims.size() != dimCount || symbols.size() != symbolCount) {
      throw MlirException.of(
          "expected %s dimension(s) and %s symbol(s), not %s and %s",
          dimCount, symbolCount, dims.size(), symbols.size());
    }
    dims.addAll(symbols);
    return in.resolve(dims, in.context().index());
  }

  static void printInputs(OpPrinter out, List<Value> operands, int dimCount) {
    out.print('(').printValues(operands.subList(0, dimCount)).print(')');
    if (operands.size() > dimCount) {
      out.print('[').printValues(operands.subList(dimCount, operands.size())).print(']');
    }
  }

  /** Writes an op that is only a map and its inputs. */
  static void printApplied(OpPrinter out, AffineMapOp op) {
    printInputs(
        out.print(' ').print(requireNonNull(op.attribute("map"))),
        op.mapOperands(),
        op.map().dimCount());
    out.printAttributes(op, "map");
  }

  /** Writes {@code %memref[subscripts]}. */
  static OpPrinter printAccess(OpPrinter out, Value memref, AffineMap map, List<Value> operands) {
    return out.print(memref).print('[').printAffineMap(map, operands).print(']');
  }

  static void verifyInputCount(Operation op, int inputCount, int operandCount) {
    if (inputCount != operandCount) {
      throw op.error(
          "its map or set takes %s dimension(s) and symbol(s), but is given %s",
          inputCount, operandCount);
    }
  }

  /** {@code %memref[subscripts]}, read before the memref's type is known. */
  record Access(ValueName memref, AffineApplication subscripts) {
    static Access parse(OpParser in) {
      return new Access(in.operand(), in.affineMap('[', ']'));
    }

    /** Gives the op the memref, the map's operands, and the map under a name. */
    void addTo(OpParser in, OpState state, Type type, String mapName) {
      state.addOperand(in.resolve(memref, type));
      state.addOperands(in.resolve(subscripts.operands(), in.context().index()));
      state.setAttribute(mapName, AffineMapAttr.get(in.context(), subscripts.map()));
    }
  }
}
