package org.mlir4j.gpu.math;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * An angle as quarter turns, of which the low two bits count, and a rest of at most π/4. The rest
 * is a NaN if the angle is not finite.
 */
record Angle(Whole quadrant, Real rest) {
  /** The bits of 2/π after the point. */
  private static final BigInteger TWO_OVER_PI =
      new BigInteger(
          "a2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424dd2e006492eea09d1921c"
              + "fe1deb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d639835339f49c845f8bbdf9283b1ff897ffde05980f"
              + "ef2f118b5a0a6d1f6d367ecf27cb09b74f463f669e5fea2d7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d08"
              + "56033046",
          16);

  private static final int WORD = Integer.SIZE;
  private static final long LOW = 0xffffffffL;

  /**
   * Reduces a number that has no sign. With x = m * 2ᵉ for an integer m, the bits of 2/π before the
   * (e - 1)th add whole turns, and those far after it add nothing. So m times a window of them is
   * the angle in turns, as a fraction.
   */
  static Angle of(Real x) {
    Whole bits = x.bits().resize(Long.SIZE, false);
    Whole mantissa = bits.and((1L << x.fraction()) - 1).or(bits.of(1L << x.fraction()));
    List<Whole> turns =
        product(
                x.isSingle()
                    ? List.of(mantissa)
                    : List.of(mantissa.and(LOW), mantissa.shiftRight(WORD)),
                window(x, bits.shiftRight(x.fraction()).plus(1 - x.bias())))
            .reversed();
    Whole first = turns.get(0).shiftLeft(WORD).or(turns.get(1));
    Whole high = first.shiftLeft(2).or(turns.get(2).shiftRight(WORD - 2));
    Real fraction;
    if (x.isSingle()) {
      fraction = x.of(high);
    } else {
      Whole low = turns.get(2).shiftLeft(WORD).or(turns.get(3)).shiftLeft(2);
      // Both halves are read as signed, so that they never cancel.
      fraction = x.of(low).fma(0x1p-64, x.of(high.plus(low.shiftRight(63))));
    }
    Real rest = Precise.halfPi(x).scale(fraction.times(0x1p-64));
    Whole quadrant = first.plus(1L << 61).shiftRight(62).resize(WORD, false);
    Truth isSmall = x.below(Math.PI / 4);
    return new Angle(
        isSmall.choose(quadrant.of(0), quadrant),
        isSmall.choose(x, x.isBounded().choose(rest, x.of(Double.NaN))));
  }

  /**
   * The words of the window, the lowest first, each in 64 bits.
   *
   * @param step the exponent of x counted from that of ½; any if it is negative
   */
  private static List<Whole> window(Real x, Whole step) {
    int count = x.isSingle() ? 3 : 6;
    int last = x.bias() / WORD + 1;
    Whole narrow = step.resize(WORD, false);
    List<Whole> words = new ArrayList<>();
    for (int i = 0; i <= last + count; i++) {
      // The window for ½ starts fraction + 3 bits before the point.
      words.add(
          narrow.of(
              TWO_OVER_PI
                  .shiftRight(TWO_OVER_PI.bitLength() + x.fraction() + 3 - (i + 1) * WORD)
                  .intValue()));
    }
    for (int bit = Integer.numberOfTrailingZeros(last); bit >= 0; bit--) {
      Truth moves = narrow.hasBit(bit + 5);
      int distance = 1 << bit;
      List<Whole> moved = new ArrayList<>();
      for (int i = 0; i < count + distance; i++) {
        moved.add(
            i + distance < words.size()
                ? moves.choose(words.get(i + distance), words.get(i))
                : words.get(i));
      }
      words = moved;
    }
    Whole shift = step.of(WORD).minus(step.and(WORD - 1));
    List<Whole> window = new ArrayList<>();
    for (int i = count - 1; i >= 0; i--) {
      window.add(
          words
              .get(i)
              .resize(Long.SIZE, false)
              .shiftLeft(WORD)
              .or(words.get(i + 1).resize(Long.SIZE, false))
              .shiftRight(shift)
              .and(LOW));
    }
    return window;
  }

  /** As many of the product's low words as the second factor has. */
  private static List<Whole> product(List<Whole> first, List<Whole> second) {
    Whole zero = first.getFirst().of(0);
    List<Whole> sum = new ArrayList<>(Collections.nCopies(second.size(), zero));
    for (int i = 0; i < first.size(); i++) {
      Whole carry = zero;
      for (int j = 0; i + j < sum.size(); j++) {
        Whole total = first.get(i).times(second.get(j)).plus(sum.get(i + j)).plus(carry);
        sum.set(i + j, total.and(LOW));
        carry = total.shiftRight(WORD);
      }
    }
    return sum;
  }
}
