package org.mlir4j.gpu.transform;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns each nest of mapped scf.parallel loops into a gpu.launch. */
@PassDef("convert-parallel-loops-to-gpu")
public record ParallelLoopsToGpu() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    AliasAnalysis aliases = AliasAnalysis.of(context);
    root.findAll(ParallelOp.class).stream()
        .filter(loop -> loop.ancestor(ParallelOp.class) == null)
        .toList()
        .forEach(nest -> toLaunch(nest, aliases));
  }

  /**
   * Replaces a mapped nest by a launch. It gives null and changes nothing if no launch can do the
   * same.
   */
  public static @Nullable LaunchOp toLaunch(ParallelOp nest, AliasAnalysis aliases) {
    if (nest.attribute(MapParallelLoops.MAPPING) == null
        || nest.resultCount() > 0
        || !RepeatedCode.isHarmless(nest, aliases)) {
      return null;
    }
    return Nesting.callOnLargeStack(() -> Optional.ofNullable(new LaunchWriter(nest).write()))
        .orElse(null);
  }
}
