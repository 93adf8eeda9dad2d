package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * Puts the operands of a map in canonical form. Those that change role come after those that have
 * it already.
 */
final class InputCleanup {
  private InputCleanup() {}

  /**
   * Symbols that vary stay symbols if the map would otherwise multiply two dimensions or divide by
   * one.
   */
  static AffineValueMap apply(AffineValueMap old) {
    AffineValueMap clean = apply(old, true);
    return clean.equals(old) || isWritable(clean.map()) ? clean : apply(old, false);
  }

  private static boolean isWritable(AffineMap map) {
    List<AffineExpr> offending = new ArrayList<>(0);
    for (int i = 0; i < map.resultCount(); i++) {
      if (!map.result(i).isPureAffine()) {
        map.result(i)
            .walk(part -> {
              if (part instanceof AffineExpr.Binary binary
                  && binary.kind() != AffineExpr.Kind.ADD
                  && !binary.rhs().isSymbolicOrConstant()) {
                offending.add(part);
              }
            });
      }
    }
    return offending.isEmpty();
  }

  private static AffineValueMap apply(AffineValueMap old, boolean demotes) {
    AffineMap map = old.map();
    List<Value> operands = old.operands();
    int dimCount = map.dimCount();
    int count = operands.size();
    BitSet used = map.usedInputs();
    boolean[] isSymbol = new boolean[count];
    boolean clean = used.cardinality() == count;
    for (int i = 0; i < count; i++) {
      Value operand = operands.get(i);
      Role role = used.get(i) ? Roles.of(operand) : Role.NONE;
      isSymbol[i] = i < dimCount ? role == Role.SYMBOL : !demotes || role != Role.DIMENSION;
      clean =
          clean
              && isSymbol[i] == (i >= dimCount)
              && operand.constant() == null
              && operands.indexOf(operand) == i;
    }
    if (clean) {
      return old;
    }

    Inputs inputs = new Inputs();
    AffineExpr[] replacements = new AffineExpr[count];
    Arrays.fill(replacements, AffineExpr.constant(0));
    for (int n = 0; n < count; n++) {
      if (used.get(n) && !isSymbol[n]) {
        replacements[n] = inputs.dim(operands.get(n));
      }
      int i = (dimCount + n) % count;
      if (used.get(i) && isSymbol[i]) {
        Long constant = operands.get(i).constantLong();
        replacements[i] =
            constant != null ? AffineExpr.constant(constant) : inputs.symbol(operands.get(i));
      }
    }
    return inputs.finish(substitute(map, isSymbol, Arrays.asList(replacements)));
  }

  /**
   * Roles change before constants and duplicates go, as the order of terms in a sum follows from
   * that.
   */
  private static List<AffineExpr> substitute(
      AffineMap map, boolean[] isSymbol, List<AffineExpr> replacements) {
    int dimCount = map.dimCount();
    int count = isSymbol.length;
    List<AffineExpr> dims = new ArrayList<>();
    List<AffineExpr> symbols = new ArrayList<>();
    AffineExpr[] moved = new AffineExpr[count];
    for (int n = 0; n < count; n++) {
      if (!isSymbol[n]) {
        moved[n] = AffineExpr.dim(dims.size());
        dims.add(replacements.get(n));
      }
      int i = (dimCount + n) % count;
      if (isSymbol[i]) {
        moved[i] = AffineExpr.symbol(symbols.size());
        symbols.add(replacements.get(i));
      }
    }
    List<AffineExpr> all = Arrays.asList(moved);
    List<AffineExpr> results = new ArrayList<>(map.resultCount());
    for (int i = 0; i < map.resultCount(); i++) {
      results.add(
          map.result(i)
              .replace(all.subList(0, dimCount), all.subList(dimCount, count))
              .replace(dims, symbols));
    }
    return results;
  }
}
