package org.mlir4j.runtime;

import java.util.Locale;

/**
 * The functions that a program may declare without a body and call, each under the name of its
 * method.
 */
public final class RunnerHelpers {
  private final Printout out;

  /** Helpers that print here. */
  public RunnerHelpers(Printout out) {
    this.out = out;
  }

  public void printI64(long value) {
    out.signed(value);
  }

  public void printU64(long value) {
    out.unsigned(value);
  }

  public void printF16(int bits) {
    out.real(FloatCasts.fromHalf(bits));
  }

  public void printBF16(int bits) {
    out.real(FloatCasts.fromBrain(bits));
  }

  public void printF32(float value) {
    out.real(value);
  }

  public void printF64(double value) {
    out.real(value);
  }

  public void printOpen() {
    out.text("( ");
  }

  public void printClose() {
    out.text(" )");
  }

  public void printComma() {
    out.text(", ");
  }

  public void printNewline() {
    out.text("\n");
  }

  /** C's function of the same name. */
  public int putchar(int character) {
    out.text(String.valueOf((char) (character & 0xFF)));
    return character & 0xFF;
  }

  /** Reports a rate on standard error, apart from the program's results. */
  public void printFlops(double flops) {
    System.err.printf(Locale.ROOT, "%f GFLOPS%n", flops / 1e9);
  }

  /** Seconds since some fixed moment. */
  public double rtclock() {
    return System.nanoTime() / 1e9;
  }

  /** Nanoseconds since some fixed moment. */
  public long nanoTime() {
    return System.nanoTime();
  }
}
