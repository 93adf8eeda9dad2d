package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.DataClause;
import org.mlir4j.fortran.acc.attribute.DataModifier;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Gives the device's view of a variable at the start of a construct. */
@Format(
    value =
        "custom<Var>($var, type($var), $varType) oilist(`varPtrPtr` `(` $varPtrPtr `:` type($varPtrPtr) `)`"
            + " | `bounds` `(` $bounds `)` | "
            + Clauses.ASYNC
            + " | `recipe` `(` $recipe `)`) `->` type($accVar) attr-dict",
    custom = {Clauses.Var.class, Clauses.OptionalValues.class})
public abstract class DataEntryOp extends DataClauseOp {
  @Operand(VariableTypes.Variable.class)
  public abstract Value var();

  @Operand(VariableTypes.Pointer.class)
  public abstract @Nullable Value varPtrPtr();

  @Override
  @Operand(VariableTypes.Bounds.class)
  public abstract OperandRange bounds();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange asyncOperands();

  @Property
  public abstract Type varType();

  @Property
  public abstract @Nullable SymbolRefAttr recipe();

  @Override
  @Result(VariableTypes.Variable.class)
  public abstract Value accVar();

  final void verifyPlain() {
    verifyMirror(var(), varType());
    verifyModifiers(false);
  }

  /** The variable is on the device already. */
  @Op("acc.deviceptr")
  public abstract static class DevicePtrOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_deviceptr>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_DEVICEPTR);
      verifyPlain();
    }

    @Override
    public List<EffectOn> memoryEffects() {
      return List.of(new EffectOn(Effect.READ, null));
    }
  }

  /** Finds the copy that the variable must have. */
  @Op("acc.present")
  public abstract static class PresentOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_present>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_PRESENT);
      verifyPlain();
    }
  }

  /** Makes a copy with the same contents. */
  @Op("acc.copyin")
  public abstract static class CopyinOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_copyin>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      if (!implicit()) {
        verifyClause(
            DataClause.ACC_COPYIN,
            DataClause.ACC_COPYIN_READONLY,
            DataClause.ACC_COPY,
            DataClause.ACC_REDUCTION);
      }
      verifyMirror(var(), varType());
      verifyModifiers(true, DataModifier.READONLY);
    }
  }

  /** Makes room for a copy. */
  @Op("acc.create")
  public abstract static class CreateOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_create>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(
          DataClause.ACC_CREATE,
          DataClause.ACC_CREATE_ZERO,
          DataClause.ACC_COPYOUT,
          DataClause.ACC_COPYOUT_ZERO);
      verifyMirror(var(), varType());
      verifyModifiers(true, DataModifier.ZERO);
    }
  }

  /** Finds the copy if there is one. */
  @Op("acc.nocreate")
  public abstract static class NoCreateOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_no_create>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_NO_CREATE);
      verifyPlain();
    }
  }

  /** Points the copy of a pointer at the copy of its target. */
  @Op("acc.attach")
  public abstract static class AttachOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_attach>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_ATTACH);
      verifyPlain();
    }
  }

  /** Finds the copy for an op that ends its life or reads it. */
  @Op("acc.getdeviceptr")
  public abstract static class GetDevicePtrOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_getdeviceptr>")
    public abstract DataClause dataClause();

    @Override
    public List<EffectOn> memoryEffects() {
      return List.of(new EffectOn(Effect.READ, null));
    }
  }

  /** Brings the copy up to date. */
  @Op("acc.update_device")
  public abstract static class UpdateDeviceOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_update_device>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_UPDATE_DEVICE);
      verifyPlain();
    }
  }

  /** Gives the copy's address to code on the host. */
  @Op("acc.use_device")
  public abstract static class UseDeviceOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_use_device>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_USE_DEVICE);
      verifyPlain();
    }

    @Override
    public List<EffectOn> memoryEffects() {
      return List.of(new EffectOn(Effect.READ, null));
    }
  }

  /** The variable lives on the device alone. */
  @Op("acc.declare_device_resident")
  public abstract static class DeclareDeviceResidentOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_declare_device_resident>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_DECLARE_DEVICE_RESIDENT);
      verifyPlain();
    }
  }

  /** The device has only a link to the variable until a clause copies it. */
  @Op("acc.declare_link")
  public abstract static class DeclareLinkOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_declare_link>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_DECLARE_LINK);
      verifyPlain();
    }
  }

  /** Asks for the variable to be kept in fast memory. */
  @Op("acc.cache")
  public abstract static class CacheOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_cache>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_CACHE, DataClause.ACC_CACHE_READONLY);
      verifyMirror(var(), varType());
      verifyModifiers(false, DataModifier.READONLY);
    }

    @Override
    public List<EffectOn> memoryEffects() {
      return List.of(new EffectOn(Effect.READ, null));
    }
  }

  /** Brings the first value of private copies to the device. */
  @Op("acc.firstprivate_map")
  public abstract static class FirstprivateMapInitialOp extends DataEntryOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_firstprivate>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyClause(DataClause.ACC_FIRSTPRIVATE);
      verifyContents(var(), varType());
      verifyModifiers(false);
    }
  }
}
