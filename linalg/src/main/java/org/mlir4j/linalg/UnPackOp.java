package org.mlir4j.linalg;

import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Undoes a {@link PackOp}, and drops the padding. */
@Op("linalg.unpack")
@Format(
    value =
        "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source) `->` type($dest)",
    custom = DynamicIndexList.class)
public abstract class UnPackOp extends RelayoutOp {
  @Override
  @Operand(value = Is.Index.class, name = "inner_tiles")
  public abstract OperandRange innerTiles();

  @Override
  public final RankedTensorType packedType() {
    return Tensor.typeOf(source());
  }

  @Override
  public final RankedTensorType unpackedType() {
    return Tensor.typeOf(dest());
  }

  @Override
  public String resultLabel(int index) {
    return "unpack";
  }

  @Override
  public final boolean isSpeculatable() {
    return hasStaticTiling();
  }
}
