package org.mlir4j.gpu.device;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import java.nio.LongBuffer;
import java.util.function.ToIntBiFunction;
import org.lwjgl.system.MemoryStack;
import org.mlir4j.ir.MlirException;

/** Turns the statuses of Vulkan's functions into errors. */
final class VulkanCalls {

  private VulkanCalls() {}

  static void check(String function, int status) {
    if (status != VK_SUCCESS) {
      throw MlirException.of(
          "Vulkan's %s failed: %s",
          function,
          switch (status) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "the host is out of memory";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "the device is out of memory";
            case VK_ERROR_DEVICE_LOST ->
                "the device is lost, as after a kernel that faults or runs too long";
            default -> "status " + status;
          });
    }
  }

  /** Calls a function that writes a handle, and gives that. */
  static long create(String function, ToIntBiFunction<MemoryStack, LongBuffer> call) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer handle = stack.mallocLong(1);
      check(function, call.applyAsInt(stack, handle));
      return handle.get(0);
    }
  }
}
