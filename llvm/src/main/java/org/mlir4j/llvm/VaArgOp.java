package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The next of the further arguments of a variadic function. */
@Op("llvm.va_arg")
@Format("$list attr-dict `:` functional-type($list, $result)")
public abstract class VaArgOp extends Operation {

  @Operand(PointerType.class)
  public abstract Value list();

  @Result(Takes.Compatible.class)
  public abstract Value result();
}
