package org.mlir4j.gpu.spirv.conversion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.gpu.BlockDimOp;
import org.mlir4j.gpu.BlockIdOp;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GlobalIdOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.GridDimOp;
import org.mlir4j.gpu.GridIndexOp;
import org.mlir4j.gpu.LaneIdOp;
import org.mlir4j.gpu.NumSubgroupsOp;
import org.mlir4j.gpu.PrintfOp;
import org.mlir4j.gpu.SubgroupIdOp;
import org.mlir4j.gpu.SubgroupSizeOp;
import org.mlir4j.gpu.ThreadIdOp;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.BuiltIn;
import org.mlir4j.gpu.spirv.attribute.EntryPointAbiAttr;
import org.mlir4j.gpu.spirv.attribute.InterfaceVarAbiAttr;
import org.mlir4j.gpu.spirv.attribute.MemorySemantics;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.schema.Effect;

/** Lowers kernels, their ids and sizes, barriers and printing. */
final class GpuPatterns {
  /** The functions that may write to memory that the host gave. */
  private final Set<Operation> writers = ConcurrentHashMap.newKeySet();

  private GpuPatterns() {}

  static void addTo(SpirvConversion to) {
    GpuPatterns patterns = new GpuPatterns();
    Map.of(
            BlockIdOp.class,
            BuiltIn.WORKGROUP_ID,
            GridDimOp.class,
            BuiltIn.NUM_WORKGROUPS,
            ThreadIdOp.class,
            BuiltIn.LOCAL_INVOCATION_ID,
            GlobalIdOp.class,
            BuiltIn.GLOBAL_INVOCATION_ID)
        .forEach((kind, input) -> to.add(kind, (op, b) -> alongAxis(op, b, input)));
    Map.of(
            SubgroupIdOp.class,
            BuiltIn.SUBGROUP_ID,
            NumSubgroupsOp.class,
            BuiltIn.NUM_SUBGROUPS,
            SubgroupSizeOp.class,
            BuiltIn.SUBGROUP_SIZE,
            LaneIdOp.class,
            BuiltIn.SUBGROUP_LOCAL_INVOCATION_ID)
        .forEach((kind, input) ->
            to.add(
                kind,
                (op, b) ->
                    b.resize(
                        b.globals(op).read(b, input, op.context().i32()),
                        b.resultType(op),
                        false)));
    to.add(BlockDimOp.class, GpuPatterns::blockSize)
        .addStructural(GPUFuncOp.class, patterns::lowerFunction)
        .addEffect("gpu.return", FuncPatterns::leave)
        .addEffect("gpu.barrier", patterns::barrier)
        .addMany(PrintfOp.class, GpuPatterns::print);
  }

  /** A shader's ids have 32 bits, and an OpenCL kernel's those of an index. */
  private static Value alongAxis(GridIndexOp op, SpirvBuilder b, BuiltIn input) {
    Type lane = b.isShader() ? op.context().i32() : b.resultType(op);
    return b.resize(
        b.member(b.globals(op).read(b, input, VectorType.get(lane, 3)), op.dimension().index()),
        b.resultType(op),
        false);
  }

  private static Value blockSize(BlockDimOp op, SpirvBuilder b) {
    Operation function = op.ancestorWith(FunctionLike.class);
    DenseArrayAttr sizes =
        function != null
                && function.attribute(EntryPointAbiAttr.NAME) instanceof EntryPointAbiAttr abi
            ? abi.workgroupSize()
            : null;
    return sizes == null || sizes.size() < 3
        ? alongAxis(op, b, BuiltIn.WORKGROUP_SIZE)
        : b.constant(b.resultType(op), sizes.get(op.dimension().index()));
  }

  private boolean lowerFunction(GPUFuncOp function, ConversionRewriter rewriter, SpirvBuilder b) {
    int[] known = function.knownBlockSize();
    Attribute abi = function.attribute(EntryPointAbiAttr.NAME);
    if (function.isKernel() && abi == null) {
      if (known == null) {
        return rewriter.decline(
            "a kernel needs '" + EntryPointAbiAttr.NAME + "' or 'known_block_size'");
      }
      abi = EntryPointAbiAttr.of(function.context(), Arrays.stream(known).asLongStream().toArray());
    }
    long bound =
        function.argumentAttributes().stream()
            .filter(attributes -> attributes.get(InterfaceVarAbiAttr.NAME) != null)
            .count();
    boolean needsBindings = function.isKernel() && !b.types().isKernel();
    if (needsBindings && bound != 0 && bound != function.type().inputs().size()) {
      return rewriter.decline(
          "either all arguments have '" + InterfaceVarAbiAttr.NAME + "' or none has");
    }
    if (!FuncPatterns.canLower(function, rewriter)) {
      return false;
    }
    boolean writes = !function.isKernel() || mayWriteBuffers(function);
    if (needsBindings && bound == 0) {
      bindInOrder(function);
    }
    allocateAttributions(function, rewriter, b);
    Operation lowered = FuncPatterns.lower(function, rewriter, b);
    lowered.setAttribute(Gpu.KERNEL, null);
    lowered.setAttribute(EntryPointAbiAttr.NAME, abi);
    if (writes) {
      writers.add(lowered);
    }
    return true;
  }

  /** Argument i has binding i of set 0. */
  private static void bindInOrder(GPUFuncOp function) {
    List<DictionaryAttr> attributes = new ArrayList<>(function.argumentAttributes());
    for (int i = 0; i < attributes.size(); i++) {
      Type type = function.type().inputs().get(i);
      StorageClass storage =
          type.isIntegerOrIndex() || type instanceof FloatType ? StorageClass.STORAGE_BUFFER : null;
      attributes.set(
          i,
          attributes
              .get(i)
              .with(
                  InterfaceVarAbiAttr.NAME,
                  Spirv.interfaceVarAbiAttr(function.context(), 0, i, storage)));
    }
    function.setArgumentAttributes(attributes);
  }

  private static void allocateAttributions(
      GPUFuncOp function, ConversionRewriter rewriter, SpirvBuilder b) {
    Block entry = function.body().entry();
    b.insertAtStart(entry);
    for (int i = function.firstAttribution(); i < entry.argumentCount(); i++) {
      Value buffer = entry.argument(i);
      StorageClass given = ((SpirvPointerType) b.type(buffer.type())).storageClass();
      StorageClass storage =
          i < function.firstAttribution() + function.workgroupCount()
              ? StorageClass.WORKGROUP
              : given == StorageClass.PRIVATE ? given : StorageClass.FUNCTION;
      try {
        rewriter.replaceUses(buffer, MemRefPatterns.allocate(function, b, buffer, storage));
      } catch (Unsupported e) {
        throw function.error("%s is no attribution for SPIR-V: %s", buffer.type(), e.getMessage());
      }
    }
    function.eraseAttributions();
  }

  private static boolean mayWriteBuffers(GPUFuncOp function) {
    Set<StorageClass> local =
        EnumSet.of(StorageClass.WORKGROUP, StorageClass.FUNCTION, StorageClass.PRIVATE);
    for (Operation op = Walk.next(function, function); op != null; op = Walk.next(op, function)) {
      List<EffectOn> effects = Effects.own(op);
      for (Value operand : op.allOperands()) {
        if (operand.type() instanceof BaseMemRefType memref
            && !local.contains(StorageClass.of(memref.memorySpace()))
            && (effects == null || effects.contains(new EffectOn(Effect.WRITE, operand)))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The barrier orders accesses to buffers too, unless its kernel only reads them. */
  private void barrier(Operation op, SpirvBuilder b) {
    Set<MemorySemantics> semantics =
        EnumSet.of(MemorySemantics.ACQUIRE_RELEASE, MemorySemantics.WORKGROUP_MEMORY);
    Operation function = op.ancestorWith(FunctionLike.class);
    if (function == null
        || function.attribute(EntryPointAbiAttr.NAME) == null
        || writers.contains(function)) {
      semantics.add(
          b.types().isKernel()
              ? MemorySemantics.CROSS_WORKGROUP_MEMORY
              : MemorySemantics.UNIFORM_MEMORY);
    }
    b.create(
        b.start("ControlBarrier")
            .setProperty("execution_scope", Scope.WORKGROUP)
            .setProperty("memory_scope", Scope.WORKGROUP)
            .setProperty("memory_semantics", semantics));
  }

  private static List<Value> print(PrintfOp op, SpirvBuilder b) {
    if (!b.types().isKernel()) {
      throw new Unsupported("only an OpenCL target can print");
    }
    Value format =
        b.op(
            "Bitcast",
            SpirvPointerType.get(op.context().integer(8), StorageClass.UNIFORM_CONSTANT),
            Globals.address(b, b.globals(op).text(b, op.format().bytes())));
    b.create(
        b.start("CL.printf")
            .addOperand(format)
            .addOperands(b.in(op.args()))
            .addResult(op.context().i32()));
    return List.of();
  }
}
