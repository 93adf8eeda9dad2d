package org.mlir4j.gpu.nvvm;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Steers the thread, the grid or the profiler. */
public final class Controls {
  private Controls() {}

  /** Whether a warp gives registers up or takes more. */
  @Enumeration(attribute = "nvvm.action", width = 32, brackets = false)
  public enum RegisterAction {
    INCREASE,
    DECREASE
  }

  /** Whether a grid waits for those before it, or lets those after it start. */
  @Enumeration(attribute = "nvvm.grid_dep_action", width = 32, brackets = false)
  public enum GridAction {
    WAIT,
    LAUNCH_DEPENDENTS
  }

  /** What to read from the answer to a cancellation. */
  @Enumeration(attribute = "nvvm.cluster_launch_control_query_type", width = 32, brackets = false)
  public enum CancelQuery {
    IS_CANCELED,
    GET_FIRST_CTA_ID_X,
    GET_FIRST_CTA_ID_Y,
    GET_FIRST_CTA_ID_Z
  }

  /** Ends the thread. */
  @Op("nvvm.exit")
  public abstract static class Exit extends PlainOp {}

  /** Stops for a debugger. */
  @Op("nvvm.breakpoint")
  public abstract static class Breakpoint extends PlainOp {
    @Override
    IntrinsicCall intrinsic() {
      return new IntrinsicCall(this, "llvm.debugtrap");
    }

    @Override
    public String ptx() {
      return "brkpt;";
    }
  }

  /** Sleeps for about some nanoseconds. */
  @Op("nvvm.nanosleep")
  @Format("attr-dict $duration")
  public abstract static class NanosleepOp extends NvvmOp {
    @Operand(Is.I32.class)
    public abstract Value duration();

    @Override
    public String ptx() {
      return "nanosleep.u32 $0;";
    }

    @Override
    public int oldestChip() {
      return 70;
    }
  }

  /** Counts one of the profiler's 16 events, or those in a mask. */
  @Op("nvvm.pmevent")
  @Format("attr-dict (`id` `=` $eventId^)? (`mask` `=` $maskedEventId^)?")
  public abstract static class PMEventOp extends NvvmOp {
    @Property(Holds.Mask16.class)
    public abstract @Nullable Integer maskedEventId();

    @Property
    public abstract @Nullable Integer eventId();

    @Override
    protected void verifySelf() {
      Integer id = eventId();
      require((id == null) != (maskedEventId() == null), "it needs either an id or a mask");
      require(id == null || (id >= 0 && id < 16), "its id must be from 0 to 15");
    }

    private short mask() {
      return (short)
          Objects.requireNonNullElseGet(maskedEventId(), () -> 1 << requireNonNull(eventId()))
              .intValue();
    }

    @Override
    IntrinsicCall intrinsic() {
      return callOf("pm.event.mask").withConstant(16, mask());
    }

    @Override
    public String ptx() {
      return "pmevent.mask " + Short.toUnsignedInt(mask()) + ";";
    }
  }

  /** Changes how many registers each thread of the warp has. */
  @Op("nvvm.setmaxregister")
  @Format("$action $regCount attr-dict")
  public abstract static class SetMaxRegisterOp extends NvvmOp {
    @Property
    public abstract int regCount();

    @Property
    public abstract RegisterAction action();

    @Override
    protected void verifySelf() {
      require(
          regCount() % 8 == 0 && regCount() >= 24 && regCount() <= 256,
          "the count must be a multiple of 8 from 24 to 256");
    }

    @Override
    IntrinsicCall intrinsic() {
      return callOf("setmaxnreg." + word(action()).substring(0, 3) + ".sync.aligned.u32")
          .withConstant(32, regCount());
    }
  }

  /** Orders the grid with those that were launched around it. */
  @Op("nvvm.griddepcontrol")
  @Format("$kind attr-dict")
  public abstract static class GriddepcontrolOp extends NvvmOp {
    @Property
    public abstract GridAction kind();

    @Override
    IntrinsicCall intrinsic() {
      return call("griddepcontrol." + word(kind()).replace('_', '.'));
    }

    @Override
    public String ptx() {
      return "griddepcontrol." + word(kind()) + ";";
    }

    @Override
    public int oldestChip() {
      return 90;
    }
  }

  /** Tries to cancel a cluster that has not started. The answer goes to shared memory. */
  @Op("nvvm.clusterlaunchcontrol.try.cancel")
  @Format("(`multicast` $multicast^ `,`)? $answer `,` $barrier attr-dict")
  public abstract static class ClusterLaunchControlTryCancelOp extends NvvmOp {
    @Property
    public abstract boolean multicast();

    @Operand(Holds.Shared.class)
    public abstract Value answer();

    @Operand(Holds.Shared.class)
    public abstract Value barrier();

    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 100;
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(
          "clusterlaunchcontrol.try_cancel.async" + when(multicast(), ".multicast") + ".shared");
    }
  }

  /** Reads the answer to a cancellation. */
  @Op("nvvm.clusterlaunchcontrol.query.cancel")
  @Format("`query` `=` $query_type `,` $answer attr-dict `:` type($result)")
  public abstract static class ClusterLaunchControlQueryCancelOp extends NvvmOp {
    @Property(name = "query_type")
    public abstract CancelQuery query();

    @Operand(Holds.I128.class)
    public abstract Value answer();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      int width = query() == CancelQuery.IS_CANCELED ? 1 : 32;
      require(result().type().isSignlessInteger(width), "'%s' gives an i%s", word(query()), width);
    }

    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 100;
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(
          "clusterlaunchcontrol.query_cancel." + word(query()).replace("cta_id_", "ctaid."));
    }
  }
}
