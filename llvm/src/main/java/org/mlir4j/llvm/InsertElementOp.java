package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A vector with one lane replaced. */
@Op("llvm.insertelement")
@Format("$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")
public abstract class InsertElementOp extends Operation implements Pure {

  @Operand(Takes.Vector.class)
  public abstract Value vector();

  @TypeOf(value = "vector", by = By.ElementType.class)
  @Operand(Takes.Data.class)
  public abstract Value value();

  @Operand(Is.SignlessInteger.class)
  public abstract Value position();

  @TypeOf("vector")
  @Result(Takes.Vector.class)
  public abstract Value result();
}
