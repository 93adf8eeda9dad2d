package org.mlir4j.dialects.memref;

import java.util.Locale;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Combines an element with a value in one indivisible step, and gives the old element. */
@Op("memref.atomic_rmw")
@Format(
    "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)")
public abstract class AtomicRMWOp extends Operation {
  @Property
  public abstract AtomicRMWKind kind();

  @Operand
  @TypeOf(value = "memref", by = By.ElementType.class)
  public abstract Value value();

  @Operand(
      value = Constraints.OfAtomics.class,
      effects = {Effect.READ, Effect.WRITE})
  public abstract Value memref();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Result
  @TypeOf("value")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    MemRef.verifyIndexCount(this, memref(), indices().size());
    if (kind() != AtomicRMWKind.ASSIGN
        && kind().isFloat() != (value().type() instanceof FloatType)) {
      throw error(
          "'%s' cannot combine values of type %s",
          kind().name().toLowerCase(Locale.ROOT), value().type());
    }
  }

  /** atomic_rmw(v, cast(x)) → atomic_rmw(v, x) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(1));
  }
}
