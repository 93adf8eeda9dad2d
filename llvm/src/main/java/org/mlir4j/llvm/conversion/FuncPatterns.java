package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import org.mlir4j.dialects.func.CallIndirectOp;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.ConstantOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.schema.Attach;

/** Lowers the func dialect. */
@Attach(FuncOp.class)
public record FuncPatterns(Operation op) implements LowersToLlvm {
  /**
   * The attribute of a function that takes {@link Convention#BARE_POINTERS} whatever the others do.
   */
  public static final String BARE_POINTERS = "llvm.bareptr";

  @Override
  public void addPatterns(ToLlvm lowering) {
    add(lowering, Convention.DESCRIPTORS);
  }

  /** Adds the patterns, for a way to pass memrefs. */
  public static void add(ToLlvm lowering, Convention usual) {
    Calls calls = new Calls(lowering, usual);
    lowering
        .add(
            FuncOp.class,
            (function, rewriter) ->
                Functions.lower(function, calls.conventionOf(function), rewriter))
        .add(ConstantOp.class, FuncPatterns::address)
        .add(CallOp.class, calls::call)
        .add(CallIndirectOp.class, calls::call)
        .add(ReturnOp.class, calls::leave);
  }

  /** constant @f → addressof @f */
  private static boolean address(ConstantOp op, ConversionRewriter rewriter) {
    if (rewriter.types().convertSignature((FunctionType) op.resultAt(0).type()) == null) {
      return rewriter.decline("the function cannot be lowered");
    }
    Value address = Llvm.mlirAddressof(rewriter, PointerType.get(op.context()), op.value());
    requireNonNull(address.definingOp()).setDiscardableAttributes(op.discardableAttributes());
    return rewriter.replace(op, address);
  }
}
