package org.mlir4j.dialects.affine;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Reads an element of a memref. */
@Op("affine.load")
public abstract class AffineLoadOp extends AffineAccessOp {
  @Override
  @Operand(value = MemRefType.class, effects = Effect.READ)
  public abstract Value memref();

  @Override
  @Property
  public abstract AffineMap map();

  @Override
  @Operand(value = Is.Index.class, name = "indices")
  public abstract OperandRange mapOperands();

  @Result
  @TypeOf(value = "memref", by = By.ElementType.class)
  public abstract Value result();

  @Parse
  static void parse(OpParser in, OpState state) {
    MapSyntax.Access access = MapSyntax.Access.parse(in);
    in.attributes(state);
    in.expect(':');
    MemRefType type = in.type(MemRefType.class);
    access.addTo(in, state, type, "map");
    state.addResult(type.elementType());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printAccess(out);
  }

  @Override
  protected void verifySelf() {
    verifyAccess(result().type());
  }

  /** load(cast(m)) → load(m) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(0));
  }

  /** load(get_global g)[c] → g[c], where g is a constant */
  @Fold
  @Nullable Attribute readConstant() {
    if (!(memref().definingOp() instanceof GetGlobalOp reference
        && constantOf(reference) instanceof DenseElementsAttr dense)) {
      return null;
    }
    if (dense.isSplat()) {
      return dense.elementAt(0);
    }
    long position = 0;
    for (int i = 0; i < map().resultCount(); i++) {
      long size = dense.type().size(i);
      if (!(map().result(i) instanceof AffineExpr.Constant index)
          || index.value() < 0
          || index.value() >= size) {
        return null;
      }
      position = position * size + index.value();
    }
    return dense.elementAt(position);
  }

  private static @Nullable Attribute constantOf(GetGlobalOp reference) {
    return SymbolTable.lookUpNear(reference, reference.name().leaf()) instanceof GlobalOp global
            && global.constant()
        ? global.initialValue()
        : null;
  }
}
