package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Bitwise or. It can promise that no bit is set in both operands. */
@Op("llvm.or")
@Format("(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($result)")
public abstract class OrOp extends IntegerBinaryOp implements Pure {

  @Property
  public abstract boolean isDisjoint();

  /** c | d → a constant */
  @Fold
  @Nullable Attribute evaluate() {
    WideInt b = known(rhs());
    WideInt a = b == null ? null : known(lhs());
    return a == null || b == null ? null : IntegerAttr.get(result().type(), a.or(b));
  }
}
