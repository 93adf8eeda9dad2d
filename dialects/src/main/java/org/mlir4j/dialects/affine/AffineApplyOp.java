package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The one result of an affine map. */
@Op("affine.apply")
public abstract class AffineApplyOp extends AffineMapOp implements Pure {
  @Override
  @Property
  public abstract AffineMap map();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange mapOperands();

  @Result(Is.Index.class)
  public abstract Value result();

  @Parse
  static void parse(OpParser in, OpState state) {
    AffineMapAttr attribute = MapSyntax.attribute(in, AffineMapAttr.class, "an affine map");
    AffineMap map = attribute.value();
    state
        .setAttribute("map", attribute)
        .addOperands(MapSyntax.inputs(in, map.dimCount(), map.symbolCount()))
        .addResult(in.context().index());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    MapSyntax.printApplied(out, this);
  }

  @Override
  protected void verifySelf() {
    MapSyntax.verifyInputCount(this, map().inputCount(), operandCount());
    if (map().resultCount() != 1) {
      throw error("its map must have one result, not %s", map().resultCount());
    }
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    for (int i = map().dimCount(); i < operandCount(); i++) {
      if (!Roles.isTopLevel(operandAt(i))
          && findings.get(Roles.class, Roles::new).of(operandAt(i), this) == Role.DIMENSION) {
        throw error("operand %s is a dimension, and cannot be used as a symbol", i);
      }
    }
  }

  /** apply (d0) → d0, and the map's value on constants */
  @Fold
  @Nullable FoldResult evaluate() {
    return evaluate(context(), valueMap());
  }

  /** The operand or the constant that a map's one result is. Dividing by zero gives poison. */
  static @Nullable FoldResult evaluate(Context context, AffineValueMap applied) {
    Value operand = applied.valueOf(applied.map().result(0));
    if (operand != null) {
      return operand;
    }
    AffineMap folded = applied.foldConstants();
    if (folded.isSingleConstant()) {
      return IntegerAttr.get(context.index(), folded.singleConstant());
    }
    return dividesByZero(applied) ? Ub.poisonAttr(context) : null;
  }

  private static boolean dividesByZero(AffineValueMap applied) {
    for (int i = 0; i < applied.operands().size(); i++) {
      if (applied.operands().get(i).constant() == null) {
        return false;
      }
    }
    List<AffineExpr.Binary> divisions = new ArrayList<>();
    applied
        .map()
        .result(0)
        .walk(part -> {
          if (part instanceof AffineExpr.Binary binary
              && binary.kind() != AffineExpr.Kind.ADD
              && binary.kind() != AffineExpr.Kind.MUL) {
            divisions.add(binary);
          }
        });
    return divisions.stream()
        .anyMatch(division ->
            applied.withResults(List.of(division.rhs())).foldConstants().result(0)
                    instanceof AffineExpr.Constant divisor
                && (divisor.value() == 0
                    || (divisor.value() < 0 && division.kind() == AffineExpr.Kind.MOD)));
  }

  /** apply f(apply g(x)) → apply (f ∘ g)(x) */
  @Canonicalize
  boolean compose(Rewriter rewriter) {
    return simplifyMap(rewriter);
  }
}
