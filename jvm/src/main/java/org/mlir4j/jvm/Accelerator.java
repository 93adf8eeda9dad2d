package org.mlir4j.jvm;

import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.linalg.schedule.Machine;
import org.mlir4j.runtime.Buffer;

/** Something beside the JVM that runs parts of programs, such as a GPU. */
public interface Accelerator {
  /** Starts to serve one program, which prints to this stream. */
  Link link(OutputStream output);

  /** An accelerator's side of one program. */
  interface Link {
    /**
     * Replaces what the accelerator runs by calls to functions that have no body.
     *
     * @param machine what the schedule may assume; null if nothing is to be scheduled
     */
    void offload(ModuleOp module, @Nullable Machine machine);

    /**
     * The method that stands for such a function, or null. It takes an unranked memref as a {@link
     * Buffer}.
     */
    @Nullable MethodHandle imported(String function);

    /** Runs on the caller's thread when a call from Java ends, in whatever way. */
    void endCall();
  }
}
