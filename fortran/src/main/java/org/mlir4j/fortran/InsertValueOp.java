package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddFOp;
import org.mlir4j.dialects.arith.SubFOp;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A value with one part replaced. */
@Op("fir.insert_value")
@Format("$adt `,` $val `,` $coor attr-dict `:` functional-type(operands, results)")
public abstract class InsertValueOp extends FirOp implements NoMemoryEffect {
  @Operand(Holds.Composite.class)
  public abstract Value adt();

  @Operand
  public abstract Value val();

  @Property
  public abstract ArrayAttr coor();

  @Result(Holds.Composite.class)
  public abstract Value res();

  /** (re a ± re b, im a ± im b) → a ± b */
  @Canonicalize
  @Nullable Value joinComplex(Rewriter rewriter) {
    if (!(FirTypes.isComplex(res().type())
        && isPart(coor(), 1)
        && adt().definingOp() instanceof InsertValueOp first
        && isPart(first.coor(), 0))) {
      return null;
    }
    Operation real = first.val().definingOp();
    Operation imaginary = val().definingOp();
    boolean adds = real instanceof AddFOp && imaginary instanceof AddFOp;
    if (real == null
        || imaginary == null
        || !(adds || (real instanceof SubFOp && imaginary instanceof SubFOp))) {
      return null;
    }
    Value lhs = whole(real.operandAt(0), imaginary.operandAt(0));
    Value rhs = whole(real.operandAt(1), imaginary.operandAt(1));
    if (lhs == null || rhs == null) {
      return null;
    }
    return adds ? Fir.addc(rewriter, lhs, rhs) : Fir.subc(rewriter, lhs, rhs);
  }

  private @Nullable Value whole(Value real, Value imaginary) {
    return real.definingOp() instanceof ExtractValueOp re
            && imaginary.definingOp() instanceof ExtractValueOp im
            && re.adt() == im.adt()
            && re.adt().type() == res().type()
            && isPart(re.coor(), 0)
            && isPart(im.coor(), 1)
        ? re.adt()
        : null;
  }

  private static boolean isPart(ArrayAttr path, int position) {
    return path.size() == 1
        && path.elements().getFirst() instanceof IntegerAttr step
        && step.longValue() == position;
  }
}
