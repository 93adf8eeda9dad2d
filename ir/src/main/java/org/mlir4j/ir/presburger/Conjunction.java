package org.mlir4j.ir.presburger;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Constraints that all hold, while they are worked on. It keeps each in lowest terms, and of
 * parallel ones the tightest.
 */
final class Conjunction {
  /** Each is zero. */
  final List<Linear> equalities = new ArrayList<>();

  /** Each is at least zero. */
  final List<Linear> inequalities = new ArrayList<>();

  /**
   * Equalities that say only that something is a multiple: each has a hidden variable that occurs
   * nowhere else.
   */
  final List<Linear> strides = new ArrayList<>(0);

  boolean contradicted;

  Conjunction copy() {
    Conjunction copy = new Conjunction();
    copy.equalities.addAll(equalities);
    copy.inequalities.addAll(inequalities);
    copy.strides.addAll(strides);
    copy.contradicted = contradicted;
    return copy;
  }

  void addEquality(Linear zero) {
    BigInteger divisor = zero.slopeDivisor();
    if (divisor.equals(BigInteger.ONE)) {
      equalities.add(zero);
    } else if (zero.isConstant()) {
      contradicted |= zero.constantTerm().signum() != 0;
    } else if (zero.constantTerm().mod(divisor).signum() == 0) {
      equalities.add(zero.floorDivide(divisor));
    } else {
      contradicted = true;
    }
  }

  void addInequality(Linear given) {
    if (given.isConstant()) {
      contradicted |= given.constantTerm().signum() < 0;
      return;
    }
    BigInteger divisor = given.slopeDivisor();
    Linear row = divisor.equals(BigInteger.ONE) ? given : given.floorDivide(divisor);
    for (int i = inequalities.size() - 1; i >= 0; i--) {
      Linear other = inequalities.get(i);
      Linear gap = other.slopeHash == row.slopeHash ? row.minus(other) : null;
      Linear width = other.slopeHash == -row.slopeHash ? row.plus(other) : null;
      if (gap != null && gap.isConstant()) {
        if (gap.constantTerm().signum() >= 0) {
          return;
        }
        inequalities.remove(i);
      } else if (width != null && width.isConstant() && width.constantTerm().signum() <= 0) {
        contradicted |= width.constantTerm().signum() < 0;
        inequalities.remove(i);
        equalities.add(row);
        return;
      }
    }
    inequalities.add(row);
  }

  /** Puts each constraint in which a variable occurs through a change that keeps its meaning. */
  void change(int variable, UnaryOperator<Linear> change) {
    List<Linear> zeros = take(equalities, variable);
    List<Linear> bounds = take(inequalities, variable);
    for (int i = 0; i < zeros.size(); i++) {
      addEquality(change.apply(zeros.get(i)));
    }
    for (int i = 0; i < bounds.size(); i++) {
      addInequality(change.apply(bounds.get(i)));
    }
  }

  /** Removes and returns the rows in which a variable occurs. */
  static List<Linear> take(List<Linear> rows, int variable) {
    List<Linear> taken = new ArrayList<>();
    int kept = 0;
    for (int i = 0; i < rows.size(); i++) {
      if (rows.get(i).sign(variable) != 0) {
        taken.add(rows.get(i));
      } else {
        rows.set(kept++, rows.get(i));
      }
    }
    while (rows.size() > kept) {
      rows.removeLast();
    }
    return taken;
  }
}
