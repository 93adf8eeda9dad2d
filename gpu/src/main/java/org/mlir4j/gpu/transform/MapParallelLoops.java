package org.mlir4j.gpu.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LoopDimMapAttr;
import org.mlir4j.gpu.LoopDimMapAttr.Processor;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Gives the outermost scf.parallel of each nest to blocks, and those directly inside it to threads.
 */
@PassDef("gpu-map-parallel-loops")
public record MapParallelLoops(
    @Option(value = "Which dimension of a loop takes the x axis", byDefault = "outermost-first")
        Policy mappingPolicy)
    implements Pass {
  /** The attribute of a loop that holds a {@link LoopDimMapAttr} for each dimension. */
  public static final String MAPPING = "mapping";

  private static final List<List<Processor>> LEVELS =
      List.of(
          List.of(Processor.BLOCK_X, Processor.BLOCK_Y, Processor.BLOCK_Z),
          List.of(Processor.THREAD_X, Processor.THREAD_Y, Processor.THREAD_Z));

  /** The order in which dimensions take the axes x, y and z. */
  public enum Policy {
    OUTERMOST_FIRST,
    INNERMOST_FIRST
  }

  @Override
  public void run(Operation root, PassContext context) {
    root.findAll(ParallelOp.class).stream()
        .filter(loop -> loop.ancestor(ParallelOp.class) == null)
        .forEach(this::map);
  }

  /**
   * Maps a nest, down to any loop that has a mapping. Further dimensions and levels are sequential.
   */
  public void map(ParallelOp outermost) {
    List<ParallelOp> loops = List.of(outermost);
    for (int level = 0; !loops.isEmpty(); level++) {
      List<ParallelOp> inner = new ArrayList<>();
      for (ParallelOp loop : loops) {
        if (loop.attribute(MAPPING) == null) {
          assign(loop, level < LEVELS.size() ? LEVELS.get(level) : List.of());
          loop.body()
              .forEach(op -> {
                if (op instanceof ParallelOp nested) {
                  inner.add(nested);
                }
              });
        }
      }
      loops = inner;
    }
  }

  private void assign(ParallelOp loop, List<Processor> axes) {
    int rank = loop.step().size();
    List<Attribute> mapping = new ArrayList<>();
    for (int i = 0; i < rank; i++) {
      int axis =
          mappingPolicy == Policy.OUTERMOST_FIRST || i >= axes.size()
              ? i
              : Math.min(rank, axes.size()) - 1 - i;
      mapping.add(
          Gpu.loopDimMapAttr(
              loop.context(),
              axis < axes.size() ? axes.get(axis) : Processor.SEQUENTIAL,
              AffineMap.identity(1),
              AffineMap.identity(1)));
    }
    loop.setAttribute(MAPPING, ArrayAttr.get(loop.context(), mapping));
  }
}
