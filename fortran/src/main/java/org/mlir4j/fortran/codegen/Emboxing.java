package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.cg.XEmboxOp;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.NoneType;

/** Lowers the ops that make a descriptor of a variable in memory. */
record Emboxing(Emission code, Descriptions descriptions) {
  Value scalar(EmboxOp op) {
    if (op.shape() != null) {
      throw op.error("its shape must be spelled out first, by cg-rewrite");
    }
    return begin(op.res(), op.memref(), 0, op.typeparams(), op.sourceBox(), op.allocator())
        .finish(code.get(op.memref()));
  }

  private NewDescriptor begin(
      Value result,
      Value base,
      int rank,
      List<Value> lengths,
      @Nullable Value sourceBox,
      @Nullable Integer allocator) {
    BaseBoxType type = (BaseBoxType) result.type();
    Type input = FirTypes.scalar(FirTypes.pointeeOrSelf(base.type()));
    Type scalar =
        FirTypes.isPolymorphic(type) && !(input instanceof NoneType) ? input : type.scalar();
    NewDescriptor.Header header =
        NewDescriptor.Header.of(
            code, scalar, code.rewriter().converted(lengths), allocator == null ? 0 : allocator);
    if (sourceBox != null) {
      Descriptor source = Descriptor.of(code, sourceBox);
      header = header.typedLike(source, source.type().hasAddendum() ? source.derivedType() : null);
      header = header.with(header.derivedType(), source.field(Descriptor.EXTRA));
    }
    return new NewDescriptor(code, type, rank, header, input, descriptions);
  }

  Value array(XEmboxOp op) {
    int rank = op.shape().size();
    if (!(FirTypes.pointeeOrSelf(op.base().type()) instanceof SequenceType array)
        || !op.hasRank(rank)) {
      throw op.error("it needs an array, with bounds and a slice of one rank");
    }
    List<Dimension> dimensions =
        IntStream.range(0, rank).mapToObj(i -> new Dimension(code, op, i)).toList();
    int keptRank = (int) dimensions.stream().filter(Dimension::isKept).count();
    List<Value> lengths = op.substr().size() == 2 ? List.of(op.substr().get(1)) : op.lenParams();
    NewDescriptor box =
        begin(op.res(), op.base(), keptRank, lengths, op.sourceBox(), op.allocator());
    ArrayLayout layout = new ArrayLayout(code, op, array, box);
    dimensions.forEach(layout::add);
    return box.finish(layout.start());
  }

  /**
   * Fills in the dimensions of a descriptor, from the first on, and finds where its first element
   * is.
   */
  private static final class ArrayLayout {
    private final Emission code;
    private final XEmboxOp op;
    private final SequenceType array;
    private final NewDescriptor box;
    private final Value one;

    /**
     * Whether the size of an element is that of a dynamic type, so that the offset counts bytes.
     */
    private final boolean inBytes;

    /**
     * The leading dimensions that the llvm type has. Each is a step, and the others add to the
     * offset.
     */
    private final int rows;

    private final List<FoldResult> steps = new ArrayList<>();
    private Value offset;

    /** What one index of the next dimension adds to the offset. */
    private Value unit;

    /** The bytes between two indices of the next dimension. */
    private Value stride;

    private int kept;

    ArrayLayout(Emission code, XEmboxOp op, SequenceType array, NewDescriptor box) {
      this.code = code;
      this.op = op;
      this.array = array;
      this.box = box;
      inBytes = op.sourceBox() != null && !op.picksPart();
      rows = inBytes ? 0 : Layouts.constantRows(array);
      one = code.i64(1);
      if (inBytes) {
        unit = box.elementSize();
      } else {
        boolean countsCharacters =
            FirTypes.hasDynamicLength(array.elementType()) && !op.lenParams().isEmpty();
        unit = countsCharacters ? code.wide(op.lenParams().getFirst()) : one;
      }
      stride =
          op.picksPart()
              ? NewDescriptor.sizeOf(
                  code, array.elementType(), code.rewriter().converted(op.lenParams()))
              : box.elementSize();
      offset = code.i64(0);
    }

    void add(Dimension dimension) {
      boolean isRow = dimension.number() < rows;
      Value extent = dimension.extent();
      if (dimension.isSliced()) {
        Value skipped = code.sub(dimension.first(), dimension.origin(() -> one));
        if (isRow) {
          steps.addFirst(skipped);
        } else {
          offset = code.add(code.mul(skipped, unit), offset);
        }
      } else if (isRow) {
        steps.add(code.i64(0));
      }
      if (dimension.isKept()) {
        describe(dimension, extent);
      }
      stride = code.mul(stride, extent);
      unit = isRow ? unit : code.mul(unit, extent);
    }

    /** Only a whole array keeps its lower bounds. */
    private void describe(Dimension dimension, Value extent) {
      boolean isSliced = dimension.isSliced();
      Value count =
          isSliced
              ? dimension.count(dimension.first(), dimension.last(), dimension.step())
              : extent;
      boolean startsAtOne = op.shift().isEmpty() || isSliced || op.picksPart();
      box.set(
          kept,
          Descriptor.LOWER_BOUND,
          startsAtOne ? one : box.lowerBound(op.shift().get(dimension.number()), count));
      box.set(kept, Descriptor.EXTENT, count);
      box.set(kept, Descriptor.STRIDE, isSliced ? code.mul(stride, dimension.step()) : stride);
      kept++;
    }

    Value start() {
      Value base = code.get(op.base());
      if (op.slice().isEmpty() && !op.picksPart()) {
        return base;
      }
      if (inBytes) {
        return code.advance(base, offset);
      }
      steps.addFirst(offset);
      return new Addressing(code)
          .partOfElement(op, code.layouts().of(array), array.elementType(), base, steps);
    }
  }
}
