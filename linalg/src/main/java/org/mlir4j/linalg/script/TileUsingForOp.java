package org.mlir4j.linalg.script;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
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
public abstract class TileUsingForOp extends RewritingOp {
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
  protected void verifySelf() {
    SizeLists.verify(this, orEmpty(staticSizes()), dynamicSizes(), orEmpty(scalableSizes()));
    long tiled = Arrays.stream(orEmpty(staticSizes())).filter(size -> size != 0).count();
    if (tiled != loops().size()) {
      throw error("it makes %s loop(s), but has %s result(s) for them", tiled, loops().size());
    }
  }
}
