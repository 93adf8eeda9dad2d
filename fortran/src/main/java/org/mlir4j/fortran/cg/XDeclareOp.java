package org.mlir4j.fortran.cg;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.type.DummyScopeType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** {@code fir.declare}, spelled out. */
@Op("fircg.ext_declare")
@Format(
    "$memref (`(` $shape^ `)`)? (`origin` $shift^)? (`typeparams` $typeparams^)? (`dummy_scope` $dummy_scope^ (`arg` $dummy_arg_no^)?)? (`storage` `(` $storage^ `[` $storage_offset `]` `)`)? attr-dict `:` functional-type(operands, results)")
public abstract class XDeclareOp extends FirOp implements SizedOperandSegments {
  @Operand(Holds.Variable.class)
  public abstract Value memref();

  @Operand(Holds.Integral.class)
  public abstract OperandRange shape();

  @Operand(Holds.Integral.class)
  public abstract OperandRange shift();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Operand(value = DummyScopeType.class, name = "dummy_scope")
  public abstract @Nullable Value dummyScope();

  @Operand(Holds.Address.class)
  public abstract @Nullable Value storage();

  @Property(value = As.U64.class, name = "storage_offset", byDefault = "0 : ui64")
  public abstract long storageOffset();

  @Property(name = "uniq_name")
  public abstract String uniqueName();

  @Property(value = As.U32.class, name = "dummy_arg_no")
  public abstract @Nullable Long argumentNumber();

  @Result(Holds.Variable.class)
  public abstract Value res();
}
