package org.mlir4j.fortran;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.IntegerOverflow;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.LlvmPointerType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.fortran.type.ShiftType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/**
 * The address of an element of an array. The indices start at the lower bounds, which are 1 unless
 * the shape has some.
 */
@Op("fir.array_coor")
@Format(
    "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? $indices (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, results)")
public abstract class ArrayCoorOp extends ArrayViewOp implements NoMemoryEffect {
  @Operand(Holds.Coordinate.class)
  public abstract OperandRange indices();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Result(ReferenceType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    verifyView(typeparams().size());
    require(
        shape() == null || Bounds.rankOf(shape()) == indices().size(),
        "it needs an index for each dimension");
  }

  /** array_coor (embox or rebox a) → array_coor a */
  @Canonicalize
  @Nullable Value skipDescriptor(Rewriter rewriter) {
    if (!typeparams().isEmpty()) {
      return null;
    }
    Operation source = memref().definingOp();
    if (source instanceof EmboxOp box
        && box.typeparams().isEmpty()
        && box.sourceBox() == null
        && box.accessMap() == null) {
      return through(rewriter, box.memref(), box.shape(), box.slice());
    }
    return source instanceof ReboxOp box
            && !(box.shape() != null && !(box.shape().type() instanceof ShiftType))
        ? through(rewriter, box.box(), box.shape(), box.slice())
        : null;
  }

  private @Nullable Value through(
      Rewriter rewriter, Value base, @Nullable Value baseShape, @Nullable Value section) {
    Bounds inner = Bounds.of(baseShape);
    Bounds outer = Bounds.of(shape());
    boolean hasDescriptor = base.type() instanceof BaseBoxType;
    if (inner == null
        || outer == null
        || base.type() instanceof LlvmPointerType
        || (!hasDescriptor && inner.extents().isEmpty())
        || !(FirTypes.contents(base.type()) instanceof SequenceType array)
        || array.elementType() != ((BaseBoxType) memref().type()).scalar()) {
      return null;
    }
    if (section == null) {
      Value shape =
          hasDescriptor || !outer.extents().isEmpty()
              ? shape()
              : outer.origins().equals(inner.origins())
                  ? baseShape
                  : rebuilt(
                      rewriter,
                      new Bounds(outer.origins(), inner.extents()),
                      requireNonNull(baseShape));
      return Fir.arrayCoor(rewriter, res().type(), base, shape, slice(), indices(), List.of());
    }
    if (slice() != null
        || !(section.definingOp() instanceof SliceOp made)
        || !made.fields().isEmpty()
        || !made.substr().isEmpty()
        || SliceOp.rankAfter(made.triples()) != array.rank()
        || indices().size() != array.rank()
        || !(outer.origins().isEmpty() || outer.origins().equals(inner.origins()))) {
      return null;
    }
    List<Value> indices = new ArrayList<>(indices());
    for (int i = 0; outer.origins().isEmpty() && i < inner.origins().size(); i++) {
      Type index = context().index();
      Set<IntegerOverflow> exact = Set.of(IntegerOverflow.NSW);
      Value sum =
          Arith.addi(
              rewriter,
              Fir.cast(rewriter, index, indices.get(i)),
              Fir.cast(rewriter, index, inner.origins().get(i)),
              exact);
      indices.set(i, Arith.subi(rewriter, sum, Fir.index(rewriter, 1), exact));
    }
    return Fir.arrayCoor(rewriter, res().type(), base, baseShape, section, indices, List.of());
  }

  /** Extents alone are known as early as the shape that they are taken from. */
  private @Nullable Value rebuilt(Rewriter rewriter, Bounds bounds, Value source) {
    Value shape =
        bounds.build(
            rewriter.insertBefore(
                bounds.origins().isEmpty() ? requireNonNull(source.definingOp()) : this));
    rewriter.insertBefore(this);
    return shape;
  }
}
