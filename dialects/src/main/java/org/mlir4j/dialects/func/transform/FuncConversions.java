package org.mlir4j.dialects.func.transform;

import org.mlir4j.dialects.func.CallIndirectOp;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.ConstantOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.TypeConverter;

/** Carries converted types through functions, calls and returns. */
public final class FuncConversions {
  private FuncConversions() {}

  /**
   * Makes these ops legal only with converted types, and adds their patterns. Functions that are
   * values need a type rule for {@link FunctionType}.
   */
  public static Conversion addTo(Conversion conversion) {
    TypeConverter types = conversion.types();
    conversion.target().legalIf(FuncOp.class, function -> types.isSignatureLegal(function.type()));
    conversion.add(FuncOp.class, (function, rewriter) -> rewriter.convertSignature(function));
    return conversion
        .retype(CallOp.class, 0)
        .retype(CallIndirectOp.class, 0)
        .retype(ConstantOp.class, 0)
        .retype(ReturnOp.class, 0);
  }
}
