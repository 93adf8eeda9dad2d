package org.mlir4j.fortran.transform;

import java.util.List;
import org.mlir4j.fortran.ArrayLoadOp;
import org.mlir4j.fortran.BoxTotalElementsOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.IsAssumedSizeOp;
import org.mlir4j.fortran.IsContiguousBoxOp;
import org.mlir4j.fortran.PackArrayOp;
import org.mlir4j.fortran.ReboxAssumedRankOp;
import org.mlir4j.fortran.UnpackArrayOp;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.ClassType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.TypeCodes;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.rewrite.Rewriter;

/** Rewrites the ops on whole arrays and their descriptors, most into calls of flang's runtime. */
public final class WholeArrays {
  private final RuntimeCalls runtime;

  /** Uses the runtime's functions of one module. */
  public WholeArrays(RuntimeCalls runtime) {
    this.runtime = runtime;
  }

  /** Whether it is for this op. */
  public static boolean takes(Operation op) {
    return op instanceof ArrayLoadOp
        || op instanceof IsContiguousBoxOp
        || op instanceof BoxTotalElementsOp
        || op instanceof IsAssumedSizeOp
        || op instanceof ReboxAssumedRankOp
        || op instanceof PackArrayOp
        || op instanceof UnpackArrayOp;
  }

  /** Rewrites what is inside an op. */
  public void convert(Operation root) {
    Edits.backwards(root, FirOp.class, this::rewrite);
  }

  private void rewrite(FirOp op, Rewriter rewriter) {
    switch (op) {
      case IsContiguousBoxOp test -> rewriter.replace(op, isContiguous(test, rewriter));
      case BoxTotalElementsOp count ->
          rewriter.replace(op, Fir.cast(rewriter, count.res().type(), size(count.box(), rewriter)));
      case IsAssumedSizeOp test ->
          rewriter.replace(
              op,
              ask(
                  rewriter,
                  "IsAssumedSize",
                  op.context().i1(),
                  RuntimeCalls.anyBox(rewriter, test.val())));
      case ReboxAssumedRankOp rebox -> rewriter.replace(op, copy(rebox, rewriter));
      case PackArrayOp pack -> rewriter.replace(op, pack.array());
      case UnpackArrayOp _ -> rewriter.erase(op);
      case ArrayLoadOp _ ->
          throw op.error(
              "array values, which only older versions of flang write, cannot be lowered");
      default -> {}
    }
  }

  private Value ask(Builder builder, String name, Type result, Value... arguments) {
    return runtime.call(builder, "_FortranA" + name, List.of(result), arguments).resultAt(0);
  }

  private Value isContiguous(IsContiguousBoxOp op, Builder builder) {
    Context context = op.context();
    if (FirTypes.isScalarBox(op.box().type())) {
      return Fir.integer(builder, context.i1(), 1);
    }
    Value box = RuntimeCalls.anyBox(builder, op.box());
    return op.innermost()
        ? ask(
            builder, "IsContiguousUpTo", context.i1(), box, Fir.integer(builder, context.i32(), 1))
        : ask(builder, "IsContiguous", context.i1(), box);
  }

  private Value size(Value array, Builder builder) {
    if (FirTypes.isScalarBox(array.type())) {
      return Fir.index(builder, 1);
    }
    Context context = builder.context();
    Value box = RuntimeCalls.anyBox(builder, array);
    Value noFile = Fir.zeroBits(builder, ReferenceType.get(context.integer(Byte.SIZE)));
    Value noLine = Fir.integer(builder, context.i32(), 0);
    return ask(builder, "Size", context.i64(), box, noFile, noLine);
  }

  private Value copy(ReboxAssumedRankOp op, Builder builder) {
    Context context = op.context();
    BaseBoxType from = (BaseBoxType) FirTypes.pointeeOrSelf(op.box().type());
    BaseBoxType to = (BaseBoxType) op.res().type();
    Type anyAddress = RuntimeCalls.anyAddress(context);
    Value copy = Fir.alloca(builder, to);
    boolean getsStaticType =
        to instanceof BoxType
            && to.scalar() instanceof RecordType
            && (from instanceof ClassType || from.scalar() != to.scalar());
    Value derived =
        getsStaticType
            ? Fir.convert(
                builder,
                anyAddress,
                Fir.typeDesc(builder, Fir.typeDescType(context, to.scalar()), to.scalar()))
            : Fir.zeroBits(builder, anyAddress);
    int lowerBounds =
        switch (op.lowerBounds()) {
          case PRESERVE -> 0;
          case ONES -> 1;
          case ZEROES -> 2;
        };
    runtime.call(
        builder,
        "_FortranACopyAndUpdateDescriptor",
        List.of(),
        Fir.convert(builder, ReferenceType.get(BoxType.get(NoneType.get(context))), copy),
        RuntimeCalls.anyBox(
            builder,
            op.box().type() instanceof AddressType ? Fir.load(builder, op.box()) : op.box()),
        derived,
        Fir.integer(builder, context.integer(Byte.SIZE), TypeCodes.attributeOf(to)),
        Fir.integer(builder, context.i32(), lowerBounds));
    return Fir.load(builder, copy);
  }
}
