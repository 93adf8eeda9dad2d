package org.mlir4j.pdl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.format.Field;

/** An op to match or, in a rewrite, to make. */
@Op("pdl.operation")
@Format(
    value =
        "($opName^)? (`(` $operandValues^ `:` type($operandValues) `)`)? custom<NamedHandles>($attributeValues, $attributeValueNames) (`->` `(` $typeValues^ `:` type($typeValues) `)`)? attr-dict",
    custom = NamedHandles.class)
public abstract class OperationOp extends Operation {
  /** The name of the op. Without one, any op matches. */
  @Property(name = "opName")
  public abstract @Nullable String name();

  @Operand(Holds.ValueOrValues.class)
  public abstract OperandRange operandValues();

  @Operand(Holds.AnAttribute.class)
  public abstract OperandRange attributeValues();

  @Property
  public abstract List<String> attributeValueNames();

  @Operand(Holds.TypeOrTypes.class)
  public abstract OperandRange typeValues();

  @Result(value = Holds.AnOp.class, name = "op")
  public abstract Value handle();

  /** Whether an op's result types follow from its operands and properties. */
  public static boolean infersResults(OpDefinition definition) {
    return definition.hasInference()
        || (!definition.results().isEmpty() && definition.typeLinks().givesResults());
  }

  /** The op that this one replaces and so may take its result types from, if that exists by now. */
  public final @Nullable Value replaced() {
    for (Use use : handle().uses()) {
      if (use.owner() instanceof Actions.ReplaceOp replace && use.index() > 0) {
        Operation old = replace.opValue().definingOp();
        if (old == null || old.parentBlock() != parentBlock() || old.isBefore(this)) {
          return replace.opValue();
        }
      }
    }
    return null;
  }

  @Override
  protected void verifySelf() {
    NamedHandles.verify(this, attributeValueNames(), attributeValues());
    String name = name();
    if (parentOp() instanceof RewriteOp) {
      if (name == null) {
        throw error("an operation that a rewrite makes needs a name");
      }
      OpDefinition made = context().catalog().op(name);
      if (made.isRegistered() && !infersResults(made) && replaced() == null) {
        verifyTypesAreKnown(made);
      }
    }
    Entities.requireBound(this);
  }

  private void verifyTypesAreKnown(OpDefinition made) {
    if (typeValues().isEmpty()
        && made.results().stream().anyMatch(result -> result.field().arity() == Field.Arity.ONE)) {
      throw error(
          "the result types of '%s' cannot be inferred, so they must be given", made.name());
    }
    for (int i = 0; i < typeValues().size(); i++) {
      Value type = typeValues().get(i);
      Operation source = type.definingOp();
      boolean open =
          (source instanceof Entities.TypeOp || source instanceof Entities.TypesOp)
              && Entities.constantOf(source) == null;
      if (open
          && type.users().stream()
              .allMatch(user -> user.parentBlock() == parentBlock() || user instanceof RewriteOp)) {
        throw error(
            "result type %s of '%s' is neither a constant nor matched, and cannot be inferred",
            i, made.name());
      }
    }
  }
}
