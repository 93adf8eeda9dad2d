package org.mlir4j.linalg;

import org.mlir4j.schema.Op;

/** The poolings. Layouts are as in {@link Convolutions}. */
public final class Poolings {
  private Poolings() {}

  /** The sum over an image NWC. */
  @Op("linalg.pooling_nwc_sum")
  public abstract static class PoolingNwcSumOp extends PoolingOp {
    @Override
    final String signature() {
      return "nwcx: nWc x nwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.ADD;
    }
  }

  /** The maximum over an image NWC. */
  @Op("linalg.pooling_nwc_max")
  public abstract static class PoolingNwcMaxOp extends PoolingOp {
    @Override
    final String signature() {
      return "nwcx: nWc x nwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MAX_SIGNED;
    }
  }

  /** The unsigned maximum over an image NWC. */
  @Op("linalg.pooling_nwc_max_unsigned")
  public abstract static class PoolingNwcMaxUnsignedOp extends PoolingOp {
    @Override
    final String signature() {
      return "nwcx: nWc x nwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MAX_UNSIGNED;
    }
  }

  /** The minimum over an image NWC. */
  @Op("linalg.pooling_nwc_min")
  public abstract static class PoolingNwcMinOp extends PoolingOp {
    @Override
    final String signature() {
      return "nwcx: nWc x nwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MIN_SIGNED;
    }
  }

  /** The unsigned minimum over an image NWC. */
  @Op("linalg.pooling_nwc_min_unsigned")
  public abstract static class PoolingNwcMinUnsignedOp extends PoolingOp {
    @Override
    final String signature() {
      return "nwcx: nWc x nwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MIN_UNSIGNED;
    }
  }

  /** The sum over an image NCW. */
  @Op("linalg.pooling_ncw_sum")
  public abstract static class PoolingNcwSumOp extends PoolingOp {
    @Override
    final String signature() {
      return "ncwx: ncW x ncw";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.ADD;
    }
  }

  /** The maximum over an image NCW. */
  @Op("linalg.pooling_ncw_max")
  public abstract static class PoolingNcwMaxOp extends PoolingOp {
    @Override
    final String signature() {
      return "ncwx: ncW x ncw";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MAX_SIGNED;
    }
  }

  /** The sum over an image NHWC. */
  @Op("linalg.pooling_nhwc_sum")
  public abstract static class PoolingNhwcSumOp extends PoolingOp {
    @Override
    final String signature() {
      return "nhwcyx: nHWc yx nhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.ADD;
    }
  }

  /** The maximum over an image NHWC. */
  @Op("linalg.pooling_nhwc_max")
  public abstract static class PoolingNhwcMaxOp extends PoolingOp {
    @Override
    final String signature() {
      return "nhwcyx: nHWc yx nhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MAX_SIGNED;
    }
  }

  /** The unsigned maximum over an image NHWC. */
  @Op("linalg.pooling_nhwc_max_unsigned")
  public abstract static class PoolingNhwcMaxUnsignedOp extends PoolingOp {
    @Override
    final String signature() {
      return "nhwcyx: nHWc yx nhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MAX_UNSIGNED;
    }
  }

  /** The minimum over an image NHWC. */
  @Op("linalg.pooling_nhwc_min")
  public abstract static class PoolingNhwcMinOp extends PoolingOp {
    @Override
    final String signature() {
      return "nhwcyx: nHWc yx nhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MIN_SIGNED;
    }
  }

  /** The unsigned minimum over an image NHWC. */
  @Op("linalg.pooling_nhwc_min_unsigned")
  public abstract static class PoolingNhwcMinUnsignedOp extends PoolingOp {
    @Override
    final String signature() {
      return "nhwcyx: nHWc yx nhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MIN_UNSIGNED;
    }
  }

  /** The sum over an image NCHW. */
  @Op("linalg.pooling_nchw_sum")
  public abstract static class PoolingNchwSumOp extends PoolingOp {
    @Override
    final String signature() {
      return "nchwyx: ncHW yx nchw";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.ADD;
    }
  }

  /** The maximum over an image NCHW. */
  @Op("linalg.pooling_nchw_max")
  public abstract static class PoolingNchwMaxOp extends PoolingOp {
    @Override
    final String signature() {
      return "nchwyx: ncHW yx nchw";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MAX_SIGNED;
    }
  }

  /** The sum over an image NDHWC. */
  @Op("linalg.pooling_ndhwc_sum")
  public abstract static class PoolingNdhwcSumOp extends PoolingOp {
    @Override
    final String signature() {
      return "ndhwczyx: nDHWc zyx ndhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.ADD;
    }
  }

  /** The maximum over an image NDHWC. */
  @Op("linalg.pooling_ndhwc_max")
  public abstract static class PoolingNdhwcMaxOp extends PoolingOp {
    @Override
    final String signature() {
      return "ndhwczyx: nDHWc zyx ndhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MAX_SIGNED;
    }
  }

  /** The minimum over an image NDHWC. */
  @Op("linalg.pooling_ndhwc_min")
  public abstract static class PoolingNdhwcMinOp extends PoolingOp {
    @Override
    final String signature() {
      return "ndhwczyx: nDHWc zyx ndhwc";
    }

    @Override
    public final ElementwiseKind combiner() {
      return ElementwiseKind.MIN_SIGNED;
    }
  }
}
