package org.mlir4j.dialects.memref.transform;

import org.mlir4j.dialects.arith.transform.EmulateWideInt;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.TypeConverter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** As arith-emulate-wide-int, and also keeps the two halves in memrefs of vectors. */
@PassDef("memref-emulate-wide-int")
public record MemRefEmulateWideInt(
    @Option(value = "The widest integer that the target has", byDefault = "32")
        int widestIntSupported)
    implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    EmulateWideInt arithmetic = new EmulateWideInt(widestIntSupported);
    arithmetic.checkWidth(op);
    context.prepared(() -> conversion(arithmetic)).partial(op, context);
  }

  private static Conversion conversion(EmulateWideInt arithmetic) {
    Conversion conversion = arithmetic.conversion();
    TypeConverter types = conversion.types();
    types.add(
        MemRefType.class,
        type -> {
          Type element = holdsIntegers(type) ? types.convert(type.elementType()) : null;
          return element == null ? null : type.withElementType(element);
        });
    types.refuse(type ->
        type instanceof MemRefType memref
            && holdsIntegers(memref)
            && types.convert(memref.elementType()) == null);
    conversion.target().dialectLegalIf("memref", types::isLegal);
    return conversion
        .retype(AllocLikeOp.class, 0)
        .retype(DeallocOp.class, 0)
        .retype(LoadOp.class, 0)
        .retype(StoreOp.class, 0);
  }

  /** Directly, or in the memrefs that it holds. */
  private static boolean holdsIntegers(MemRefType type) {
    Type element = type.elementType();
    while (element instanceof MemRefType inner) {
      element = inner.elementType();
    }
    return element instanceof IntegerType;
  }
}
