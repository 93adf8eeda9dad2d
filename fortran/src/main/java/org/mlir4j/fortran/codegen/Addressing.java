package org.mlir4j.fortran.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.mlir4j.fortran.CoordinateOp;
import org.mlir4j.fortran.cg.SectionOp;
import org.mlir4j.fortran.cg.XArrayCoorOp;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.LenType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.type.ArrayType;

/** Lowers the ops that find the address of an element or a component. */
record Addressing(Emission code) {
  private static final Set<Overflow> EXACT = Set.of(Overflow.NSW);

  private Value add(Value a, Value b) {
    return code.add(a, b, EXACT);
  }

  private Value sub(Value a, Value b) {
    return code.sub(a, b, EXACT);
  }

  private Value mul(Value a, Value b) {
    return code.mul(a, b, EXACT);
  }

  Value element(XArrayCoorOp op) {
    List<Value> indices = op.indices();

    Descriptor box =
        op.base().type() instanceof BaseBoxType ? Descriptor.of(code, op.base()) : null;
    if (!(FirTypes.contents(op.base().type()) instanceof SequenceType array)
        || !op.hasRank(indices.size())
        || (box == null && op.shape().isEmpty() && array.constantRows() < indices.size() - 1)) {
      throw op.error(
          "it needs an array whose extents are known, with bounds, a slice and indices of one rank");
    }
    Value one = code.i64(1);
    Value unit = one;
    Value offset = code.i64(0);
    for (int i = 0; i < indices.size(); i++) {
      Dimension dimension = new Dimension(code, op, i);
      Value index = code.wide(indices.get(i));
      Value origin = dimension.origin(() -> one);
      boolean isRange = dimension.isSliced() && dimension.isKept();
      Value step = isRange ? dimension.step() : one;
      Value skipped = mul(sub(index, origin), step);
      if (isRange) {
        skipped = add(skipped, sub(dimension.first(), origin));
      }
      offset = add(mul(skipped, box != null ? box.dimension(i, Descriptor.STRIDE) : unit), offset);
      if (box == null && !op.shape().isEmpty()) {
        unit = mul(unit, dimension.extent());
      } else if (box == null && i < array.constantRows()) {
        unit = mul(unit, code.i64(array.extent(i)));
      }
    }
    Type element = code.layouts().of(array.elementType());
    Value base =
        box == null ? code.get(op.base()) : code.advance(box.field(Descriptor.ADDRESS), offset);
    if (box != null && op.subcomponent().isEmpty()) {
      return base;
    }
    if (box == null
        && FirTypes.hasDynamicLength(array.elementType())
        && !op.lenParams().isEmpty()) {
      offset = mul(offset, code.wide(op.lenParams().getFirst()));
    }
    List<FoldResult> steps = new ArrayList<>(List.of(box == null ? offset : code.step(0)));
    code.follow(element, op.subcomponent(), steps);
    return code.gep(element, base, steps);
  }

  /**
   * The address of the component or the substring that an op picks in the element that some steps
   * lead to.
   */
  Value partOfElement(SectionOp op, Type whole, Type element, Value base, List<FoldResult> steps) {
    Type reached = code.follow(code.layouts().of(element), op.subcomponent(), steps);
    if (!op.substring().isEmpty()) {
      Value skipped = code.wide(op.substring().getFirst());
      if (reached instanceof ArrayType) {
        steps.add(skipped);
      } else {
        steps.set(0, code.add((Value) steps.getFirst(), skipped));
      }
    }
    return code.gep(whole, base, steps);
  }

  Value part(CoordinateOp op) {
    List<CoordinateOp.Step> path = op.steps();
    Type type = FirTypes.contents(op.ref().type());
    if (path.stream()
        .anyMatch(step -> step.operand() != null && step.operand().type() instanceof LenType)) {
      throw op.error("derived types with length parameters cannot be lowered");
    }
    if (!(op.ref().type() instanceof BaseBoxType)) {
      return within(code.get(op.ref()), type, path);
    }
    Descriptor box = Descriptor.of(code, op.ref());
    Value address = box.field(Descriptor.ADDRESS);
    int next = 0;
    if (type instanceof SequenceType array) {
      Value offset = code.i64(0);
      for (; next < Math.min(array.rank(), path.size()); next++) {
        Value stride = box.dimension(next, Descriptor.STRIDE);
        offset = add(mul(code.wide(index(path.get(next))), stride), offset);
      }
      address = code.advance(address, offset);
      type = array.elementType();
    }
    for (;
        next < path.size() && type instanceof RecordType record && path.get(next).operand() == null;
        next++) {
      address = within(address, type, path.subList(next, next + 1));
      type = record.fields().get(path.get(next).field()).type();
    }
    return next == path.size() ? address : within(address, type, path.subList(next, path.size()));
  }

  private Value index(CoordinateOp.Step step) {
    Value operand = step.operand();
    if (operand == null) {
      throw MlirException.at(
          code.rewriter().location(), "an array is entered by indices, not by a component");
    }
    return operand;
  }

  /**
   * The llvm type of a value whose size is not constant is that of one row, so the last index
   * counts those.
   */
  private Value within(Value address, Type whole, List<CoordinateOp.Step> path) {
    List<FoldResult> steps = new ArrayList<>();
    boolean isOpen =
        whole instanceof SequenceType array
            ? !array.hasConstantShape()
            : FirTypes.hasDynamicLength(whole);
    if (whole instanceof SequenceType array && FirTypes.hasDynamicSize(array.elementType())) {
      throw MlirException.at(
          code.rewriter().location(), "the elements of %s have no known size", whole);
    }
    if (!isOpen) {
      steps.add(code.step(0));
    }
    Type type = whole;
    for (int i = 0; i < path.size(); ) {
      if (type instanceof SequenceType || type instanceof CharacterType) {
        int end =
            Math.min(
                path.size(),
                i + (type instanceof SequenceType array ? Math.max(array.rank(), 1) : 1));
        for (int at = steps.size(); i < end; i++) {
          steps.add(at, code.get(index(path.get(i))));
        }
        type = type instanceof SequenceType array ? array.elementType() : code.i8();
      } else {
        CoordinateOp.Step step = path.get(i++);
        Long position =
            step.operand() == null ? Long.valueOf(step.field()) : Emission.known(step.operand());
        code.member(code.layouts().of(type), position, steps);
        List<Type> members = FirTypes.members(type);
        type = members == null ? code.i8() : members.get(requireNonNull(position).intValue());
      }
    }
    return steps.isEmpty() ? address : code.gep(code.layouts().of(whole), address, steps);
  }
}
