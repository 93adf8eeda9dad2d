package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.fortran.cg.XReboxOp;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.Llvm;

/** Lowers the op that makes a descriptor from another. */
record Reboxing(Emission code, Descriptions descriptions) {
  Value rebox(XReboxOp op) {
    Descriptor source = Descriptor.of(code, op.base());

    int rank = source.type().rank();
    if (op.shape().isEmpty()
        ? !op.hasRank(rank)
        : !op.slice().isEmpty() || !op.hasRank(op.shape().size())) {
      throw op.error("its bounds and its slice must have the rank of the array");
    }
    NewDescriptor box = begin(op, source);
    List<Value> extents = new ArrayList<>();
    List<Value> strides = new ArrayList<>();
    for (int i = 0; i < rank; i++) {
      // Not needed, but upstream's output has this read.
      source.dimension(i, Descriptor.LOWER_BOUND);
      extents.add(source.dimension(i, Descriptor.EXTENT));
      strides.add(source.dimension(i, Descriptor.STRIDE));
    }
    Value base = source.field(Descriptor.ADDRESS);
    if (op.picksPart()) {
      Type element = source.type().scalar();
      List<FoldResult> steps = new ArrayList<>(List.of(code.i64(0)));
      base =
          new Addressing(code).partOfElement(op, code.layouts().of(element), element, base, steps);
    }
    if (!op.slice().isEmpty()) {
      return section(op, box, base, strides);
    }
    if (!op.shape().isEmpty()) {
      Value stride = rank == 0 ? box.elementSize() : strides.getFirst();
      extents.clear();
      strides.clear();
      for (Value extent : op.shape()) {
        extents.add(code.wide(extent));
        strides.add(stride);
        stride = code.mul(extents.getLast(), stride);
      }
    }
    return finish(box, base, op.picksPart() ? List.of() : op.shift(), extents, strides);
  }

  /** A polymorphic result that has whole elements keeps their dynamic type. */
  private NewDescriptor begin(XReboxOp op, Descriptor source) {
    BaseBoxType type = (BaseBoxType) op.res().type();
    NewDescriptor.Header header =
        NewDescriptor.Header.of(code, type.scalar(), lengths(op, source), 0);
    Value derived = null;
    if (FirTypes.isPolymorphic(type) && !op.picksPart()) {
      header = header.typedLike(source, null);
      derived = source.type().hasAddendum() ? source.derivedType() : null;
    }
    return new NewDescriptor(
        code,
        type,
        type.hasAssumedRank() ? source.type().rank() : type.rank(),
        header.with(derived, source.field(Descriptor.EXTRA)),
        op.subcomponent().isEmpty() ? source.type().scalar() : type.scalar(),
        descriptions);
  }

  private List<Value> lengths(XReboxOp op, Descriptor source) {
    if (op.substr().size() == 2) {
      return List.of(code.get(op.substr().get(1)));
    }
    if (!(source.type().scalar() instanceof CharacterType string)) {
      return List.of();
    }
    if (string.hasConstantLength()) {
      return List.of(code.i64(string.length()));
    }
    Value bytes = source.field(Descriptor.ELEMENT_SIZE);
    return List.of(
        string.kind() == 1 ? bytes : Llvm.sdiv(code.rewriter(), bytes, code.i64(string.kind())));
  }

  private Value section(XReboxOp op, NewDescriptor box, Value start, List<Value> wholeStrides) {

    List<Value> extents = new ArrayList<>();
    List<Value> strides = new ArrayList<>();
    Value base = start;
    for (int i = 0; i < wholeStrides.size(); i++) {
      Dimension dimension = new Dimension(code, op, i);
      Value first = dimension.first();
      Value skipped = code.sub(first, dimension.origin(() -> code.i64(1)));
      base = code.advance(base, code.mul(skipped, wholeStrides.get(i)));
      if (dimension.isKept()) {
        Value step = dimension.step();
        extents.add(dimension.count(first, dimension.last(), step));
        strides.add(code.mul(step, wholeStrides.get(i)));
      }
    }
    return finish(box, base, List.of(), extents, strides);
  }

  private Value finish(
      NewDescriptor box,
      Value base,
      List<Value> origins,
      List<Value> extents,
      List<Value> strides) {
    for (int i = 0; i < extents.size(); i++) {
      box.set(
          i,
          Descriptor.LOWER_BOUND,
          origins.isEmpty() ? code.i64(1) : box.lowerBound(origins.get(i), extents.get(i)));
      box.set(i, Descriptor.EXTENT, extents.get(i));
      box.set(i, Descriptor.STRIDE, strides.get(i));
    }
    return box.finish(base);
  }
}
