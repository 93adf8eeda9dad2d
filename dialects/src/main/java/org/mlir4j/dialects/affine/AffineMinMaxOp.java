package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineFlattener;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.FlatAffineExpr;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The least or the greatest result of an affine map. */
public abstract class AffineMinMaxOp extends AffineMapOp implements Pure {
  @Override
  @Property
  public abstract AffineMap map();

  @Override
  @Operand(value = Is.Index.class, name = "operands")
  public abstract OperandRange mapOperands();

  @Result(Is.Index.class)
  public abstract Value result();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setAttribute("map", MapSyntax.attribute(in, AffineMapAttr.class, "an affine map"));
    List<ValueName> names = in.operands('(', ')');
    if (in.at('[')) {
      names.addAll(in.operands('[', ']'));
    }
    state.addOperands(in.resolve(names, in.context().index())).addResult(in.context().index());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    MapSyntax.printApplied(out, this);
  }

  @Override
  protected void verifySelf() {
    MapSyntax.verifyInputCount(this, map().inputCount(), operandCount());
    if (map().resultCount() == 0) {
      throw error("its map needs at least one result");
    }
  }

  /** The greatest or the least result, if all are constants. */
  static @Nullable Long extreme(AffineMap map, boolean isMax) {
    long extreme = isMax ? Long.MIN_VALUE : Long.MAX_VALUE;
    for (int i = 0; i < map.resultCount(); i++) {
      if (!(map.result(i) instanceof AffineExpr.Constant constant)) {
        return null;
      }
      extreme = isMax ? Math.max(extreme, constant.value()) : Math.min(extreme, constant.value());
    }
    return extreme;
  }

  /** min(2, 3) → 2, and min(s0) → s0 */
  @Fold
  @Nullable FoldResult evaluate() {
    AffineMap folded = valueMap().foldConstants();
    if (folded.equals(AffineMap.symbolIdentity())) {
      return operandAt(0);
    }
    Long extreme = extreme(folded, this instanceof AffineMaxOp);
    return extreme == null ? null : IntegerAttr.get(context().index(), extreme);
  }

  /** min(x, c + 1) → min(x, 3), where c is the constant 2 */
  @Fold
  boolean evaluateSome() {
    AffineMap folded = valueMap().foldConstants();
    if (folded.equals(map())) {
      return false;
    }
    setAttribute("map", AffineMapAttr.get(context(), folded));
    return true;
  }

  /** min(e) → apply e */
  @Canonicalize
  @Nullable Value applyOnlyResult(Rewriter rewriter) {
    return map().resultCount() == 1
            && valueMap().canonical().symbols().stream()
                .noneMatch(symbol -> Roles.of(symbol) == Role.DIMENSION)
        ? Affine.apply(rewriter, map(), mapOperands())
        : null;
  }

  /** min(e, e) → min(e) */
  @Canonicalize
  boolean dropDuplicates(Rewriter rewriter) {
    AffineMap distinct = map().withoutDuplicateResults();
    return !distinct.equals(map())
        && replaceMap(rewriter, new AffineValueMap(distinct, mapOperands()));
  }

  /** min(a, min(b, c)) → min(a, b, c) */
  @Canonicalize
  boolean mergeNested(Rewriter rewriter) {
    AffineValueMap outer = valueMap();
    List<AffineExpr> results = new ArrayList<>();
    List<AffineValueMap> nested = new ArrayList<>();
    for (AffineExpr result : map().results()) {
      Value value = outer.valueOf(result);
      if (value != null
          && value.definingOp() instanceof AffineMinMaxOp inner
          && inner.definition() == definition()
          && inner != this) {
        nested.add(inner.valueMap());
      } else {
        results.add(result);
      }
    }
    if (nested.isEmpty()) {
      return false;
    }
    List<Value> dims = new ArrayList<>(outer.dims());
    List<Value> symbols = new ArrayList<>(outer.symbols());
    for (AffineValueMap inner : nested) {
      results.addAll(inner.map().shiftDims(dims.size()).shiftSymbols(symbols.size()).results());
      dims.addAll(inner.dims());
      symbols.addAll(inner.symbols());
    }
    AffineMap merged = AffineMap.of(dims.size(), symbols.size(), results);
    dims.addAll(symbols);
    return replaceMap(rewriter, new AffineValueMap(merged, dims));
  }

  /** min f(apply g(x)) → min (f ∘ g)(x) */
  @Canonicalize
  boolean compose(Rewriter rewriter) {
    return simplifyMap(rewriter);
  }

  /** min(d0, 4) → min(4, d0): linear results stand in the order of their coefficients */
  @Canonicalize
  boolean sortResults(Rewriter rewriter) {
    AffineFlattener space = new AffineFlattener(map().dimCount(), map().symbolCount());
    Map<AffineExpr, long[]> rows = new HashMap<>();
    for (AffineExpr result : map().results()) {
      FlatAffineExpr flat = space.flatten(result);
      if (flat == null || !space.locals().isEmpty()) {
        return false;
      }
      rows.put(result, flat.toRow());
    }
    List<AffineExpr> sorted = new ArrayList<>(map().results());
    sorted.sort(Comparator.comparing(rows::get, Arrays::compare));
    return !sorted.equals(map().results()) && replaceMap(rewriter, valueMap().withResults(sorted));
  }
}
