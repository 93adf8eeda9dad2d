package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * An unranked memref in llvm code: a struct of the rank and a pointer to a {@link
 * RankedDescriptor}. Each method builds ops.
 *
 * @param code where the ops go
 * @param type the memref's own type, which must have a conversion
 * @param value the struct
 */
public record UnrankedDescriptor(LlvmBuilder code, UnrankedMemRefType type, Value value) {
  /** The descriptor that stands for a memref in a pattern. */
  public static UnrankedDescriptor of(ConversionRewriter rewriter, Value memref) {
    return new UnrankedDescriptor(
        LlvmBuilder.of(rewriter), (UnrankedMemRefType) memref.type(), rewriter.converted(memref));
  }

  /** A descriptor with no field set. */
  public static UnrankedDescriptor blank(LlvmBuilder code, UnrankedMemRefType type) {
    return new UnrankedDescriptor(
        code, type, Llvm.mlirPoison(code.builder(), code.types().require(type)));
  }

  /** The descriptor of a ranked memref, which is copied to the stack. */
  public static UnrankedDescriptor around(RankedDescriptor ranked, Value rank) {
    LlvmBuilder code = ranked.code();
    Context context = code.types().context();
    Value slot =
        code.alloca(
            ranked.value().type(),
            Llvm.mlirConstant(code.builder(), context.i64(), IntegerAttr.get(context.index(), 1)));
    Llvm.store(code.builder(), ranked.value(), slot);
    return blank(
            ranked.code(),
            UnrankedMemRefType.get(ranked.type().elementType(), ranked.type().memorySpace()))
        .withRank(rank)
        .withRanked(slot);
  }

  /** The rank. */
  public Value rank() {
    return code.extract(value, 0);
  }

  /** The pointer to the ranked descriptor. */
  public Value ranked() {
    return code.extract(value, 1);
  }

  /** With another rank. */
  public UnrankedDescriptor withRank(Value rank) {
    return new UnrankedDescriptor(code, type, code.insert(value, rank, 0));
  }

  /** With another pointer to the ranked descriptor. */
  public UnrankedDescriptor withRanked(Value pointer) {
    return new UnrankedDescriptor(code, type, code.insert(value, pointer, 1));
  }

  private PointerType elementPointer() {
    return requireNonNull(code.types().pointerInto(type));
  }

  /** The allocated pointer, given what {@link #ranked} points to. */
  public Value allocated(Value ranked) {
    return Llvm.load(code.builder(), elementPointer(), ranked);
  }

  /** The aligned pointer, given what {@link #ranked} points to. */
  public Value aligned(Value ranked) {
    return Llvm.load(code.builder(), elementPointer(), alignedAddress(ranked));
  }

  /** Where a ranked descriptor holds its aligned pointer. */
  public Value alignedAddress(Value ranked) {
    return code.address(ranked, elementPointer(), 1);
  }

  /** Where a ranked descriptor holds its offset. */
  public Value offsetAddress(Value ranked) {
    return code.address(ranked, elementPointer(), 2);
  }

  /** Where a ranked descriptor holds its sizes, which the strides follow. */
  public Value sizesAddress(Value ranked) {
    Type index = code.types().index();
    return code.address(
        ranked,
        StructType.literal(
            type.context(), List.of(elementPointer(), elementPointer(), index, index)),
        0,
        3);
  }

  /** The bytes of the ranked descriptor: two pointers, and 2 · rank + 1 indices. */
  public Value byteCount() {
    Builder b = code.builder();
    Value two = code.index(2);
    Value pointers = Llvm.mul(b, two, code.index(code.types().layout().size(elementPointer())));
    Value indices = Llvm.add(b, Llvm.mul(b, two, rank()), code.index(1));
    return Llvm.add(
        b,
        pointers,
        Llvm.mul(b, indices, code.index(Math.ceilDiv(code.types().index().bitWidth(), Byte.SIZE))));
  }
}
