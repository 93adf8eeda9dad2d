package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers global memrefs to nested arrays. */
final class Globals {
  /**
   * Stands for the allocated pointer, so that freeing a global fails in a way that is easy to tell.
   */
  private static final long NOT_ALLOCATED = 0xdeadbeefL;

  private Globals() {}

  private static Type arrayType(LlvmTypeConverter types, MemRefType memref) {
    Type type = types.require(memref.elementType());
    for (int i = memref.rank() - 1; i >= 0; i--) {
      type = ArrayType.get(type, memref.size(i));
    }
    return type;
  }

  private static boolean isPlain(MemRefType type, ConversionRewriter rewriter) {
    return (type.hasIdentityLayout() && rewriter.types().convert(type) != null)
        || rewriter.decline(type + " has a layout, or no conversion");
  }

  static boolean define(GlobalOp op, ConversionRewriter rewriter) {
    if (!isPlain(op.type(), rewriter)) {
      return false;
    }
    LlvmTypeConverter types = LlvmBuilder.of(rewriter).types();
    Type type = arrayType(types, op.type());
    Attribute initial = op.initialValue();
    Attribute value =
        initial instanceof UnitAttr
            ? null
            : initial instanceof DenseElementsAttr dense && op.type().rank() == 0
                ? dense.elementAt(0)
                : initial;
    boolean isLocal =
        initial != null && op.as(Symbol.class).visibility() == Symbol.Visibility.PRIVATE;
    Operation global =
        Llvm.global(
            rewriter,
            op.name(),
            type,
            isLocal ? Linkage.PRIVATE : Linkage.EXTERNAL,
            op.constant(),
            value);
    global.setAttribute("alignment", op.attribute("alignment"));
    global.setAttribute(
        "addr_space",
        IntegerAttr.get(
            op.context().i32(), requireNonNull(types.pointerInto(op.type())).addressSpace()));
    if (initial instanceof UnitAttr) {
      rewriter.addBlock(
          global.regionAt(0),
          List.of(),
          _ -> Llvm.returnOp(rewriter, Llvm.mlirUndef(rewriter, type)));
    }
    return rewriter.erase(op);
  }

  static boolean get(GetGlobalOp op, ConversionRewriter rewriter) {
    MemRefType type = MemRef.typeOf(op.result());
    if (!isPlain(type, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type pointer = requireNonNull(code.types().pointerInto(type));
    RowMajor shape = RowMajor.of(code, type, List.of());
    code.sizeOf(
        code.types().require(type.elementType()),
        shape.count()); // Unused, but upstream's output has it.
    Value first =
        code.address(
            Llvm.mlirAddressof(rewriter, pointer, op.name()),
            arrayType(code.types(), type),
            new int[type.rank() + 1]);
    return rewriter.replace(
        op,
        shape.at(code, type, Llvm.inttoptr(rewriter, pointer, code.index(NOT_ALLOCATED)), first));
  }
}
