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
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.ArrayType;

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

  /** The number of indices from a first to a last by a step. */
  static Value count(Emission code, Value first, Value last, Value step) {
    Value zero = code.i64(0);
    return code.atLeast(
        Llvm.sdiv(code.rewriter(), code.add(code.sub(last, first), step), step), zero, zero);
  }

  Value array(XEmboxOp op) {
    List<Value> slice = op.slice();
    int rank = op.shape().size();
    if (!(FirTypes.pointeeOrSelf(op.base().type()) instanceof SequenceType array)
        || !op.hasRank(rank)) {
      throw op.error("it needs an array, with bounds and a slice of one rank");
    }
    Type element = array.elementType();
    List<Value> lengths = op.substr().size() == 2 ? List.of(op.substr().get(1)) : op.lenParams();
    NewDescriptor box =
        begin(
            op.res(),
            op.base(),
            slice.isEmpty() ? rank : keptRank(slice),
            lengths,
            op.sourceBox(),
            op.allocator());
    boolean isPart = !op.subcomponent().isEmpty() || !op.substr().isEmpty();
    boolean inBytes = op.sourceBox() != null && !isPart;
    Value one = code.i64(1);
    Value unit =
        inBytes
            ? box.elementSize()
            : FirTypes.hasDynamicLength(element) && !op.lenParams().isEmpty()
                ? code.wide(op.lenParams().getFirst())
                : one;
    Value stride =
        isPart
            ? NewDescriptor.sizeOf(code, element, code.rewriter().converted(op.lenParams()))
            : box.elementSize();
    Value offset = code.i64(0);
    int rows = inBytes ? 0 : Layouts.constantRows(array);
    List<FoldResult> steps = new ArrayList<>();
    for (int i = 0, kept = 0; i < rank; i++) {
      Value extent = code.wide(op.shape().get(i));
      if (!slice.isEmpty()) {
        Value skipped =
            code.sub(
                code.wide(slice.get(3 * i)),
                op.shift().isEmpty() ? one : code.wide(op.shift().get(i)));
        if (i < rows) {
          steps.addFirst(skipped);
        } else {
          offset = code.add(code.mul(skipped, unit), offset);
        }
      } else if (i < rows) {
        steps.add(code.i64(0));
      }
      if (slice.isEmpty() || !Emission.isUndefined(slice.get(3 * i + 1))) {
        Value count =
            slice.isEmpty()
                ? extent
                : count(
                    code,
                    code.wide(slice.get(3 * i)),
                    code.wide(slice.get(3 * i + 1)),
                    code.wide(slice.get(3 * i + 2)));
        box.set(
            kept,
            Descriptor.LOWER_BOUND,
            op.shift().isEmpty() || !slice.isEmpty() || isPart
                ? one
                : box.lowerBound(op.shift().get(i), count));
        box.set(kept, Descriptor.EXTENT, count);
        box.set(
            kept++,
            Descriptor.STRIDE,
            slice.isEmpty() ? stride : code.mul(stride, code.wide(slice.get(3 * i + 2))));
      }
      stride = code.mul(stride, extent);
      unit = i < rows ? unit : code.mul(unit, extent);
    }
    Value base = code.get(op.base());
    if (slice.isEmpty() && !isPart) {
      return box.finish(base);
    }
    steps.addFirst(offset);
    return box.finish(
        inBytes
            ? code.advance(base, offset)
            : part(
                code,
                code.layouts().of(array),
                element,
                base,
                steps,
                op.subcomponent(),
                op.substr()));
  }

  static int keptRank(List<Value> triples) {
    return (int)
        IntStream.range(0, triples.size() / 3)
            .filter(i -> !Emission.isUndefined(triples.get(3 * i + 1)))
            .count();
  }

  /** The address of a component or a substring of the element that some steps lead to. */
  static Value part(
      Emission code,
      Type whole,
      Type element,
      Value base,
      List<FoldResult> steps,
      List<Value> path,
      List<Value> substring) {
    Type reached = code.follow(code.layouts().of(element), path, steps);
    if (!substring.isEmpty()) {
      Value skipped = code.wide(substring.getFirst());
      if (reached instanceof ArrayType) {
        steps.add(skipped);
      } else {
        steps.set(0, code.add((Value) steps.getFirst(), skipped));
      }
    }
    return code.gep(whole, base, steps);
  }
}
