package org.mlir4j.gpu.device;

import java.io.OutputStream;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.mlir4j.ir.MlirException;
import org.mlir4j.jvm.Accelerator;

/**
 * A GPU that runs a program's kernels and structured ops. Several programs and threads may share
 * it. Closing it frees all that they keep there.
 *
 * {@snippet :
 * try (Device device = Device.cuda()) {
 *   Program program = Jit.compile(module, JitOptions.standard().accelerator(device));
 *   program.function("main").call();
 * }
 * }
 */
public final class Device implements Accelerator, AutoCloseable {
  private final Driver driver;
  private final MemoryPool pool;
  private boolean closed;

  Device(Driver driver) {
    this.driver = driver;
    pool = new MemoryPool(driver);
  }

  /**
   * Opens the first NVIDIA GPU that {@code CUDA_VISIBLE_DEVICES} leaves visible.
   *
   * @throws MlirException if there is none, or no driver
   */
  public static Device cuda() {
    return new Device(new CudaDriver(CudaLibrary.installed()));
  }

  /**
   * Opens the best device that has Vulkan 1.1: a discrete GPU, an integrated one, or else a driver
   * in software.
   *
   * @throws MlirException if there is none, or LWJGL is not on the class path
   */
  public static Device vulkan() {
    try {
      VulkanDevice.avoidUnsafe();
      return new Device(new VulkanDriver());
    } catch (NoClassDefFoundError | UnsatisfiedLinkError | ExceptionInInitializerError e) {
      throw MlirException.of(
          "Vulkan needs the system's libvulkan, and LWJGL with lwjgl-vulkan and its natives: %s",
          Objects.requireNonNullElse(e.getCause(), e).getMessage());
    }
  }

  /** What the device calls itself. */
  public String name() {
    return driver.name();
  }

  @Override
  public Link link(OutputStream output) {
    return new DeviceLink(this, output);
  }

  MemoryPool pool() {
    return pool;
  }

  synchronized <T> T call(Function<Driver, T> work) {
    if (closed) {
      throw MlirException.of("the device has been closed");
    }
    return work.apply(driver);
  }

  void run(Consumer<Driver> work) {
    var _ =
        call(open -> {
          work.accept(open);
          return true;
        });
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      driver.close();
    }
  }
}
