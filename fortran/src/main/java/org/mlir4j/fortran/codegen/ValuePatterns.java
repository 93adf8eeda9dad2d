package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.fortran.AbsentOp;
import org.mlir4j.fortran.AddcOp;
import org.mlir4j.fortran.CmpcOp;
import org.mlir4j.fortran.ComplexBinaryOp;
import org.mlir4j.fortran.ConvertOp;
import org.mlir4j.fortran.DivcOp;
import org.mlir4j.fortran.DummyScopeOp;
import org.mlir4j.fortran.ExtractValueOp;
import org.mlir4j.fortran.FieldIndexOp;
import org.mlir4j.fortran.InsertOnRangeOp;
import org.mlir4j.fortran.InsertValueOp;
import org.mlir4j.fortran.MulcOp;
import org.mlir4j.fortran.NegcOp;
import org.mlir4j.fortran.NoReassocOp;
import org.mlir4j.fortran.ShapeOp;
import org.mlir4j.fortran.ShapeShiftOp;
import org.mlir4j.fortran.ShiftOp;
import org.mlir4j.fortran.SliceOp;
import org.mlir4j.fortran.StringLitOp;
import org.mlir4j.fortran.SubcOp;
import org.mlir4j.fortran.UndefOp;
import org.mlir4j.fortran.VolatileCastOp;
import org.mlir4j.fortran.ZeroOp;
import org.mlir4j.fortran.cg.XDeclareOp;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.FCmpPredicate;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.ArrayType;

/** Lowers the ops that compute values without touching memory. */
final class ValuePatterns {
  private ValuePatterns() {}

  static void add(Patterns patterns) {
    patterns
        .value(UndefOp.class, (code, op) -> Llvm.mlirUndef(code.rewriter(), typeOf(code, op)))
        .value(ZeroOp.class, (code, op) -> Llvm.mlirZero(code.rewriter(), typeOf(code, op)))
        .value(AbsentOp.class, (code, op) -> Llvm.mlirZero(code.rewriter(), typeOf(code, op)))
        .value(DummyScopeOp.class, (code, op) -> Llvm.mlirUndef(code.rewriter(), typeOf(code, op)))
        .value(ConvertOp.class, (code, op) -> new Converting(code).convert(op))
        .value(VolatileCastOp.class, (code, op) -> code.get(op.value()))
        .value(NoReassocOp.class, (code, op) -> code.get(op.val()))
        .value(XDeclareOp.class, (code, op) -> code.get(op.memref()))
        .value(FieldIndexOp.class, LengthParameters::locate)
        .value(StringLitOp.class, ValuePatterns::string)
        .value(
            ExtractValueOp.class,
            (code, op) -> code.extract(code.get(op.adt()), path(op, op.adt().type(), op.coor())))
        .value(
            InsertValueOp.class,
            (code, op) ->
                code.insert(
                    code.get(op.adt()), code.get(op.val()), path(op, op.adt().type(), op.coor())))
        .value(InsertOnRangeOp.class, (code, op) -> new Filling(code).fill(op))
        .value(AddcOp.class, ValuePatterns::arithmetic)
        .value(SubcOp.class, ValuePatterns::arithmetic)
        .value(MulcOp.class, ValuePatterns::arithmetic)
        .value(DivcOp.class, ValuePatterns::arithmetic)
        .value(NegcOp.class, ValuePatterns::negate)
        .value(CmpcOp.class, ValuePatterns::compare)
        .drop(ShapeOp.class)
        .drop(ShapeShiftOp.class)
        .drop(ShiftOp.class)
        .drop(SliceOp.class);
  }

  private static Type typeOf(Emission code, Operation op) {
    Type type = op.resultAt(0).type();
    return type instanceof BaseBoxType && !code.isInGlobal()
        ? code.pointer()
        : code.layouts().of(type);
  }

  private static Value string(Emission code, StringLitOp op) {
    Type type = typeOf(code, op);
    if (!(op.characters() instanceof ArrayAttr list && type instanceof ArrayType array)) {
      return Llvm.mlirConstant(code.rewriter(), type, op.characters());
    }
    Value string = Llvm.mlirUndef(code.rewriter(), type);
    for (int i = 0; i < list.size(); i++) {
      string =
          code.insert(
              string,
              Llvm.constantInt(
                  code.rewriter(),
                  array.elementType(),
                  ((IntegerAttr) list.elements().get(i)).longValue()),
              i);
    }
    return string;
  }

  /** The position of a part as LLVM has it, with the indices of an array the other way round. */
  private static long[] path(Operation op, Type whole, ArrayAttr coordinates) {
    List<Long> path = new ArrayList<>();
    Type type = whole;
    int pending = 0;
    int start = 0;
    for (Attribute step : coordinates.elements()) {
      if (step instanceof TypeAttr) {
        continue;
      }
      long position =
          step instanceof IntegerAttr number
              ? number.longValue()
              : step instanceof StringAttr name && type instanceof RecordType record
                  ? record.indexOf(name.value())
                  : -1;
      if (pending == 0) {
        start = path.size();
        pending = type instanceof SequenceType array ? Math.max(array.rank(), 1) : 1;
        List<Type> members = FirTypes.members(type);
        if (position < 0 || (members != null && position >= members.size())) {
          throw op.error("%s has no part %s", type, step);
        }
        type =
            type instanceof RecordType record
                ? record.fields().get((int) position).type()
                : members != null ? members.get((int) position) : FirTypes.scalar(type);
      }
      pending--;
      path.add(start, position);
    }
    return path.stream().mapToLong(Long::longValue).toArray();
  }

  static Set<FastMathFlag> flags(Set<FastMath> flags) {
    Set<FastMathFlag> lowered = EnumSet.noneOf(FastMathFlag.class);
    flags.forEach(flag -> lowered.add(FastMathFlag.valueOf(flag.name())));
    return lowered;
  }

  static Value complex(Emission code, Type type, Value real, Value imaginary) {
    return code.insert(code.insert(Llvm.mlirUndef(code.rewriter(), type), real, 0), imaginary, 1);
  }

  /** (a + bi) op (c + di) */
  private static Value arithmetic(Emission code, ComplexBinaryOp op) {
    Builder at = code.rewriter();
    Set<FastMathFlag> flags = flags(op.fastmath());
    Value lhs = code.get(op.lhs());
    Value rhs = code.get(op.rhs());
    Value a = code.extract(lhs, 0);
    Value b = code.extract(lhs, 1);
    Value c = code.extract(rhs, 0);
    Value d = code.extract(rhs, 1);
    if (op instanceof AddcOp) {
      return complex(code, lhs.type(), Llvm.fadd(at, a, c, flags), Llvm.fadd(at, b, d, flags));
    }
    if (op instanceof SubcOp) {
      return complex(code, lhs.type(), Llvm.fsub(at, a, c, flags), Llvm.fsub(at, b, d, flags));
    }
    Value ac = Llvm.fmul(at, a, c, flags);
    Value cc = op instanceof DivcOp ? Llvm.fmul(at, c, c, flags) : null;
    Value bc = Llvm.fmul(at, b, c, flags);
    Value ad = Llvm.fmul(at, a, d, flags);
    if (cc == null) {
      Value imaginary = Llvm.fadd(at, ad, bc, flags);
      return complex(
          code, lhs.type(), Llvm.fsub(at, ac, Llvm.fmul(at, b, d, flags), flags), imaginary);
    }
    Value bd = Llvm.fmul(at, b, d, flags);
    Value norm = Llvm.fadd(at, cc, Llvm.fmul(at, d, d, flags), flags);
    Value real = Llvm.fadd(at, ac, bd, flags);
    Value imaginary = Llvm.fsub(at, bc, ad, flags);
    return complex(
        code, lhs.type(), Llvm.fdiv(at, real, norm, flags), Llvm.fdiv(at, imaginary, norm, flags));
  }

  private static Value negate(Emission code, NegcOp op) {
    Value number = code.get(op.operand());
    List<Value> parts =
        Stream.of(code.extract(number, 0), code.extract(number, 1))
            .map(part -> Llvm.fneg(code.rewriter(), part))
            .toList();
    return code.insert(code.insert(number, parts.get(0), 0), parts.get(1), 1);
  }

  /** Only equality looks at the imaginary parts. */
  private static Value compare(Emission code, CmpcOp op) {
    FCmpPredicate predicate = FCmpPredicate.valueOf(op.predicate().toUpperCase(Locale.ROOT));
    Value lhs = code.get(op.lhs());
    Value rhs = code.get(op.rhs());
    Value real =
        Llvm.fcmp(
            code.rewriter(),
            predicate,
            code.extract(lhs, 0),
            code.extract(rhs, 0),
            flags(op.fastmath()));
    Value imaginary =
        Llvm.fcmp(
            code.rewriter(),
            predicate,
            code.extract(lhs, 1),
            code.extract(rhs, 1),
            flags(op.fastmath()));
    return switch (predicate) {
      case OEQ, UEQ -> Llvm.and(code.rewriter(), real, imaginary);
      case ONE, UNE -> Llvm.or(code.rewriter(), real, imaginary);
      default -> real;
    };
  }
}
