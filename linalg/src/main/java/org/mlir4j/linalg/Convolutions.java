package org.mlir4j.linalg;

import org.mlir4j.schema.Op;

/**
 * Convolutions that sum over the channels. In their layouts N is the batch, D, H and W are depth,
 * height and width, C the channels, F the filters and G the groups.
 */
public final class Convolutions {
  private Convolutions() {}

  /** One channel in one dimension. */
  @Op("linalg.conv_1d")
  public abstract static class Conv1DOp extends FixedOp {
    @Override
    final String signature() {
      return "wx: W x w";
    }
  }

  /** One channel in two dimensions. */
  @Op("linalg.conv_2d")
  public abstract static class Conv2DOp extends FixedOp {
    @Override
    final String signature() {
      return "hwyx: HW yx hw";
    }
  }

  /** One channel in three dimensions. */
  @Op("linalg.conv_3d")
  public abstract static class Conv3DOp extends FixedOp {
    @Override
    final String signature() {
      return "dhwzyx: DHW zyx dhw";
    }
  }

  /** Image NWC, filter WCF. */
  @Op("linalg.conv_1d_nwc_wcf")
  public abstract static class Conv1DNwcWcfOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nwfxc: nWc xcf nwf";
    }
  }

  /** Image NCW, filter FCW. */
  @Op("linalg.conv_1d_ncw_fcw")
  public abstract static class Conv1DNcwFcwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nfwcx: ncW fcx nfw";
    }
  }

  /** Image NHWC, filter HWCF. */
  @Op("linalg.conv_2d_nhwc_hwcf")
  public abstract static class Conv2DNhwcHwcfOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwfyxc: nHWc yxcf nhwf";
    }
  }

  /** Image NHWC, filter HWCF, with zero points. */
  @Op("linalg.conv_2d_nhwc_hwcf_q")
  public abstract static class Conv2DNhwcHwcfQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwfyxc: nHWc yxcf _ _ nhwf";
    }
  }

  /** Image NHWC, filter FHWC. */
  @Op("linalg.conv_2d_nhwc_fhwc")
  public abstract static class Conv2DNhwcFhwcOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwfyxc: nHWc fyxc nhwf";
    }
  }

  /** Image NHWC, filter FHWC, with zero points. */
  @Op("linalg.conv_2d_nhwc_fhwc_q")
  public abstract static class Conv2DNhwcFhwcQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwfyxc: nHWc fyxc _ _ nhwf";
    }
  }

  /** Image NCHW, filter FCHW. */
  @Op("linalg.conv_2d_nchw_fchw")
  public abstract static class Conv2DNchwFchwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nfhwcyx: ncHW fcyx nfhw";
    }
  }

  /** Image NCHW, filter FCHW, with zero points. */
  @Op("linalg.conv_2d_nchw_fchw_q")
  public abstract static class Conv2DNchwFchwQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nfhwcyx: ncHW fcyx _ _ nfhw";
    }
  }

  /** Image NGCHW, filter FGCHW. */
  @Op("linalg.conv_2d_ngchw_fgchw")
  public abstract static class Conv2DNgchwFgchwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ngfhwcyx: ngcHW fgcyx ngfhw";
    }
  }

  /** Image NGCHW, filter GFCHW. */
  @Op("linalg.conv_2d_ngchw_gfchw")
  public abstract static class Conv2DNgchwGfchwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ngfhwcyx: ngcHW gfcyx ngfhw";
    }
  }

  /** Image NGCHW, filter GFCHW, with zero points. */
  @Op("linalg.conv_2d_ngchw_gfchw_q")
  public abstract static class Conv2DNgchwGfchwQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ngfhwcyx: ngcHW gfcyx _ _ ngfhw";
    }
  }

  /** Image NHWGC, filter GFHWC. */
  @Op("linalg.conv_2d_nhwgc_gfhwc")
  public abstract static class Conv2DNhwgcGfhwcOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwgfyxc: nHWgc gfyxc nhwgf";
    }
  }

  /** Image NHWGC, filter GFHWC, with zero points. */
  @Op("linalg.conv_2d_nhwgc_gfhwc_q")
  public abstract static class Conv2DNhwgcGfhwcQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nhwgfyxc: nHWgc gfyxc _ _ nhwgf";
    }
  }

  /** Image NDHWC, filter DHWCF. */
  @Op("linalg.conv_3d_ndhwc_dhwcf")
  public abstract static class Conv3DNdhwcDhwcfOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ndhwfzyxc: nDHWc zyxcf ndhwf";
    }
  }

  /** Image NDHWC, filter DHWCF, with zero points. */
  @Op("linalg.conv_3d_ndhwc_dhwcf_q")
  public abstract static class Conv3DNdhwcDhwcfQOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "ndhwfzyxc: nDHWc zyxcf _ _ ndhwf";
    }
  }

  /** Image NCDHW, filter FCDHW. */
  @Op("linalg.conv_3d_ncdhw_fcdhw")
  public abstract static class Conv3DNcdhwFcdhwOp extends SlidingWindowOp {
    @Override
    final String signature() {
      return "nfdhwczyx: ncDHW fczyx nfdhw";
    }
  }
}
