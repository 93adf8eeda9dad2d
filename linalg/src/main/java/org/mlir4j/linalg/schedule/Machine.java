package org.mlir4j.linalg.schedule;

import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.analysis.ArgumentOverlap;

/**
 * What a schedule adapts to.
 *
 * @param vectorBits the width of a vector register; it is asked for only when there is something to
 *     vectorize
 * @param threads whether parallel loops will run on several threads
 * @param wholeProgram whether callers from outside the module never pass memrefs that overlap
 * @param collected whether buffers that are not freed are collected
 */
public record Machine(
    IntSupplier vectorBits, boolean threads, boolean wholeProgram, boolean collected) {
  /** The bits of the narrowest vector that registers hold. */
  public static final int NARROWEST_REGISTER = 64;

  /** What may alias in a module as it is now. */
  public AliasAnalysis aliases(Operation module) {
    return new AliasAnalysis(wholeProgram ? ArgumentOverlap.of(module) : ArgumentOverlap.ANY);
  }

  /** How many numbers of a type fill a register. */
  int lanes(Type element) {
    return vectorBits.getAsInt() / bitsOf(element);
  }

  /** Machines with the widest registers also have twice as many. */
  int registers() {
    return vectorBits.getAsInt() >= 512 ? 32 : 16;
  }

  static int bitsOf(Type element) {
    return element instanceof IndexType ? Long.SIZE : element.bitWidth();
  }

  /** Whether vector registers have lanes of a type. */
  public static boolean hasLanesOf(Type element) {
    return element instanceof FloatType real
        ? real.format() == FloatFormat.F32 || real.format() == FloatFormat.F64
        : element instanceof IndexType
            || IntStream.of(8, 16, 32, 64).anyMatch(element::isSignlessInteger);
  }
}
