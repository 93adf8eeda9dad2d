package org.mlir4j.linalg;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;

/** The rules that every {@link StructuredOp} obeys. */
final class StructureChecks {
  private StructureChecks() {}

  static void verifyOperands(StructuredOp op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i).type() instanceof ShapedType shaped && !shaped.hasRank()) {
        throw op.error("operand %s must have a rank, unlike %s", i, shaped);
      }
    }
    OperandRange inits = op.inits();
    for (int i = 0; i < inits.size(); i++) {
      if (StructuredOp.isScalar(inits.get(i).type())) {
        throw op.error("an output must be a tensor or a memref, not %s", inits.get(i).type());
      }
    }
    if (op.operandCount() > 0 && !op.hasTensorSemantics() && !op.hasBufferSemantics()) {
      throw op.error("it must work on tensors alone or on memrefs alone");
    }
  }

  /** Throws unless each init that is a tensor has a result of its type. */
  static void verifyInits(Operation op, List<Value> inits) {
    List<Type> tensors = Linalg.tensorTypesOf(inits);
    if (!tensors.equals(op.resultTypes())) {
      throw op.error(
          "its results must have the types of its output tensors, %s, not %s",
          tensors, op.resultTypes());
    }
  }

  static void verifyLoops(StructuredOp op) {
    List<AffineMap> maps = op.indexingMaps();
    if (maps.size() != op.operandCount()) {
      throw op.error(
          "it has %s operand(s), but %s indexing map(s)", op.operandCount(), maps.size());
    }
    int loops = op.loopCount();
    for (int i = 0; i < maps.size(); i++) {
      AffineMap map = maps.get(i);
      if (map.symbolCount() > 0 || map.dimCount() != loops) {
        throw op.error(
            "indexing map %s must have no symbols and a dimension for each of the %s loop(s), unlike %s",
            i, loops, map);
      }
      Type type = op.operandAt(i).type();
      if (map.resultCount() != StructuredOp.rankOf(type)) {
        throw op.error(
            "operand %s is %s, but its indexing map %s has %s result(s)",
            i, type, map, map.resultCount());
      }
    }
    long[] ranges = op.staticLoopRanges(maps, loops);
    for (long range : ranges) {
      // As upstream has it, an op with such a loop is valid whatever its other sizes are.
      if (range == ShapedType.DYNAMIC) {
        return;
      }
    }
    String conflict = LoopSizes.conflict(maps, op.operandTypes(), ranges);
    if (conflict != null) {
      throw op.error("%s", conflict);
    }
  }

  static void verifyArguments(StructuredOp op) {
    Block body = op.body();
    if (body.argumentCount() != op.operandCount()) {
      throw op.error(
          "its body must have an argument for each of the %s operand(s), but has %s",
          op.operandCount(), body.argumentCount());
    }
    for (int i = 0; i < body.argumentCount(); i++) {
      Type element = StructuredOp.elementOf(op.operandAt(i).type());
      if (body.argument(i).type() != element) {
        throw op.error(
            "argument %s of its body must be %s, not %s", i, element, body.argument(i).type());
      }
    }
  }

  static void verifyBody(StructuredOp op) {
    verifyArguments(op);
    if (!(op.body().lastOp() instanceof YieldOp)) {
      throw op.error("its body must end with 'linalg.yield'");
    }
  }

  /** Throws unless the numbers are different dimensions of something of this rank. */
  static void verifyDimensions(Operation op, String what, long[] dimensions, int rank) {
    BitSet seen = new BitSet();
    for (long dimension : dimensions) {
      if (dimension < 0 || dimension >= rank || seen.get((int) dimension)) {
        throw op.error(
            "'%s' must hold different numbers from 0 to %s, unlike %s",
            what, rank - 1, Arrays.toString(dimensions));
      }
      seen.set((int) dimension);
    }
  }

  /** Throws unless a type has exactly the sizes that a map picks from another's. */
  static void verifyProjection(Operation op, Value whole, AffineMap map, Value part) {
    ShapedType from = (ShapedType) whole.type();
    ShapedType to = (ShapedType) part.type();
    boolean fits = to.rank() == map.resultCount();
    for (int i = 0; fits && i < to.rank(); i++) {
      fits = to.size(i) == from.size(map.dimPosition(i));
    }
    if (!fits) {
      throw op.error("%s does not have the sizes that %s picks from %s", to, map, from);
    }
  }
}
