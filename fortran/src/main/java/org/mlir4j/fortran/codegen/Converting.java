package org.mlir4j.fortran.codegen;

import java.util.List;
import java.util.Set;
import org.mlir4j.fortran.ConvertOp;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.LogicalType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.type.StructType;

/** Lowers {@code fir.convert}. */
record Converting(Emission code) {
  Value convert(ConvertOp op) {
    Type from = op.value().type();
    Type to = op.res().type();
    Value value = code.get(op.value());
    if (from == to || from instanceof BaseBoxType) {
      return value;
    }
    Type lowered = code.layouts().of(to);
    if (from instanceof MemRefType || to instanceof MemRefType) {
      throw op.error("a conversion to or from a memref cannot be lowered");
    }
    if (from instanceof LogicalType || to instanceof LogicalType) {
      return truth(value, lowered);
    }
    if (from instanceof ComplexType && value.type() != lowered) {
      Type part = ((ComplexType) to).elementType();
      Value real = code.extract(value, 0);
      Value imaginary = code.extract(value, 1);
      return ValuePatterns.complex(code, lowered, real(real, part), real(imaginary, part));
    }
    return scalar(value, lowered, isUnsigned(from), isUnsigned(to));
  }

  private static boolean isUnsigned(Type type) {
    return FirTypes.isUnsigned(type) || (type instanceof IntegerType && type.bitWidth() == 1);
  }

  /** Anything but zero is true, and true becomes 1. */
  private Value truth(Value value, Type to) {
    if (!(value.type() instanceof IntegerType && to instanceof IntegerType)) {
      return scalar(value, to, true, true);
    }
    if (value.constant() instanceof IntegerAttr known) {
      return code.number(to, known.isZero() ? 0 : 1);
    }
    Value bit =
        value.type().bitWidth() == 1
            ? value
            : Llvm.icmp(code.rewriter(), ICmpPredicate.NE, value, code.number(value.type(), 0));
    return bit.type() == to ? bit : Llvm.zext(code.rewriter(), to, bit);
  }

  private Value scalar(Value value, Type to, boolean fromUnsigned, boolean toUnsigned) {
    Builder builder = code.rewriter();
    Type from = value.type();
    if (from == to) {
      return value;
    }
    if (from instanceof IntegerType) {
      if (to instanceof IntegerType) {
        return fromUnsigned && from.bitWidth() < to.bitWidth()
            ? Llvm.zext(builder, to, value)
            : code.resize(value, to);
      }
      return !(to instanceof FloatType)
          ? Llvm.inttoptr(builder, to, value)
          : fromUnsigned ? Llvm.uitofp(builder, to, value) : Llvm.sitofp(builder, to, value);
    }
    if (from instanceof FloatType) {
      return to instanceof FloatType
          ? real(value, to)
          : Llvm.callIntrinsic(
                  builder,
                  to,
                  toUnsigned && to.bitWidth() > 1 ? "llvm.fptoui.sat" : "llvm.fptosi.sat",
                  List.of(value),
                  List.of(),
                  null,
                  Set.of(),
                  null,
                  null)
              .resultAt(0);
    }
    if (from instanceof StructType source && to instanceof StructType target) {
      Value result = Llvm.mlirUndef(builder, to);
      for (int i = 0; i < source.fields().size(); i++) {
        result =
            code.insert(
                result, scalar(code.extract(value, i), target.fields().get(i), false, false), i);
      }
      return result;
    }
    return to instanceof IntegerType
        ? Llvm.ptrtoint(builder, to, value)
        : Llvm.addrspacecast(builder, to, value);
  }

  private Value real(Value value, Type to) {
    if (value.type() == to) {
      return value;
    }
    Value source =
        value.type().bitWidth() == to.bitWidth()
            ? Llvm.fpext(code.rewriter(), code.context().f32(), value)
            : value;
    return source.type().bitWidth() < to.bitWidth()
        ? Llvm.fpext(code.rewriter(), to, source)
        : Llvm.fptrunc(code.rewriter(), to, source);
  }
}
