package org.mlir4j.gpu.device;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.mlir4j.ir.MlirException;

/**
 * The devices that this machine has, by name. The property {@code devices} names those that it must
 * have.
 */
final class Devices {
  static final Map<String, Device> PRESENT = open();

  private Devices() {}

  private static Map<String, Device> open() {
    Map<String, Device> present = new TreeMap<>();
    Map.<String, Supplier<Device>>of("vulkan", Device::vulkan, "cuda", Device::cuda)
        .forEach((name, open) -> {
          try {
            present.put(name, open.get());
          } catch (MlirException e) {
            if (System.getProperty("devices", "").contains(name)) {
              throw e;
            }
          }
        });
    return present;
  }
}
