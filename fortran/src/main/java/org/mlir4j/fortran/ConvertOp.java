package org.mlir4j.fortran;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.FirVectorType;
import org.mlir4j.fortran.type.LogicalType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.TypeDescType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A number as one of another type, or an address or a descriptor seen as another. */
@Op("fir.convert")
public abstract class ConvertOp extends SimpleOp implements NoMemoryEffect, ViewLike {
  @Operand
  public abstract Value value();

  @Result
  public abstract Value res();

  /** Whether values of a type are held as one address. */
  private static boolean isPointerLike(Type type) {
    return type instanceof AddressType
        || type instanceof FunctionType
        || type instanceof TypeDescType
        || type instanceof MemRefType
        || type instanceof PointerType;
  }

  private static boolean isIntegerLike(Type type) {
    return FirTypes.isInteger(type) || type instanceof LogicalType;
  }

  /** Whether there is a conversion between two types. */
  private static boolean canConvert(Type from, Type to) {
    if (from == to) {
      return true;
    }
    if (isPointerLike(from)) {
      return isPointerLike(to) || isIntegerLike(to);
    }
    if (isIntegerLike(from)) {
      return isIntegerLike(to)
          || isPointerLike(to)
          || (to instanceof FloatType && FirTypes.isInteger(from));
    }
    if (from instanceof FloatType) {
      return to instanceof FloatType || FirTypes.isInteger(to);
    }
    if (from instanceof BaseBoxType) {
      return to instanceof BaseBoxType;
    }
    if (from instanceof RecordType a && to instanceof RecordType b) {
      return haveSameParts(a, b);
    }
    return (from instanceof BoxProcType && to instanceof BoxProcType)
        || (FirTypes.isComplex(from) && FirTypes.isComplex(to))
        || haveSameLanes(from, to)
        || haveSameLanes(to, from);
  }

  private static boolean haveSameParts(RecordType a, RecordType b) {
    List<Type> left = a.fieldTypes();
    List<Type> right = b.fieldTypes();
    return left.size() == right.size()
        && IntStream.range(0, left.size())
            .allMatch(i ->
                left.get(i) == right.get(i)
                    || (left.get(i) instanceof RecordType x
                        && right.get(i) instanceof RecordType y
                        && haveSameParts(x, y)));
  }

  private static boolean haveSameLanes(Type fir, Type builtin) {
    return fir instanceof FirVectorType a
        && builtin instanceof VectorType b
        && b.rank() == 1
        && a.length() == b.size(0)
        && (a.elementType() == b.elementType()
            || (a.elementType() instanceof IntegerType x
                && b.elementType() instanceof IntegerType y
                && x.bitWidth() == y.bitWidth()));
  }

  @Override
  protected void verifySelf() {
    if (!canConvert(value().type(), res().type())) {
      throw error("there is no conversion from %s to %s", value().type(), res().type());
    }
  }

  /** convert x to its own type → x; and x → wider integer or logical → x's type again → x */
  @Fold
  @Nullable Value dropRoundTrip() {
    Type to = res().type();
    if (value().type() == to) {
      return value();
    }
    if (!(value().definingOp() instanceof ConvertOp inner && inner.value().type() == to)) {
      return null;
    }
    Type between = value().type();
    boolean keepsAll =
        to instanceof LogicalType
            ? between.isSignlessInteger()
            : to instanceof IntegerType
                && to.bitWidth() == 1
                && (between instanceof LogicalType || FirTypes.isInteger(between));
    return keepsAll ? inner.value() : null;
  }

  /** convert (convert x) → convert x, where the step between loses nothing that the result keeps */
  @Canonicalize
  @Nullable Value skipStep(Rewriter rewriter) {
    if (!(value().definingOp() instanceof ConvertOp inner
        && isNeedless(inner.value().type(), value().type(), res().type()))) {
      return null;
    }
    return Fir.cast(rewriter, res().type(), inner.value());
  }

  private static boolean isNeedless(Type from, Type between, Type to) {
    if (isPointerLike(from)) {
      return isPointerLike(between) && isPointerLike(to);
    }
    if (from instanceof FloatType) {
      // Narrowing twice rounds twice, and two formats of one width hold different numbers.
      return between instanceof FloatType
          && to instanceof FloatType
          && from.bitWidth() < between.bitWidth()
          && between.bitWidth() <= to.bitWidth();
    }
    if (!(between instanceof IntegerType middle)) {
      return false;
    }
    if (from instanceof IndexType) {
      return to instanceof IntegerType && to.bitWidth() <= middle.bitWidth();
    }
    if (!(from instanceof IntegerType first)) {
      return false;
    }
    boolean widens =
        first.bitWidth() <= middle.bitWidth() && first.isUnsigned() == middle.isUnsigned();
    return to instanceof IndexType
        ? widens
        : to instanceof IntegerType
            && (widens || to.bitWidth() <= Math.min(first.bitWidth(), middle.bitWidth()));
  }

  /** convert constant to index → constant */
  @Canonicalize
  @Nullable Value convertConstant(Rewriter rewriter) {
    return res().type() instanceof IndexType && value().constant() instanceof IntegerAttr known
        ? Fir.index(
            rewriter, known.value().resize(Long.SIZE, known.value().width() > 1).longValue())
        : null;
  }
}
