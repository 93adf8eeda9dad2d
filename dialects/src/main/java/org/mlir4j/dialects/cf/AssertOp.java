package org.mlir4j.dialects.cf;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Stops the program with a message unless a condition holds. */
@Op("cf.assert")
@Format("$arg `,` $msg attr-dict")
public abstract class AssertOp extends Operation implements MemoryEffects {
  @Operand(Is.I1.class)
  public abstract Value arg();

  @Property
  public abstract String msg();

  @Override
  public List<EffectOn> memoryEffects() {
    return List.of(new EffectOn(Effect.WRITE, null));
  }

  /** assert(true) → nothing */
  @Canonicalize
  boolean eraseTrue(Rewriter rewriter) {
    return arg().isOne() && rewriter.erase(this);
  }
}
