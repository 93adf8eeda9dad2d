package org.mlir4j.linalg.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.vectorization.VectorOptions;
import org.mlir4j.linalg.vectorization.Vectorization;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Replaces each op with ops on vectors of the given sizes, or of its own. */
@Op("transform.structured.vectorize")
@Format(
    value =
        "$target oilist(`vector_sizes` custom<ScalableList>($vector_sizes, $static_vector_sizes, $scalable_sizes)) attr-dict `:` type($target) (`,` type($vector_sizes)^)?",
    custom = SizeLists.ScalableList.class)
public abstract class VectorizeOp extends RewritingOp implements Applicable {
  @Operand(value = HandleType.class, name = "vector_sizes")
  public abstract OperandRange vectorSizes();

  @Property(value = SizeLists.Integers.class, name = "static_vector_sizes")
  public abstract long @Nullable [] staticVectorSizes();

  @Property(name = "vectorize_nd_extract")
  public abstract boolean vectorizeNdExtract();

  @Property(name = "assume_dynamic_dims_match_vec_sizes")
  public abstract boolean assumeDynamicDimsMatchVecSizes();

  @Property(name = "create_named_contraction")
  public abstract boolean createNamedContraction();

  @Property(value = SizeLists.Flags.class, name = "scalable_sizes")
  public abstract long @Nullable [] scalableSizes();

  @Override
  protected void verifySelf() {
    SizeLists.verify(this, orEmpty(staticVectorSizes()), vectorSizes(), orEmpty(scalableSizes()));
  }

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        Operation.class,
        op -> {
          List<FoldResult> given = run.sizes(orEmpty(staticVectorSizes()), vectorSizes(), op);
          List<Extent> sizes = new ArrayList<>();
          for (FoldResult each : given) {
            Long size = each.constantLong();
            if (size == null) {
              throw run.failure(op, "a vector size must be a constant");
            }
            sizes.add(new Extent(size, orEmpty(scalableSizes())[sizes.size()] != 0));
          }
          VectorOptions options =
              new VectorOptions(sizes, Set.of())
                  .with(VectorOptions.Choice.EXTRACT_ANY_RANK, vectorizeNdExtract())
                  .with(VectorOptions.Choice.EXACT_SIZES, assumeDynamicDimsMatchVecSizes())
                  .with(VectorOptions.Choice.CONTRACT, createNamedContraction());
          run.attempt(() -> Vectorization.vectorize(run.rewriter(), op, options));
        });
  }
}
