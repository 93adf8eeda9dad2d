package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Compares integers or pointers. */
@Op("llvm.icmp")
@Format(
    value = "custom<QuotedPredicate>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)",
    custom = QuotedPredicate.class)
public abstract class ICmpOp extends Operation implements Pure, SameTypeOperands {

  @Property
  public abstract ICmpPredicate predicate();

  @Operand(Takes.IntegersOrPointers.class)
  public abstract Value lhs();

  @Operand(Takes.IntegersOrPointers.class)
  public abstract Value rhs();

  @TypeOf(value = "lhs", by = By.BoolOfSameShape.class)
  @Result(Takes.Bools.class)
  public abstract Value result();

  private boolean testsEquality() {
    return predicate() == ICmpPredicate.EQ || predicate() == ICmpPredicate.NE;
  }

  private Attribute outcome(boolean equal) {
    IntegerAttr bit = IntegerAttr.ofBool(context(), equal == (predicate() == ICmpPredicate.EQ));
    return result().type() instanceof VectorType vector
        ? DenseElementsAttr.splat(vector, bit)
        : bit;
  }

  /** x == x → true */
  @Fold
  @Nullable Attribute compareWithItself() {
    return lhs() == rhs() && testsEquality() ? outcome(true) : null;
  }

  /** alloca == null → false, in the address space where nothing lies at null */
  @Fold
  @Nullable Attribute compareSlotWithNull() {
    return (isSlotAndNull(lhs(), rhs()) || isSlotAndNull(rhs(), lhs())) && testsEquality()
        ? outcome(false)
        : null;
  }

  private static boolean isSlotAndNull(Value a, Value b) {
    return a.definingOp() instanceof AllocaOp
        && b.definingOp() instanceof ZeroOp
        && ((PointerType) a.type()).addressSpace() == 0;
  }
}
