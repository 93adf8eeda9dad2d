package org.mlir4j.runtime;

import java.util.StringJoiner;

/**
 * The element types that the {@code printMemref} helpers know, each under the suffix of its helper.
 */
public enum BufferFormat {
  I8("I8", 1, 1),
  I16("I16", 2, 1),
  I32("I32", 4, 1),
  I64("I64", 8, 1),
  INDEX("Ind", 8, 1),
  F16("F16", 2, 1),
  BF16("BF16", 2, 1),
  F32("F32", 4, 1),
  F64("F64", 8, 1),
  C32("C32", 4, 2),
  C64("C64", 8, 2),
  VECTOR_4X4("Vector4x4xf32", 4, 16);

  private final String suffix;
  private final int laneBytes;
  private final int lanes;

  BufferFormat(String suffix, int laneBytes, int lanes) {
    this.suffix = suffix;
    this.laneBytes = laneBytes;
    this.lanes = lanes;
  }

  public String suffix() {
    return suffix;
  }

  /** The size of each number in an element. */
  public int laneBytes() {
    return laneBytes;
  }

  /** How many numbers make an element. */
  public int lanes() {
    return lanes;
  }

  /**
   * Prints a line that describes the buffer, then its elements if asked. An array has no address,
   * so that prints as 0.
   */
  public void print(Printout out, String heading, Buffer buffer, boolean elements) {
    StringJoiner sizes = new StringJoiner(", ");
    StringJoiner strides = new StringJoiner(", ");
    for (int d = 0; d < buffer.rank(); d++) {
      sizes.add(Integer.toString(buffer.size(d)));
      strides.add(Integer.toString(buffer.stride(d)));
    }
    out.text(
        heading
            + " base@ = 0x0 rank = "
            + buffer.rank()
            + " offset = "
            + buffer.offset()
            + " sizes = ["
            + sizes
            + "] strides = ["
            + strides
            + "]");
    if (elements) {
      out.text(" data = \n");
      if (buffer.rank() == 0) {
        out.text("[" + element(buffer, buffer.offset()) + "]");
      } else {
        printDimension(out, buffer, 0, buffer.offset());
      }
    }
    out.text("\n");
    out.flush();
  }

  private void printDimension(Printout out, Buffer buffer, int dimension, int start) {
    boolean innermost = dimension == buffer.rank() - 1;
    String separator = (innermost ? ", " : ", \n") + " ".repeat(dimension + 1);
    out.text("[");
    for (int i = 0; i < buffer.size(dimension); i++) {
      if (i > 0) {
        out.text(separator);
      }
      int at = start + i * buffer.stride(dimension);
      if (innermost) {
        out.text(element(buffer, at));
      } else {
        printDimension(out, buffer, dimension + 1, at);
      }
    }
    out.text("]");
  }

  private String element(Buffer buffer, int at) {
    return switch (this) {
      case C32, C64 -> "(" + lane(buffer, at, 0) + "," + lane(buffer, at, 1) + ")";
      case VECTOR_4X4 -> {
        StringBuilder text = new StringBuilder("((");
        for (int i = 0; i < lanes; i++) {
          text.append(i == 0 ? "" : i % 4 == 0 ? "), (" : ", ").append(lane(buffer, at, i));
        }
        yield text + "))";
      }
      default -> lane(buffer, at, 0);
    };
  }

  private String lane(Buffer buffer, int at, int lane) {
    long bits = buffer.bits(at, lane, laneBytes);
    return switch (this) {
      case I8 -> String.valueOf((char) (bits & 0xFF));
      case I16, I32, I64 -> Long.toString(bits);
      case INDEX -> Long.toUnsignedString(bits);
      case F16 -> CFormat.general(FloatCasts.fromHalf((int) bits));
      case BF16 -> CFormat.general(FloatCasts.fromBrain((int) bits));
      case F32, C32, VECTOR_4X4 -> CFormat.general(Float.intBitsToFloat((int) bits));
      case F64, C64 -> CFormat.general(Double.longBitsToDouble(bits));
    };
  }
}
