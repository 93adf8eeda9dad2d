package org.mlir4j.fortran.codegen;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.complex.PowiOp;
import org.mlir4j.dialects.math.FPowIOp;
import org.mlir4j.dialects.math.IPowIOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.IterWhileOp;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/**
 * Computes powers with a whole exponent by squaring and multiplying: in a line if the exponent is a
 * small constant, and in a loop if LLVM has no intrinsic.
 */
final class IntegerPowers {
  private static final int LARGEST_UNROLLED = 16;

  private IntegerPowers() {}

  static void expand(Operation root) {
    Edits.inOrder(
        root,
        IntegerPowers::takes,
        (op, rewriter) -> {
          Long known = op.operandAt(1).constantLong();
          if (known != null && known >= 1 && known <= LARGEST_UNROLLED) {
            rewriter.replace(
                op, unrolled(Edits.at(op, rewriter), op.operandAt(0), known.intValue()));
          } else if ((op instanceof IPowIOp
                  || (op instanceof FPowIOp && op.operandAt(1).type().bitWidth() != Integer.SIZE))
              && op.operandAt(1).type() instanceof IntegerType) {
            rewriter.replace(op, power(Edits.at(op, rewriter), op.operandAt(0), op.operandAt(1)));
          }
        });
  }

  static boolean takes(Operation op) {
    return op instanceof IPowIOp || op instanceof FPowIOp || op instanceof PowiOp;
  }

  private static Value times(Builder builder, Value a, Value b) {
    Type type = a.type().elementOrSelf();
    return type instanceof ComplexType
        ? Fir.mulc(builder, a, b)
        : type instanceof FloatType ? Arith.mulf(builder, a, b) : Arith.muli(builder, a, b);
  }

  /** The products are those of the loop, so they round as its do. */
  private static Value unrolled(Builder builder, Value base, int exponent) {
    Value product = null;
    Value square = base;
    for (int bits = exponent; bits > 1; bits >>= 1) {
      if (bits % 2 == 1) {
        product = product == null ? square : times(builder, product, square);
      }
      square = times(builder, square, square);
    }
    return product == null ? square : times(builder, product, square);
  }

  private static Value power(Builder builder, Value base, Value exponent) {
    Type type = exponent.type();
    Value zero = Fir.integer(builder, type, 0);
    Value one =
        base.type() instanceof FloatType
            ? Arith.constantFloat(builder, base.type(), 1)
            : Fir.integer(builder, base.type(), 1);
    Value isNegative = Arith.cmpi(builder, CmpIPredicate.SLT, exponent, zero);
    Value bits = Arith.select(builder, isNegative, Arith.subi(builder, zero, exponent), exponent);
    Value goesOn = Arith.cmpi(builder, CmpIPredicate.NE, bits, zero);
    List<Type> carried = List.of(goesOn.type(), base.type(), base.type(), type);
    IterWhileOp loop =
        Fir.iterateWhile(
            builder,
            carried,
            Fir.index(builder, 1),
            Fir.index(builder, type.bitWidth()),
            Fir.index(builder, 1),
            goesOn,
            List.of(one, base, bits));
    builder.addBlock(
        loop.region(),
        Stream.concat(Stream.of(builder.context().index()), carried.stream()).toList(),
        state -> {
          Value product = state.get(2);
          Value square = state.get(3);
          Value rest = Arith.shrui(builder, state.get(4), Fir.integer(builder, type, 1));
          Fir.result(
              builder,
              Arith.cmpi(builder, CmpIPredicate.NE, rest, zero),
              Arith.select(
                  builder,
                  Fir.cast(builder, goesOn.type(), state.get(4)),
                  times(builder, product, square),
                  product),
              times(builder, square, square),
              rest);
        });
    Value magnitude = loop.resultAt(1);
    if (base.type() instanceof FloatType) {
      return Arith.select(builder, isNegative, Arith.divf(builder, one, magnitude), magnitude);
    }
    // Of whole numbers, only 1 and -1 have a reciprocal that is not 0, and each is its own.
    Value isTiny =
        Arith.cmpi(
            builder,
            CmpIPredicate.ULE,
            Arith.addi(builder, base, one),
            Fir.integer(builder, type, 2));
    return Arith.select(
        builder, isNegative, Arith.select(builder, isTiny, magnitude, zero), magnitude);
  }
}
