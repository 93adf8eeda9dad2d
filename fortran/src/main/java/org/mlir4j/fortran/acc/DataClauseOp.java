package org.mlir4j.fortran.acc;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.ArrayOf;
import org.mlir4j.fortran.acc.attribute.DataClause;
import org.mlir4j.fortran.acc.attribute.DataModifier;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Property;

/** What a data clause does to one variable, at the start or the end of a construct. */
public abstract class DataClauseOp extends AccOp implements SizedOperandSegments, MemoryEffects {
  /** The variable on the device. */
  public abstract Value accVar();

  /** The part of an array, from the innermost dimension on; all of it if empty. */
  public abstract OperandRange bounds();

  /** The clause that the op comes from. */
  public abstract DataClause dataClause();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr asyncOperandsDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr asyncOnly();

  @Property(value = As.Bool.class, byDefault = "true")
  public abstract boolean structured();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean implicit();

  @Property(byDefault = "#acc<data_clause_modifier none>")
  public abstract Set<DataModifier> modifiers();

  @Property
  public abstract @Nullable String name();

  @Override
  public List<EffectOn> memoryEffects() {
    return DEVICE_EFFECTS;
  }

  final void verifyClause(DataClause... allowed) {
    require(
        Arrays.asList(allowed).contains(dataClause()),
        "it cannot come from the clause %s",
        attribute("dataClause"));
  }

  final void verifyModifiers(boolean movesData, DataModifier... allowed) {
    for (DataModifier modifier : modifiers()) {
      require(
          (modifier == DataModifier.ZERO || modifier == DataModifier.READONLY)
              ? Arrays.asList(allowed).contains(modifier)
              : movesData,
          "it cannot have the modifier '%s'",
          modifier.name().toLowerCase(Locale.ROOT));
    }
  }

  final void verifyContents(Value variable, Type contents) {
    require(
        !VariableTypes.isPointer(variable.type()) || contents != variable.type(),
        "'varType' must be what the pointer points to, not the pointer's type");
  }

  final void verifyMirror(Value variable, Type contents) {
    verifyContents(variable, contents);
    require(
        variable.type() == accVar().type(),
        "the variable must have one type on the host and on the device");
  }
}
