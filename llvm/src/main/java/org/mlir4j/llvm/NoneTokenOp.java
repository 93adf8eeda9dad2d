package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.type.TokenType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The empty token. */
@Op("llvm.mlir.none")
@Format("attr-dict `:` type($result)")
public abstract class NoneTokenOp extends Operation implements Pure {

  @Result(TokenType.class)
  public abstract Value result();
}
