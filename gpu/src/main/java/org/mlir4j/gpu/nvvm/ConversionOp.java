package org.mlir4j.gpu.nvvm;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Enumeration;

/** Converts floats to or from a narrow format, several at once. */
public abstract class ConversionOp extends NvvmOp {
  /**
   * Which neighbour a result is: the nearest even, lower, upper, inner, nearest outer, or a random
   * one.
   */
  @Enumeration(attribute = "nvvm.fp_rnd_mode", width = 32)
  public enum RoundingMode {
    NONE,
    RN,
    RM,
    RP,
    RZ,
    RNA,
    RS
  }

  /** Whether too large a result is the largest finite number. */
  @Enumeration(attribute = "nvvm.sat_mode", width = 32)
  public enum Saturation {
    NONE,
    SATFINITE
  }

  static final String UNROUNDED = "#nvvm.fp_rnd_mode<none>";
  static final String UNSATURATED = "#nvvm.sat_mode<none>";
  static final String SCALE = "ue8m0";

  private static final Map<String, String> FORMATS =
      Map.of(
          "f8E4M3FN",
          "e4m3",
          "f8E5M2",
          "e5m2",
          "f8E8M0FNU",
          SCALE,
          "f6E2M3FN",
          "e2m3",
          "f6E3M2FN",
          "e3m2",
          "f4E2M1FN",
          "e2m1");

  /** The name of a narrow format in PTX; empty for other types. */
  static String format(Type type) {
    return FORMATS.getOrDefault(type.toString(), "");
  }

  /** Throws unless a format has a sign, and the width that the op's name gives its narrow side. */
  final void verifyFormat(Type type) {
    require(
        !format(type).isEmpty()
            && !format(type).equals(SCALE)
            && mnemonic().contains("f" + type.bitWidth() + "x"),
        "it cannot convert the format %s",
        type);
  }

  final void verifyRounding(RoundingMode mode, RoundingMode... allowed) {
    require(
        List.of(allowed).contains(mode),
        "its rounding mode must be %s",
        Stream.of(allowed).map(NvvmOp::word).collect(Collectors.joining(" or ")));
  }

  /** Throws unless a value has one of the types, which are given as text. */
  final void verifyType(Value value, String... allowed) {
    require(
        List.of(allowed).contains(value.type().toString()),
        "it needs %s, not %s",
        String.join(" or ", allowed),
        value.type());
  }

  static String modifiers(RoundingMode mode, boolean relu, Saturation saturation) {
    return "."
        + word(mode)
        + when(relu, ".relu")
        + when(saturation == Saturation.SATFINITE, ".satfinite");
  }

  /** A call whose intrinsic gives the packed results as an i16. */
  final IntrinsicCall packing(String name) {
    return call(name)
        .returning(
            context().integer(16), resultAt(0).type().isSignlessInteger(8) ? "trunc" : "bitcast");
  }
}
