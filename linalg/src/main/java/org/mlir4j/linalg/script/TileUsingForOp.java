package org.mlir4j.linalg.script;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.tiling.TileOptions;
import org.mlir4j.linalg.tiling.Tileable;
import org.mlir4j.linalg.tiling.Tiling;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Tiles each op with a nest of {@code scf.for}. A size of 0 leaves a loop whole. */
@Op("transform.structured.tile_using_for")
@Format(
    value =
        "$target `tile_sizes` custom<ScalableList>($dynamic_sizes, $static_sizes, $scalable_sizes) (`interchange` `=` $interchange^)? attr-dict `:` functional-type(operands, results)",
    custom = SizeLists.ScalableList.class)
public abstract class TileUsingForOp extends RewritingOp implements Applicable {
  @Operand(value = HandleType.class, name = "dynamic_sizes")
  public abstract OperandRange dynamicSizes();

  @Property(value = SizeLists.Integers.class, name = "static_sizes")
  public abstract long @Nullable [] staticSizes();

  @Property(SizeLists.Integers.class)
  public abstract long @Nullable [] interchange();

  @Property(value = SizeLists.Flags.class, name = "scalable_sizes")
  public abstract long @Nullable [] scalableSizes();

  @Result(value = HandleType.OpHandle.class, name = "tiled_linalg_op", label = "tiled_linalg_op")
  public abstract Value tiledLinalgOp();

  @Result(value = HandleType.OpHandle.class, label = "loops")
  public abstract List<Value> loops();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        Operation.class,
        op -> {
          List<FoldResult> sizes = run.sizes(orEmpty(staticSizes()), dynamicSizes(), op);
          Tileable tileable = Tileable.of(op);
          if (tileable != null && sizes.size() > tileable.loopCount()) {
            throw run.failure(
                op,
                "it has %s size(s), but a target has only %s loop(s)",
                sizes.size(),
                tileable.loopCount());
          }
          Set<Integer> scalable =
              IntStream.range(0, sizes.size())
                  .filter(i -> orEmpty(scalableSizes())[i] != 0)
                  .boxed()
                  .collect(Collectors.toSet());
          TileOptions options =
              new TileOptions(
                  TileOptions.Kind.FOR,
                  sizes,
                  Arrays.stream(orEmpty(interchange())).boxed().toList(),
                  scalable);
          Tiling.Tiled tiled = run.attempt(() -> Tiling.tile(run.rewriter(), op, options));
          run.add(tiledLinalgOp(), tiled.tile().op());
          addLoops(run, loops(), tiled);
        });
  }

  @Override
  protected void verifySelf() {
    SizeLists.verify(this, orEmpty(staticSizes()), dynamicSizes(), orEmpty(scalableSizes()));
    long tiled = Arrays.stream(orEmpty(staticSizes())).filter(size -> size != 0).count();
    if (tiled != loops().size()) {
      throw error("it makes %s loop(s), but has %s result(s) for them", tiled, loops().size());
    }
  }
}
