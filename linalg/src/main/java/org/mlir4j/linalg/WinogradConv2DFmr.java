package org.mlir4j.linalg;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** A minimal filtering algorithm F(m, r), which gives m outputs of a filter of r taps at a time. */
@Enumeration(width = 32)
public enum WinogradConv2DFmr {
  @Case(keyword = "F_2_3")
  F_2_3(2, 3),
  @Case(keyword = "F_4_3")
  F_4_3(4, 3),
  @Case(keyword = "F_2_5")
  F_2_5(2, 5);

  private final int outputs;
  private final int taps;

  WinogradConv2DFmr(int outputs, int taps) {
    this.outputs = outputs;
    this.taps = taps;
  }

  /** The size m of a tile of the output. */
  public int outputs() {
    return outputs;
  }

  /** The size r of the filter. */
  public int taps() {
    return taps;
  }

  /** The size m + r - 1 of a tile of the input. */
  public int inputs() {
    return outputs + taps - 1;
  }
}
