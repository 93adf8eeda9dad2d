package org.mlir4j.ir.affine;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr.Binary;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineExpr.Dim;
import org.mlir4j.ir.affine.AffineExpr.Kind;
import org.mlir4j.ir.affine.AffineExpr.Symbol;

/** Writes expressions as text, showing negative terms as subtractions. */
final class AffinePrinter {
  private final StringBuilder out;
  private final @Nullable IntFunction<String> dimName;
  private final @Nullable IntFunction<String> symbolName;

  /** A printer that uses the names d0 and s0. */
  AffinePrinter(StringBuilder out) {
    this(out, null, null);
  }

  AffinePrinter(
      StringBuilder out,
      @Nullable IntFunction<String> dimName,
      @Nullable IntFunction<String> symbolName) {
    this.out = out;
    this.dimName = dimName;
    this.symbolName = symbolName;
  }

  /** Writes the head of a map or set, such as {@code (d0, d1)[s0]}. */
  void printInputs(int dimCount, int symbolCount) {
    out.append('(');
    for (int i = 0; i < dimCount; i++) {
      printName(i == 0 ? "d" : ", d", i, null);
    }
    out.append(')');
    for (int i = 0; i < symbolCount; i++) {
      printName(i == 0 ? "[s" : ", s", i, null);
    }
    if (symbolCount > 0) {
      out.append(']');
    }
  }

  void print(AffineExpr expr) {
    if (expr instanceof Dim dim) {
      printName("d", dim.position(), dimName);
    } else if (expr instanceof Symbol symbol) {
      printName("s", symbol.position(), symbolName);
    } else if (expr instanceof Constant constant) {
      out.append(constant.value());
    } else if (Nesting.needsLargeStack(expr.depth())) {
      Nesting.runOnLargeStack(() -> print(expr));
    } else {
      printBinary((Binary) expr);
    }
  }

  private void printName(String prefix, int position, @Nullable IntFunction<String> name) {
    if (name == null) {
      out.append(prefix).append(position);
    } else {
      out.append(name.apply(position));
    }
  }

  private void printBinary(Binary binary) {
    if (binary.kind() == Kind.ADD) {
      print(binary.lhs());
      printSignedTerm(binary.rhs());
    } else if (LocalRules.scale(binary) == -1) {
      out.append('-');
      printOperand(binary.lhs());
    } else {
      printOperand(binary.lhs());
      out.append(' ').append(binary.kind().spelling()).append(' ');
      printOperand(binary.rhs());
    }
  }

  private void printSignedTerm(AffineExpr term) {
    long factor = term instanceof Constant constant ? constant.value() : LocalRules.scale(term);
    // The least factor has no opposite that would read back.
    if (factor >= 0 || (factor == Long.MIN_VALUE && !(term instanceof Constant))) {
      out.append(" + ");
      print(term);
      return;
    }
    out.append(" - ");
    AffineExpr negated = LocalRules.unscaled(term);
    if (term instanceof Constant) {
      out.append(Long.toUnsignedString(-factor));
    } else if (factor != -1) {
      printOperand(negated);
      out.append(" * ").append(Long.toUnsignedString(-factor));
    } else if (negated instanceof Binary sum && sum.kind() == Kind.ADD) {
      printOperand(negated);
    } else {
      print(negated);
    }
  }

  private void printOperand(AffineExpr operand) {
    if (operand instanceof Binary) {
      out.append('(');
      print(operand);
      out.append(')');
    } else {
      print(operand);
    }
  }
}
