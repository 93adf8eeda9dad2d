package org.mlir4j.gpu.nvvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.DynamicSharedMemoryOp;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.HasAttributions;
import org.mlir4j.gpu.ReturnOp;
import org.mlir4j.gpu.nvvm.KernelAttributes;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.GlobalValueOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.conversion.Convention;
import org.mlir4j.llvm.conversion.Functions;
import org.mlir4j.llvm.conversion.LlvmBuilder;
import org.mlir4j.llvm.conversion.LlvmTypeConverter;
import org.mlir4j.llvm.conversion.RankedDescriptor;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers {@code gpu.func} and its memory. */
record DeviceFunctions(DeviceSymbols symbols, Convention convention) {
  /** The attributes of a memref argument that hold for each of its pointers. */
  private static final Set<String> OF_POINTERS =
      Set.of(
          "llvm.readonly",
          "llvm.writeonly",
          "llvm.nonnull",
          "llvm.dereferenceable",
          "llvm.dereferenceable_or_null",
          "llvm.noundef");

  void addTo(ToLlvm lowering) {
    lowering
        .add(GPUFuncOp.class, this::function)
        .add(ReturnOp.class, this::leave)
        .add(DynamicSharedMemoryOp.class, this::dynamicMemory);
  }

  /** A global for each workgroup buffer. */
  static List<GlobalValueOp> declare(GPUFuncOp function, DeviceSymbols symbols) {
    List<GlobalValueOp> globals = new ArrayList<>();
    for (Value buffer : function.workgroupAttributions()) {
      MemRefType type = bufferType(buffer, symbols.types());
      globals.add(
          symbols.global(
              "__wg_" + function.name() + "_",
              ArrayType.get(
                  symbols.types().require(type.elementType()), Math.max(1, type.elementCount())),
              null,
              MemorySpace.SHARED.number(),
              alignment(function.workgroupAttributes(), globals.size())));
    }
    return globals;
  }

  private static MemRefType bufferType(Value buffer, LlvmTypeConverter types) {
    if (buffer.type() instanceof MemRefType type
        && type.hasStaticShape()
        && type.layout() == null
        && types.convert(type) != null) {
      return type;
    }
    throw MlirException.at(
        buffer.location(),
        "a buffer of a function needs a static shape, no layout and a known memory space, which %s lacks",
        buffer.type());
  }

  private static @Nullable Attribute alignment(
      @Nullable List<DictionaryAttr> attributes, int index) {
    return attributes != null
            && index < attributes.size()
            && attributes.get(index).get("llvm.align") instanceof IntegerAttr bytes
        ? IntegerAttr.get(bytes.context().i64(), bytes.longValue())
        : null;
  }

  private boolean function(GPUFuncOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    if (convention.returnType(code.types(), op.type().inputs()) == null
        || convention.returnType(code.types(), op.type().results()) == null) {
      return rewriter.decline(
          "a type has no conversion, or is a memref that a bare pointer cannot describe");
    }
    List<DictionaryAttr> attributes = parameterAttributes(op, code.types());
    rewriter.preserving(() -> allocate(op, rewriter));
    describe(op);
    Operation after = op.nextOp();
    Block module = op.parentBlock();
    Functions.lower(op, convention, rewriter);
    ((LLVMFuncOp) requireNonNull(after == null ? module.lastOp() : after.previousOp()))
        .setArgumentAttributes(attributes);
    return true;
  }

  /** Turns the buffers from arguments into descriptors. */
  private void allocate(GPUFuncOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Block entry = op.body().entry();
    List<GlobalValueOp> globals = symbols.of(op);
    List<Value> buffers =
        List.copyOf(entry.arguments().subList(op.firstAttribution(), entry.argumentCount()));
    rewriter.insertAtStart(entry);
    for (int i = 0; i < buffers.size(); i++) {
      MemRefType type = bufferType(buffers.get(i), code.types());
      Type pointer = requireNonNull(code.types().pointerInto(type));
      Value memory =
          i < globals.size()
              ? code.inSpace(DeviceSymbols.start(code, globals.get(i)), pointer)
              : Llvm.alloca(
                  rewriter,
                  pointer,
                  Llvm.constantInt(rewriter, op.context().i64(), type.elementCount()),
                  code.types().require(type.elementType()),
                  alignment(op.privateAttributes(), i - globals.size()) instanceof IntegerAttr bytes
                      ? bytes.longValue()
                      : null,
                  false);
      rewriter.replaceUses(
          buffers.get(i), RankedDescriptor.ofStatic(code, type, memory, memory).value());
    }
    op.eraseAttributions();
  }

  /** Leaves the attributes that the llvm function is to have. */
  private static void describe(GPUFuncOp op) {
    op.setAttribute(HasAttributions.WORKGROUP_COUNT, null);
    for (String level : List.of("block", "grid", "cluster")) {
      String name = "known_" + level + "_size";
      Attribute sizes = op.attribute(name);
      if (sizes != null) {
        op.setAttribute(name, null);
        op.setAttribute("gpu." + name, sizes);
        if (op.isKernel() && !level.equals("grid")) {
          op.setAttribute(
              level.equals("block") ? KernelAttributes.MAX_THREADS : KernelAttributes.CLUSTER_SIZE,
              sizes);
        }
      }
    }
    if (op.isKernel()) {
      op.setAttribute(KernelAttributes.KERNEL, UnitAttr.get(op.context()));
    }
  }

  private List<DictionaryAttr> parameterAttributes(GPUFuncOp op, LlvmTypeConverter types) {
    List<DictionaryAttr> all = new ArrayList<>();
    List<DictionaryAttr> given = op.argumentAttributes();
    for (int i = 0; i < given.size(); i++) {
      List<Type> parts = requireNonNull(convention.parameters(types, op.type().inputs().get(i)));
      for (Type part : parts) {
        all.add(
            parts.size() == 1
                ? given.get(i)
                : DictionaryAttr.get(
                    op.context(),
                    given.get(i).entries().stream()
                        .filter(entry ->
                            part instanceof PointerType
                                ? OF_POINTERS.contains(entry.name().value())
                                : entry.name().value().equals("llvm.noundef"))
                        .toList()));
      }
    }
    return all;
  }

  /** return x, y → return {x, y} */
  private boolean leave(ReturnOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    List<Value> results =
        op.allOperands().stream()
            .map(result ->
                convention == Convention.BARE_POINTERS && result.type() instanceof MemRefType
                    ? RankedDescriptor.of(rewriter, result).aligned()
                    : rewriter.converted(result))
            .toList();
    Llvm.returnOp(
        rewriter,
        results.isEmpty()
            ? null
            : results.size() == 1
                ? results.getFirst()
                : code.aggregate(
                    StructType.literal(op.context(), Value.typesOf(results)), results));
    return rewriter.erase(op);
  }

  /** The memref says that it has no bytes, since only the launch knows. */
  private boolean dynamicMemory(DynamicSharedMemoryOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    MemRefType type = (MemRefType) op.resultMemref().type();
    Value memory =
        code.address(Llvm.addressOf(rewriter, symbols.of(op).getFirst()), type.elementType(), 0);
    Value size = code.index(0);
    Value stride = code.index(1);
    code.sizeOf(type.elementType(), size); // Upstream leaves this unused size too.
    return rewriter.replace(
        op,
        RankedDescriptor.blank(code, type)
            .withAllocated(memory)
            .withAligned(memory)
            .withOffset(code.index(0))
            .withSize(0, size)
            .withStride(0, stride)
            .value());
  }
}
