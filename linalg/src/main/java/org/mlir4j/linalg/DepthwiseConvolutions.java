package org.mlir4j.linalg;

import org.mlir4j.schema.Op;

/**
 * Convolutions of each channel by itself. Layouts are as in {@link Convolutions}; M counts the
 * filters of one channel.
 */
public final class DepthwiseConvolutions {
  private DepthwiseConvolutions() {}

  /** Image NWC, filter WC. */
  @Op("linalg.depthwise_conv_1d_nwc_wc")
  public abstract static class DepthwiseConv1DNwcWcOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nwcx: nWc xc nwc";
    }
  }

  /** Image NCW, filter CW. */
  @Op("linalg.depthwise_conv_1d_ncw_cw")
  public abstract static class DepthwiseConv1DNcwCwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nwcx: ncW cx ncw";
    }
  }

  /** Image NWC, filter WCM. */
  @Op("linalg.depthwise_conv_1d_nwc_wcm")
  public abstract static class DepthwiseConv1DNwcWcmOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nwcmx: nWc xcm nwcm";
    }
  }

  /** Image NHWC, filter HWC. */
  @Op("linalg.depthwise_conv_2d_nhwc_hwc")
  public abstract static class DepthwiseConv2DNhwcHwcOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwcyx: nHWc yxc nhwc";
    }
  }

  /** Image NHWC, filter HWC, with zero points. */
  @Op("linalg.depthwise_conv_2d_nhwc_hwc_q")
  public abstract static class DepthwiseConv2DNhwcHwcQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwcyx: nHWc yxc _ _ nhwc";
    }
  }

  /** Image NCHW, filter CHW. */
  @Op("linalg.depthwise_conv_2d_nchw_chw")
  public abstract static class DepthwiseConv2DNchwChwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwcyx: ncHW cyx nchw";
    }
  }

  /** Image NHWC, filter HWCM. */
  @Op("linalg.depthwise_conv_2d_nhwc_hwcm")
  public abstract static class DepthwiseConv2DNhwcHwcmOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwcmyx: nHWc yxcm nhwcm";
    }
  }

  /** Image NHWC, filter HWCM, with zero points. */
  @Op("linalg.depthwise_conv_2d_nhwc_hwcm_q")
  public abstract static class DepthwiseConv2DNhwcHwcmQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwcmyx: nHWc yxcm _ _ nhwcm";
    }
  }

  /** Image NDHWC, filter DHWC. */
  @Op("linalg.depthwise_conv_3d_ndhwc_dhwc")
  public abstract static class DepthwiseConv3DNdhwcDhwcOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ndhwzyxc: nDHWc zyxc ndhwc";
    }
  }

  /** Image NCDHW, filter CDHW. */
  @Op("linalg.depthwise_conv_3d_ncdhw_cdhw")
  public abstract static class DepthwiseConv3DNcdhwCdhwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ndhwzyxc: ncDHW czyx ncdhw";
    }
  }

  /** Image NDHWC, filter DHWCM. */
  @Op("linalg.depthwise_conv_3d_ndhwc_dhwcm")
  public abstract static class DepthwiseConv3DNdhwcDhwcmOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ndhwmzyxc: nDHWc zyxcm ndhwcm";
    }
  }
}
