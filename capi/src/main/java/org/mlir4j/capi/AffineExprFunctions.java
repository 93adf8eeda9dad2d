package org.mlir4j.capi;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/** AffineExpr.h. An expression has no context in Java, so its handle keeps one. */
final class AffineExprFunctions {
  private AffineExprFunctions() {}

  /** The binary operations. */
  enum Operator implements Each.Member {
    ADD,
    MUL,
    MOD,
    FLOOR_DIV,
    CEIL_DIV;

    AffineExpr.Kind kind() {
      return AffineExpr.Kind.valueOf(name());
    }
  }

  @Each("mlirAffineExprIsA%s")
  static boolean is(Operator operator, AffineExpr expr) {
    return expr instanceof AffineExpr.Binary binary && binary.kind() == operator.kind();
  }

  @Each("mlirAffine%sExprGet")
  static AffineExpr binary(Operator operator, AffineExpr lhs, AffineExpr rhs) {
    return AffineExpr.binary(operator.kind(), lhs, rhs);
  }

  static boolean mlirAffineExprIsABinary(AffineExpr expr) {
    return expr instanceof AffineExpr.Binary;
  }

  static AffineExpr mlirAffineBinaryOpExprGetLHS(AffineExpr.Binary expr) {
    return expr.lhs();
  }

  static AffineExpr mlirAffineBinaryOpExprGetRHS(AffineExpr.Binary expr) {
    return expr.rhs();
  }

  static boolean mlirAffineExprIsADim(AffineExpr expr) {
    return expr instanceof AffineExpr.Dim;
  }

  static AffineExpr mlirAffineDimExprGet(Context context, long position) {
    return AffineExpr.dim(Math.toIntExact(position));
  }

  static long mlirAffineDimExprGetPosition(AffineExpr.Dim expr) {
    return expr.position();
  }

  static boolean mlirAffineExprIsASymbol(AffineExpr expr) {
    return expr instanceof AffineExpr.Symbol;
  }

  static AffineExpr mlirAffineSymbolExprGet(Context context, long position) {
    return AffineExpr.symbol(Math.toIntExact(position));
  }

  static long mlirAffineSymbolExprGetPosition(AffineExpr.Symbol expr) {
    return expr.position();
  }

  static boolean mlirAffineExprIsAConstant(AffineExpr expr) {
    return expr instanceof AffineExpr.Constant;
  }

  static AffineExpr mlirAffineConstantExprGet(Context context, long value) {
    return AffineExpr.constant(value);
  }

  static long mlirAffineConstantExprGetValue(AffineExpr.Constant expr) {
    return expr.value();
  }

  static boolean mlirAffineExprIsSymbolicOrConstant(AffineExpr expr) {
    return expr.isSymbolicOrConstant();
  }

  static boolean mlirAffineExprIsPureAffine(AffineExpr expr) {
    return expr.isPureAffine();
  }

  static long mlirAffineExprGetLargestKnownDivisor(AffineExpr expr) {
    return expr.largestKnownDivisor();
  }

  static boolean mlirAffineExprIsMultipleOf(AffineExpr expr, long factor) {
    return expr.isMultipleOf(factor);
  }

  static boolean mlirAffineExprIsFunctionOfDim(AffineExpr expr, long position) {
    return expr.usesDim(Math.toIntExact(position));
  }

  static AffineExpr mlirAffineExprCompose(AffineExpr expr, AffineMap map) {
    return expr.replace(map.results(), List.of());
  }

  static AffineExpr mlirAffineExprShiftDims(AffineExpr expr, int count, int shift, int from) {
    return expr.replace(shifted(AffineExpr::dim, count, shift, from), List.of());
  }

  static AffineExpr mlirAffineExprShiftSymbols(AffineExpr expr, int count, int shift, int from) {
    return expr.replace(List.of(), shifted(AffineExpr::symbol, count, shift, from));
  }

  private static List<AffineExpr> shifted(
      IntFunction<AffineExpr> input, int count, int shift, int from) {
    return IntStream.range(0, count).mapToObj(i -> input.apply(i < from ? i : i + shift)).toList();
  }

  static AffineExpr mlirSimplifyAffineExpr(AffineExpr expr, int dims, int symbols) {
    return expr.simplify(dims, symbols);
  }
}
