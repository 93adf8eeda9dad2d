package org.mlir4j.gpu.kernel;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.transform.ForallToParallel;
import org.mlir4j.dialects.scf.transform.ParallelToFor;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaunchFuncOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.launch.Flattening;
import org.mlir4j.gpu.launch.Launches;
import org.mlir4j.gpu.schedule.GpuSchedule;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.plan.Planner;

/** The steps that come before any device's own. */
public final class KernelPreparation {
  private static final Set<String> PLAIN_DIALECTS =
      Set.of(
          "arith", "math", "scf", "cf", "memref", "gpu", "func", "ub", "nvvm", "llvm", "builtin");
  private static final Set<String> PLAIN_VECTOR_OPS =
      Set.of(
          "vector.load",
          "vector.store",
          "vector.extract",
          "vector.insert",
          "vector.broadcast",
          "vector.fma",
          "vector.shuffle",
          "vector.reduction",
          "vector.bitcast",
          "vector.from_elements",
          "vector.to_elements");

  private KernelPreparation() {}

  /**
   * Leaves a module on buffers, in which each kernel is a launch with a flat body.
   *
   * @param scheduled whether structured ops become kernels
   * @param collected whether buffers that are not freed are collected
   */
  public static void run(Operation module, boolean scheduled, boolean collected) {
    Launches.normalize(module);
    if (scheduled) {
      GpuSchedule.run(module, collected);
    } else {
      Pipeline.empty().add("bufferize-and-deallocate", collected ? "collected" : "").run(module);
    }
    Flattening.run(module, true);
    for (LaunchOp launch : module.findAll(LaunchOp.class)) {
      if (launch.ancestor(ModuleOp.class) != module) {
        throw launch.error("a launch in a nested module cannot be moved to a device");
      }
    }
  }

  /** Moves every kernel of a module into one new gpu.module, which it gives. */
  static GPUModuleOp outlineAll(Operation module, Target target) {
    run(module, true, false);
    List<LaunchOp> launches = module.findAll(LaunchOp.class);
    if (launches.isEmpty()) {
      throw module.error(
          "nothing in it can run on a GPU: it has no launch, and no structured op on plain numbers");
    }
    GPUModuleOp holder =
        GPUModuleOp.build(Builder.atEnd(module.regionAt(0).entry()).locateAt(module), "kernels");
    holder.detach();
    new SymbolTable(module).insert(holder);
    module.setAttribute(Gpu.CONTAINER_MODULE, UnitAttr.get(module.context()));
    SymbolTable kernels = new SymbolTable(holder);
    for (LaunchOp launch : launches) {

      Kernels.outline(
          launch,
          kernels,
          target,
          (builder, kernel, arguments) ->
              LaunchFuncOp.buildLike(builder, launch, kernel, arguments));
    }
    return holder;
  }

  /** Lowers kernels to the ops that the conversions of both targets take. */
  static void simplify(GPUModuleOp module) {
    for (org.mlir4j.dialects.memref.CopyOp copy :
        module.findAll(org.mlir4j.dialects.memref.CopyOp.class)) {
      Linalg.copy(Builder.before(copy).locateAt(copy), copy.source(), copy.target());
      copy.erase();
    }
    new Planner("gpu", KernelPreparation::isPlain)
        .dialects("arith", "math", "scf", "cf", "memref", "vector")
        .avoid("llvm", "nvvm", "spirv")
        .prefer("convert-linalg-to-loops", "")
        .prefer("convert-complex-to-standard", "")
        .prefer("lower-vector-ops", "to-rows")
        .run(module);
    Rewriter rewriter = new Rewriter(module.context());
    module.findAll(ForallOp.class).forEach(loop -> ForallToParallel.convert(loop, rewriter));
    module.findAll(ParallelOp.class).forEach(loop -> ParallelToFor.convert(loop, rewriter));
    Linearization.run(module);
  }

  private static boolean isPlain(Operation op) {
    return PLAIN_DIALECTS.contains(op.definition().dialectName())
        || op.definition().dialectName().equals("index")
        || (PLAIN_VECTOR_OPS.contains(op.opName())
            && Stream.concat(op.operandTypes().stream(), op.resultTypes().stream())
                .noneMatch(type -> type instanceof VectorType vector && vector.rank() > 1));
  }
}
