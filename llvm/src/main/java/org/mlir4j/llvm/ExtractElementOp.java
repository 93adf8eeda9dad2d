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

/** One lane of a vector. */
@Op("llvm.extractelement")
@Format("$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")
public abstract class ExtractElementOp extends Operation implements Pure {

  @Operand(Takes.Vector.class)
  public abstract Value vector();

  @Operand(Is.SignlessInteger.class)
  public abstract Value position();

  @TypeOf(value = "vector", by = By.ElementType.class)
  @Result(Takes.Compatible.class)
  public abstract Value result();
}
