package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.AtomicRMWOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;

/** Lowers memref ops. */
final class MemRefPatterns {
  private MemRefPatterns() {}

  static void addTo(SpirvConversion to) {
    to.add("memref.alloc", (op, b) -> allocate(op, b, op.resultAt(0), StorageClass.WORKGROUP))
        .add("memref.alloca", (op, b) -> allocate(op, b, op.resultAt(0), StorageClass.FUNCTION))
        .addEffect(
            "memref.dealloc", (op, _) -> verifyVariable(op.operandAt(0), StorageClass.WORKGROUP))
        .add(LoadOp.class, MemRefPatterns::load)
        .addMany(StoreOp.class, MemRefPatterns::store)
        .add(AtomicRMWOp.class, MemRefPatterns::atomic)
        .add(GenericAtomicRMWOp.class, MemRefPatterns::swap)
        .add("memref.cast", (op, b) -> samePointer(op, b))
        .add(ReinterpretCastOp.class, MemRefPatterns::reinterpret)
        .add("memref.memory_space_cast", MemRefPatterns::castSpace)
        .add(
            "memref.extract_aligned_pointer_as_index",
            (op, b) -> b.op("ConvertPtrToU", b.resultType(op), b.in(op.operandAt(0))))
        .addEffect("memref.global", MemRefPatterns::global)
        .add(
            "memref.get_global",
            (op, b) ->
                Globals.address(
                    b,
                    (SymbolRefAttr) requireNonNull(op.attribute("name")),
                    sharedPointer(b, op.resultAt(0).type())));
  }

  private static void verifyVariable(Value memref, StorageClass storage) {
    if (!(memref.type() instanceof MemRefType type)
        || !type.hasStaticShape()
        || StorageClass.of(type.memorySpace()) != storage) {
      throw new Unsupported("only a static shape in " + storage + " can be allocated");
    }
  }

  /** A variable of the function or of the module, for a buffer that must be in this class. */
  static Value allocate(Operation inside, SpirvBuilder b, Value memref, StorageClass storage) {
    verifyVariable(memref, storage);
    Type pointer = b.type(memref.type());
    return storage == StorageClass.FUNCTION
        ? b.variable(pointer)
        : Globals.address(b, b.globals(inside).allocate(b, pointer));
  }

  private static Type sharedPointer(SpirvBuilder b, Type memref) {
    Type pointer = b.type(memref);
    if (((SpirvPointerType) pointer).storageClass() != StorageClass.WORKGROUP) {
      throw new Unsupported("only a global in Workgroup can be lowered");
    }
    return pointer;
  }

  private static void global(Operation op, SpirvBuilder b) {
    if (op.attribute("initial_value") instanceof ElementsAttr) {
      throw new Unsupported("workgroup memory has no initial value");
    }
    b.create(
        Globals.variable(
            b,
            op.as(Symbol.class).symbolName().value(),
            sharedPointer(b, ((TypeAttr) requireNonNull(op.attribute("type"))).value())));
  }

  private static Value load(LoadOp op, SpirvBuilder b) {
    if (Images.isImage(op.memref())) {
      return Images.load(b, op.memref(), op.indices());
    }
    Buffer buffer = new Buffer(b, op.memref());
    return buffer.load(buffer.place(op.indices()), op);
  }

  private static List<Value> store(StoreOp op, SpirvBuilder b) {
    Buffer buffer = new Buffer(b, op.memref());
    buffer.store(buffer.place(op.indices()), b.in(op.value()), op);
    return List.of();
  }

  private static Value atomic(AtomicRMWOp op, SpirvBuilder b) {
    String name =
        switch (op.kind()) {
          case ADDI -> "AtomicIAdd";
          case MAXS -> "AtomicSMax";
          case MAXU -> "AtomicUMax";
          case MINS -> "AtomicSMin";
          case MINU -> "AtomicUMin";
          case ORI -> "AtomicOr";
          case ANDI -> "AtomicAnd";
          case XORI -> "AtomicXor";
          case ASSIGN -> "AtomicExchange";
          case ADDF -> "EXT.AtomicFAdd";
          default -> throw new Unsupported("SPIR-V has no such atomic op");
        };
    Buffer buffer = new Buffer(b, op.memref());
    return buffer.atomic(name, buffer.address(buffer.place(op.indices())), b.in(op.value()));
  }

  /**
   * generic_atomic_rmw { old → old == expected ? next : old } → compare_exchange(next, expected)
   */
  private static Value swap(GenericAtomicRMWOp op, SpirvBuilder b) {
    Block body = op.regionAt(0).entry();
    Value old = body.argument(0);
    if (!(body.terminator().operandAt(0).definingOp()
                instanceof org.mlir4j.dialects.arith.SelectOp choice
            && choice.operandAt(2) == old
            && choice.condition().definingOp() instanceof CmpIOp test
            && test.predicate() == CmpIPredicate.EQ
            && test.operandAt(0) == old)
        || op.regionAt(0).defines(choice.operandAt(1))
        || op.regionAt(0).defines(test.operandAt(1))) {
      throw new Unsupported("only a compare-and-swap of integers can be lowered");
    }
    Buffer buffer = new Buffer(b, op.memref());
    return buffer.swap(
        buffer.address(buffer.place(op.indices())),
        b.in(choice.operandAt(1)),
        b.in(test.operandAt(1)));
  }

  private static Value samePointer(Operation op, SpirvBuilder b) {
    Value pointer = b.in(op.operandAt(0));
    if (pointer.type() != b.resultType(op)) {
      throw new Unsupported("its operand and its result are different pointers");
    }
    return pointer;
  }

  /** A static offset is part of the type, and accesses add it. A dynamic one moves the pointer. */
  private static Value reinterpret(ReinterpretCastOp op, SpirvBuilder b) {
    Value pointer = samePointer(op, b);
    StridedLayoutAttr layout = ((MemRefType) op.resultAt(0).type()).strided();
    FoldResult offset = op.layout().offsets().getFirst();
    if ((layout != null && layout.offset() != ShapedType.DYNAMIC) || offset.isZero()) {
      return pointer;
    }
    if (SpirvPointerType.of(pointer).pointee() instanceof SpirvType) {
      throw new Unsupported("only a pointer to an element can be moved");
    }
    Value distance =
        offset instanceof Value value
            ? b.in(value)
            : b.constant(b.types().indexType(), ((IntegerAttr) offset).longValue());
    return b.value(
        b.start("InBoundsPtrAccessChain")
            .addOperand(pointer)
            .addOperand(distance)
            .addOperands(List.of())
            .addResult(pointer.type()));
  }

  /** cast(p) → from_generic(to_generic(p)) */
  private static Value castSpace(Operation op, SpirvBuilder b) {
    if (!b.types().isKernel()) {
      throw new Unsupported("only an OpenCL target has generic pointers");
    }
    Value pointer = b.in(op.operandAt(0));
    SpirvPointerType type = (SpirvPointerType) b.resultType(op);
    SpirvPointerType generic = SpirvPointerType.get(type.pointee(), StorageClass.GENERIC);
    Set<StorageClass> castable =
        EnumSet.of(
            StorageClass.GENERIC,
            StorageClass.WORKGROUP,
            StorageClass.CROSS_WORKGROUP,
            StorageClass.FUNCTION);
    if (SpirvPointerType.of(pointer).pointee() != type.pointee()
        || !castable.contains(type.storageClass())
        || !castable.contains(SpirvPointerType.of(pointer).storageClass())) {
      throw new Unsupported("there is no cast between these pointers");
    }
    Value between =
        pointer.type() == generic ? pointer : b.op("PtrCastToGeneric", generic, pointer);
    return type == generic ? between : b.op("GenericCastToPtr", type, between);
  }
}
