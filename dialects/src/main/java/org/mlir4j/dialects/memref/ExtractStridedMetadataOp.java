package org.mlir4j.dialects.memref;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameVariadicResultSize;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Takes a memref apart into its buffer, offset, sizes and strides. */
@Op("memref.extract_strided_metadata")
@Format("$source `:` type($source) `->` type(results) attr-dict")
public abstract class ExtractStridedMetadataOp extends Operation
    implements Pure, ViewLike, SameVariadicResultSize {
  @Operand(Constraints.Strided.class)
  public abstract Value source();

  @Result(name = "base_buffer")
  public abstract Value baseBuffer();

  @Result
  public abstract Value offset();

  @Result
  public abstract List<Value> sizes();

  @Result
  public abstract List<Value> strides();

  @Override
  protected List<Type> inferResultTypes() {
    if (!(source().type() instanceof MemRefType type)) {
      throw error("it needs a ranked memref, not %s", source().type());
    }
    List<Type> types = new ArrayList<>(Collections.nCopies(2 + 2 * type.rank(), context().index()));
    types.set(0, MemRefType.get(type.elementType(), new long[0], null, type.memorySpace()));
    return types;
  }

  @Override
  protected void verifySelf() {
    if (!resultTypes().equals(inferResultTypes())) {
      throw error("its results must have the types %s", inferResultTypes());
    }
  }

  @Override
  public @Nullable String resultLabel(int index) {
    return index == 0
        ? "base_buffer"
        : index == 1
            ? "offset"
            : index == 2 ? "sizes" : index == 2 + sizes().size() ? "strides" : null;
  }

  /**
   * The offset, sizes and strides: constants where the source's type states them, and else this
   * op's results.
   */
  public final Slice layout() {
    return layoutIn(
        MemRef.typeOf(source()),
        new Slice(List.of(offset()), List.copyOf(sizes()), List.copyOf(strides())));
  }

  /** A layout with the constants that a type states, or that its values are known to be. */
  static Slice layoutIn(MemRefType type, Slice layout) {
    StridedLayoutAttr strided = Constraints.strided(type);
    return new Slice(
        prefer(type, new long[] {strided.offset()}, layout.offsets()),
        prefer(type, type.shape(), layout.sizes()),
        prefer(type, strided.strides(), layout.strides()));
  }

  private static List<FoldResult> prefer(Type type, long[] known, List<FoldResult> others) {
    List<FoldResult> best = MixedValues.constified(others);
    for (int i = 0; i < known.length; i++) {
      if (known[i] != ShapedType.DYNAMIC) {
        best.set(i, MixedValues.index(type.context(), known[i]));
      }
    }
    return best;
  }

  /**
   * metadata(x) → what x's type states; and metadata(cast(x)) → metadata(x), once the cast's type
   * has had its say
   */
  @Canonicalize
  public boolean useType(Rewriter rewriter) {
    MemRefType type = MemRef.typeOf(source());
    StridedLayoutAttr strided = Constraints.strided(type);
    boolean changed = false;
    for (int i = 1, rank = type.rank(); i < resultCount(); i++) {
      long known =
          i == 1
              ? strided.offset()
              : i < 2 + rank ? type.size(i - 2) : strided.stride(i - 2 - rank);
      if (known != ShapedType.DYNAMIC && resultAt(i).isUsed()) {
        rewriter.replaceUses(resultAt(i), Arith.constantIndex(rewriter, known));
        changed = true;
      }
    }
    if (source().definingOp() instanceof CastOp cast
        && cast.source().type() instanceof MemRefType
        && cast.source() != source()) {
      return rewriter.setOperand(this, 0, cast.source());
    }
    return changed;
  }
}
