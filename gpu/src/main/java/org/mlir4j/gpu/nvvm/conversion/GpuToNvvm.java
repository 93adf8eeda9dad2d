package org.mlir4j.gpu.nvvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.index.IndexDialect;
import org.mlir4j.gpu.AddressSpaceAttr;
import org.mlir4j.gpu.AllReduceOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.GlobalIdOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaneIdOp;
import org.mlir4j.gpu.RotateOp;
import org.mlir4j.gpu.SubgroupBroadcastOp;
import org.mlir4j.gpu.SubgroupIndexOp;
import org.mlir4j.gpu.SubgroupReduceOp;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.llvm.conversion.Convention;
import org.mlir4j.llvm.conversion.ConvertToLlvm;
import org.mlir4j.llvm.conversion.FuncPatterns;
import org.mlir4j.llvm.conversion.LowersToLlvm;
import org.mlir4j.llvm.conversion.RequestCWrappers;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Lowers the code of a GPU module to the nvvm and llvm dialects, and math ops to calls of
 * libdevice.
 */
@PassDef(value = "convert-gpu-to-nvvm", on = "gpu.module")
public record GpuToNvvm(
    @Option("The bits of an index; 0 for those of the data layout") int indexBitwidth,
    @Option("Reduce the i32s of a warp with one instruction, which needs sm_80") boolean hasRedux,
    @Option("Pass each memref as one pointer; its shape must be static")
        boolean useBarePtrMemrefCallConv,
    @Option(value = "No effect: patterns are never rolled back", byDefault = "true")
        boolean allowPatternRollback,
    @Option("Of the other dialects, lower only these") List<String> allowedDialects)
    implements Pass {
  /** The threads of a warp. */
  static final int WARP = 32;

  /** The pass with its usual options. */
  public GpuToNvvm() {
    this(0, false, false, true, List.of());
  }

  @Override
  public void run(Operation module, PassContext context) {
    module
        .findAll(FuncOp.class)
        .forEach(function ->
            function.setAttribute(RequestCWrappers.ATTRIBUTE, UnitAttr.get(module.context())));
    lower(module, context);
  }

  /** The work of the pass, without asking for a C wrapper of each function. */
  void lower(Operation module, PassContext context) {
    Map<String, LowersToLlvm> dialects =
        new ConvertToLlvm(allowedDialects, false, true).dialects(module.context());
    for (String name : allowedDialects) {
      if (!dialects.containsKey(name)) {
        throw MlirException.at(
            module.location(),
            "allowed-dialects names '%s', which is no dialect that lowers to llvm",
            name);
      }
    }

    context.changed();
    module
        .findAll(AllReduceOp.class)
        .forEach(op -> collectives(op, new Rewriter(op.context())).expand(op));
    expansions().applyGreedily(module);
    Convention convention =
        useBarePtrMemrefCallConv ? Convention.BARE_POINTERS : Convention.DESCRIPTORS;
    ToLlvm.run(
        module,
        context,
        indexBitwidth,
        lowering -> {
          lowering.types().addMemorySpace(GpuToNvvm::addressSpace);
          lowering
              .conversion()
              .target()
              .legalDialects("nvvm")
              .illegalDialects("gpu")
              .legal(GPUModuleOp.class);
          DeviceSymbols symbols = new DeviceSymbols(module, lowering.types());
          new DeviceFunctions(symbols, convention).addTo(lowering);
          new SystemCalls(symbols).addTo(lowering);
          new LibraryCalls(symbols).addTo(lowering);
          Threads.addTo(lowering);
          Matrices.addTo(lowering);
          dialects.forEach((name, dialect) -> {
            if (name.equals("func")) {
              FuncPatterns.add(lowering, convention);
            } else if (!name.equals("nvvm")) {
              dialect.addPatterns(lowering);
            }
          });
        });
  }

  private static @Nullable Integer addressSpace(Attribute space) {
    return space instanceof AddressSpaceAttr named
        ? Integer.valueOf(
            switch (named.value()) {
              case GLOBAL -> MemorySpace.GLOBAL.number();
              case WORKGROUP -> MemorySpace.SHARED.number();
              case PRIVATE -> MemorySpace.GENERIC.number();
            })
        : MemorySpace.numberIn(space);
  }

  /** The ops that are written with other ops of the gpu dialect first. */
  private PatternSet expansions() {
    return new PatternSet()
        .add(
            SubgroupReduceOp.class,
            (op, rewriter) ->
                !(hasRedux && Threads.reduxKind(op) != null)
                    && collectives(op, rewriter).expand(op))
        .add(
            SubgroupIndexOp.class,
            (op, rewriter) -> !(op instanceof LaneIdOp) && collectives(op, rewriter).expand(op))
        .add(RotateOp.class, (op, rewriter) -> collectives(op, rewriter).expand(op))
        .add(SubgroupBroadcastOp.class, (op, rewriter) -> collectives(op, rewriter).expand(op))
        .add(GlobalIdOp.class, GpuToNvvm::globalId);
  }

  private static Collectives collectives(Operation op, Rewriter rewriter) {
    return new Collectives(
        rewriter, WARP, requireNonNull(op.parentOp()).definition().allowsOnlyOneBlock());
  }

  /** global_id → thread_id + block_id * block_dim */
  private static boolean globalId(GlobalIdOp op, Rewriter rewriter) {
    Value start =
        IndexDialect.mul(
            rewriter,
            Gpu.blockId(rewriter, op.dimension()),
            Gpu.blockDim(rewriter, op.dimension()));
    return rewriter.replace(
        op, IndexDialect.add(rewriter, Gpu.threadId(rewriter, op.dimension()), start));
  }
}
