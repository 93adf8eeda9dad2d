package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Two indices that give a third. */
@Format("$lhs `,` $rhs attr-dict")
public abstract class IndexBinaryOp extends Operation implements NoMemoryEffect {
  @Operand(Is.Index.class)
  public abstract Value lhs();

  @Operand(Is.Index.class)
  public abstract Value rhs();

  @Result(Is.Index.class)
  public abstract Value result();

  /** The op on two numbers of either width, or null where that is undefined. */
  public abstract @Nullable WideInt evaluate(WideInt a, WideInt b);

  /** c ∘ d → the constant, if a narrow target gets its low bits */
  @Fold
  final @Nullable Attribute foldConstants() {
    WideInt a = lhs().constantInteger();
    WideInt b = a == null ? null : rhs().constantInteger();
    if (a == null || b == null) {
      return null;
    }
    WideInt wide = evaluate(a, b);
    return wide != null
            && wide.truncate(IndexDialect.NARROW)
                .equals(evaluate(a.truncate(IndexDialect.NARROW), b.truncate(IndexDialect.NARROW)))
        ? IntegerAttr.get(result().type(), wide)
        : null;
  }
}
