package org.mlir4j.fortran.codegen;

import java.util.List;
import org.mlir4j.fortran.AssumedSizeExtentOp;
import org.mlir4j.fortran.BoxAddrOp;
import org.mlir4j.fortran.BoxCharLenOp;
import org.mlir4j.fortran.BoxDimsOp;
import org.mlir4j.fortran.BoxEleSizeOp;
import org.mlir4j.fortran.BoxIsAllocOp;
import org.mlir4j.fortran.BoxIsArrayOp;
import org.mlir4j.fortran.BoxIsPtrOp;
import org.mlir4j.fortran.BoxOffsetOp;
import org.mlir4j.fortran.BoxRankOp;
import org.mlir4j.fortran.BoxTestOp;
import org.mlir4j.fortran.BoxTypeCodeOp;
import org.mlir4j.fortran.BoxTypeDescOp;
import org.mlir4j.fortran.CoordinateOp;
import org.mlir4j.fortran.EmboxCharOp;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.EmboxProcOp;
import org.mlir4j.fortran.IsAssumedSizeExtentOp;
import org.mlir4j.fortran.IsPresentOp;
import org.mlir4j.fortran.TypeDescOp;
import org.mlir4j.fortran.UnboxCharOp;
import org.mlir4j.fortran.attribute.BoxField;
import org.mlir4j.fortran.cg.XArrayCoorOp;
import org.mlir4j.fortran.cg.XEmboxOp;
import org.mlir4j.fortran.cg.XReboxOp;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.TypeCodes;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.type.StructType;

/** Lowers the ops on descriptors, and on strings and procedures that are paired with something. */
final class BoxPatterns {
  private BoxPatterns() {}

  static void add(Patterns patterns, Descriptions descriptions) {
    patterns
        .value(EmboxOp.class, (code, op) -> new Emboxing(code, descriptions).scalar(op))
        .value(XEmboxOp.class, (code, op) -> new Emboxing(code, descriptions).array(op))
        .value(XReboxOp.class, (code, op) -> new Reboxing(code, descriptions).rebox(op))
        .value(XArrayCoorOp.class, (code, op) -> new Addressing(code).element(op))
        .value(CoordinateOp.class, (code, op) -> new Addressing(code).part(op))
        .value(TypeDescOp.class, (code, op) -> descriptions.addressOf(code, op.described()))
        .value(BoxAddrOp.class, BoxPatterns::address)
        .values(BoxDimsOp.class, BoxPatterns::dimension)
        .value(BoxEleSizeOp.class, (code, op) -> field(code, op, Descriptor.ELEMENT_SIZE))
        .value(BoxTypeCodeOp.class, (code, op) -> field(code, op, Descriptor.TYPE_CODE))
        .value(BoxRankOp.class, (code, op) -> field(code, op, Descriptor.RANK))
        .value(BoxTypeDescOp.class, (code, op) -> Descriptor.of(code, op.box()).derivedType())
        .value(BoxIsAllocOp.class, (code, op) -> hasAttribute(code, op, TypeCodes.ALLOCATABLE))
        .value(BoxIsPtrOp.class, (code, op) -> hasAttribute(code, op, TypeCodes.POINTER))
        .value(
            BoxIsArrayOp.class,
            (code, op) ->
                Llvm.icmp(
                    code.rewriter(),
                    ICmpPredicate.NE,
                    Descriptor.of(code, op.val()).field(Descriptor.RANK),
                    code.number(code.i8(), 0)))
        .value(BoxOffsetOp.class, BoxPatterns::offset)
        .value(IsPresentOp.class, BoxPatterns::isPresent)
        .value(AssumedSizeExtentOp.class, (code, _) -> code.i64(-1))
        .value(IsAssumedSizeExtentOp.class, BoxPatterns::isAssumedSize)
        .value(EmboxCharOp.class, BoxPatterns::pair)
        .values(
            UnboxCharOp.class,
            (code, op) ->
                List.of(
                    code.extract(code.get(op.boxchar()), 0),
                    length(code, op.boxchar(), op.length())))
        .value(BoxCharLenOp.class, (code, op) -> length(code, op.val(), op.res()))
        .value(EmboxProcOp.class, BoxPatterns::procedure);
  }

  private static Value address(Emission code, BoxAddrOp op) {
    Type type = op.val().type();
    return type instanceof BaseBoxType
        ? Descriptor.of(code, op.val()).field(Descriptor.ADDRESS)
        : type instanceof BoxCharType ? code.extract(code.get(op.val()), 0) : code.get(op.val());
  }

  private static List<Value> dimension(Emission code, BoxDimsOp op) {
    Descriptor box = Descriptor.of(code, op.val());
    Value dimension = code.get(op.dim());
    return List.of(
        box.dimension(dimension, Descriptor.LOWER_BOUND),
        box.dimension(dimension, Descriptor.EXTENT),
        box.dimension(dimension, Descriptor.STRIDE));
  }

  private static Value field(Emission code, Operation op, int field) {
    return code.resize(
        Descriptor.of(code, op.operandAt(0)).field(field),
        code.layouts().of(op.resultAt(0).type()));
  }

  private static Value hasAttribute(Emission code, BoxTestOp op, int bit) {
    Value attribute =
        code.resize(
            Descriptor.of(code, op.val()).field(Descriptor.ATTRIBUTE), code.context().i32());
    return Llvm.icmp(
        code.rewriter(),
        ICmpPredicate.NE,
        Llvm.and(code.rewriter(), attribute, code.i32(bit)),
        code.i32(0));
  }

  private static Value offset(Emission code, BoxOffsetOp op) {
    if (FirTypes.pointeeOrSelf(op.boxRef().type()) instanceof BoxCharType string) {
      return code.gep(
          code.layouts().of(string), code.get(op.boxRef()), List.of(code.step(0), code.step(0)));
    }
    Descriptor box = Descriptor.of(code, op.boxRef());
    return op.field() == BoxField.BASE_ADDR
        ? box.addressOf(Descriptor.ADDRESS)
        : box.addressOfDerivedType();
  }

  private static Value isPresent(Emission code, IsPresentOp op) {
    Value value = code.get(op.val());
    Value address =
        Llvm.ptrtoint(
            code.rewriter(),
            code.context().i64(),
            value.type() instanceof StructType ? code.extract(value, 0) : value);
    return Llvm.icmp(code.rewriter(), ICmpPredicate.NE, address, code.i64(0));
  }

  private static Value isAssumedSize(Emission code, IsAssumedSizeExtentOp op) {
    Value extent = code.get(op.val());
    return Llvm.icmp(code.rewriter(), ICmpPredicate.EQ, extent, code.number(extent.type(), -1));
  }

  private static Value pair(Emission code, EmboxCharOp op) {
    Value pair = Llvm.mlirUndef(code.rewriter(), code.layouts().of(op.res().type()));
    Value length = code.wide(op.len());
    return code.insert(code.insert(pair, code.get(op.memref()), 0), length, 1);
  }

  private static Value length(Emission code, Value pair, Value result) {
    return code.resize(code.extract(code.get(pair), 1), code.layouts().of(result.type()));
  }

  private static Value procedure(Emission code, EmboxProcOp op) {
    if (op.host() != null) {
      throw op.error("an internal procedure needs a trampoline first, from boxed-procedure");
    }
    return code.get(op.func());
  }
}
