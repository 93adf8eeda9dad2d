package org.mlir4j.dialects.vector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Writes a scalar, a vector, a string or punctuation to standard output. */
@Op("vector.print")
@Format(
    "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict")
public abstract class PrintOp extends Operation implements MemoryEffects {
  private static final List<EffectOn> WRITES = List.of(new EffectOn(Effect.WRITE, null));

  @Operand
  public abstract @Nullable Value source();

  @Property(byDefault = "#vector.punctuation<newline>")
  public abstract PrintPunctuation punctuation();

  @Property
  public abstract @Nullable StringAttr stringLiteral();

  @Override
  public List<EffectOn> memoryEffects() {
    return WRITES;
  }

  @Override
  protected void verifySelf() {
    Value source = source();
    if (source != null && !source.type().isNumber() && !(source.type() instanceof VectorType)) {
      throw error("it prints numbers and vectors, not %s", source.type());
    }
    if (stringLiteral() != null && (source != null || punctuation() != PrintPunctuation.NEWLINE)) {
      throw error("a string goes with neither a value nor punctuation");
    }
  }
}
