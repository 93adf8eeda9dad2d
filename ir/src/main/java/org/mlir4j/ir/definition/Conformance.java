package org.mlir4j.ir.definition;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpShape;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.memo.Repeats;

/**
 * The one verifier of everything that a definition states: counts, constraints, parents and traits.
 */
final class Conformance {
  private static final int FEWEST_OPS = 32;
  private static final int SHAPES = 512;

  private final OpDefinition definition;
  private final OpDeclaration declaration;
  private final ValueField[] operands;
  private final ValueField[] results;
  private final PropertyField[] properties;
  private final OpCheck[] checks;
  private final OpCheck[] shapeChecks;
  private final OpCheck[] lateChecks;
  private final boolean hasParents;

  /** The shapes that were found right, once enough ops were seen. A race only loses some. */
  private @Nullable Repeats<OpShape> right;

  private int seen;

  Conformance(OpDefinition definition, OpDeclaration declaration) {
    this.definition = definition;
    this.declaration = declaration;
    operands = definition.operands().toArray(new ValueField[0]);
    results = definition.results().toArray(new ValueField[0]);
    properties = definition.properties().toArray(new PropertyField[0]);
    checks = definition.attached(OpCheck.class).toArray(new OpCheck[0]);
    shapeChecks = definition.attached(OpCheck.OfShape.class).toArray(new OpCheck[0]);
    hasParents = !declaration.parents.isEmpty();
    lateChecks = definition.attached(OpCheck.AfterRegions.class).toArray(new OpCheck[0]);
  }

  void verify(Operation op) {
    Repeats<OpShape> known = right;
    if (known != null && OpShape.has(op)) {
      verifyShapeOnce(op, known);
    } else {
      verifyShape(op);
    }
    // Constants have too many shapes.
    if (known == null && !definition.isConstant() && ++seen >= FEWEST_OPS) {
      right = new Repeats<>(SHAPES);
    }
    if (op.regionCount() > 0) {
      verifyRegions(op);
    }
    if (hasParents) {
      verifyParent(op);
    }
    for (OpCheck check : checks) {
      check.check(op);
    }
  }

  private void verifyShapeOnce(Operation op, Repeats<OpShape> known) {
    int hash = OpShape.hash(op);
    OpShape shape = known.candidate(hash);
    if (shape == null || !shape.describes(op)) {
      verifyShape(op);
      if (known.missedAgain(hash) && !holdsElements(op)) {
        known.put(hash, new OpShape(op));
      }
    }
  }

  /** Those may be large, and must be collected with their ops. */
  private boolean holdsElements(Operation op) {
    for (int i = 0; i < properties.length; i++) {
      if (op.propertyAt(i) instanceof ElementsAttr) {
        return true;
      }
    }
    return false;
  }

  private void verifyShape(Operation op) {
    try {
      verifyProperties(op);
      definition.regionLayout().verify(op, op.regionCount(), "region");
      definition.successorLayout().verify(op, op.successorCount(), "successor");
      verifyOperands(op);
      verifyResults(op);
      definition.typeLinks().verify(op);
    } catch (MlirException e) {
      throw op.error("%s", e.diagnostic().message());
    }
    for (OpCheck check : shapeChecks) {
      check.check(op);
    }
  }

  void verifyProperties(Operation op) {
    for (int i = 0; i < properties.length; i++) {
      properties[i].verify(op.propertyAt(i));
    }
  }

  void verifyOperands(Operation op) {
    Layout layout = definition.operandLayout();
    int total = op.operandCount();
    layout.verify(op, total, "operand");
    int at = 0;
    for (int i = 0; i < operands.length; i++) {
      int length = layout.isFixed() ? 1 : layout.length(op, total, i);
      int groups = operands[i].groupSizesProperty();
      if (groups >= 0
          && !Layout.sumsTo((DenseArrayAttr) requireNonNull(op.propertyAt(groups)), length)) {
        throw MlirException.of("'%s' must divide %s operand(s)", properties[groups].name(), length);
      }
      for (int end = at + length; at < end; at++) {
        verifyType(operands[i], op.operandAt(at).type(), "operand");
      }
    }
  }

  private void verifyResults(Operation op) {
    Layout layout = definition.resultLayout();
    int total = op.resultCount();
    layout.verify(op, total, "result");
    int at = 0;
    for (int i = 0; i < results.length; i++) {
      for (int end = at + (layout.isFixed() ? 1 : layout.length(op, total, i)); at < end; at++) {
        verifyType(results[i], op.resultAt(at).type(), "result");
      }
    }
  }

  private static void verifyType(ValueField field, Type type, String noun) {
    if (!field.constraint().accepts(type)) {
      throw MlirException.of(
          "%s '%s' must be %s, not %s", noun, field.name(), field.constraint().description(), type);
    }
  }

  private void verifyRegions(Operation op) {
    for (int i = 0; i < declaration.regions.size(); i++) {
      RegionField field = declaration.regions.get(i);
      if (field.minBlocks() > 0 || field.maxBlocks() < Integer.MAX_VALUE) {
        Layout layout = definition.regionLayout();
        int start = layout.start(op, op.regionCount(), i);
        for (int at = start + layout.length(op, op.regionCount(), i) - 1; at >= start; at--) {
          int count = op.regionAt(at).blockCount();
          if (count < field.minBlocks() || count > field.maxBlocks()) {
            throw op.error("region '%s' cannot have %s blocks", field.field().name(), count);
          }
        }
      }
    }
  }

  private void verifyParent(Operation op) {
    Operation parent = op.parentOp();
    if (parent == null || !declaration.parents.contains(parent.opName())) {
      throw op.error(
          "it must stand directly inside '%s'", String.join("' or '", declaration.parents));
    }
  }

  void verifyAfterRegions(Operation op) {
    String expected = declaration.implicitTerminator;
    for (int i = 0; expected != null && i < op.regionCount(); i++) {
      Block block = op.regionAt(i).firstBlock();
      if (block != null && !block.terminator().opName().equals(expected)) {
        throw op.error(
            "its regions must end with '%s', not '%s'", expected, block.terminator().opName());
      }
    }
    for (OpCheck check : lateChecks) {
      check.check(op);
    }
  }
}
