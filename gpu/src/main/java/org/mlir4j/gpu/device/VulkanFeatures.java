package org.mlir4j.gpu.device;

import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceFeatures2;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDevice16BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDevice8BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicInt64Features;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderFloat16Int8Features;
import org.mlir4j.gpu.spirv.attribute.Capability;

/** Opens a Vulkan device with every optional type of number that it has. */
final class VulkanFeatures {
  private static final String SMALL_NUMBERS = "VK_KHR_shader_float16_int8";
  private static final String BYTE_STORAGE = "VK_KHR_8bit_storage";
  private static final String LONG_ATOMICS = "VK_KHR_shader_atomic_int64";
  private static final String PORTABILITY = "VK_KHR_portability_subset";

  private VulkanFeatures() {}

  private static List<String> extensions(VkPhysicalDevice physical, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    VulkanCalls.check(
        "vkEnumerateDeviceExtensionProperties",
        vkEnumerateDeviceExtensionProperties(physical, (String) null, count, null));
    try (VkExtensionProperties.Buffer all = VkExtensionProperties.malloc(count.get(0))) {
      VulkanCalls.check(
          "vkEnumerateDeviceExtensionProperties",
          vkEnumerateDeviceExtensionProperties(physical, (String) null, count, all));
      return all.stream()
          .map(VkExtensionProperties::extensionNameString)
          .filter(List.of(SMALL_NUMBERS, BYTE_STORAGE, LONG_ATOMICS, PORTABILITY)::contains)
          .toList();
    }
  }

  /**
   * Adds what its kernels may use to the capabilities. The features include robust access, so a
   * kernel's wild index cannot reach memory that is not its buffer's.
   */
  static VkDevice open(
      VkPhysicalDevice physical, int family, List<Capability> capabilities, MemoryStack stack) {
    List<String> extensions = extensions(physical, stack);
    var shorts = VkPhysicalDevice16BitStorageFeatures.calloc(stack).sType$Default();
    var small = VkPhysicalDeviceShaderFloat16Int8Features.calloc(stack).sType$Default();
    var bytes = VkPhysicalDevice8BitStorageFeatures.calloc(stack).sType$Default();
    var atomics = VkPhysicalDeviceShaderAtomicInt64Features.calloc(stack).sType$Default();
    VkPhysicalDeviceFeatures2 features =
        VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(shorts);
    if (extensions.contains(SMALL_NUMBERS)) {
      features.pNext(small);
    }
    if (extensions.contains(BYTE_STORAGE)) {
      features.pNext(bytes);
    }
    if (extensions.contains(LONG_ATOMICS)) {
      features.pNext(atomics);
    }
    vkGetPhysicalDeviceFeatures2(physical, features);
    new TreeMap<>(
            Map.of(
                Capability.INT64,
                features.features().shaderInt64(),
                Capability.INT16,
                features.features().shaderInt16(),
                Capability.INT8,
                small.shaderInt8(),
                Capability.FLOAT64,
                features.features().shaderFloat64(),
                Capability.FLOAT16,
                small.shaderFloat16(),
                Capability.INT64_ATOMICS,
                atomics.shaderBufferInt64Atomics(),
                Capability.STORAGE_BUFFER16_BIT_ACCESS,
                shorts.storageBuffer16BitAccess(),
                Capability.STORAGE_BUFFER8_BIT_ACCESS,
                bytes.storageBuffer8BitAccess()))
        .forEach((capability, supported) -> {
          if (supported) {
            capabilities.add(capability);
          }
        });
    PointerBuffer names = stack.mallocPointer(extensions.size());
    extensions.forEach(extension -> names.put(stack.ASCII(extension)));
    VkDeviceCreateInfo info =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(features.address())
            .ppEnabledExtensionNames(names.flip())
            .pQueueCreateInfos(
                VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(family)
                    .pQueuePriorities(stack.floats(1)));
    PointerBuffer handle = stack.mallocPointer(1);
    VulkanCalls.check("vkCreateDevice", vkCreateDevice(physical, info, null, handle));
    return new VkDevice(handle.get(0), physical, info, VK_API_VERSION_1_1);
  }
}
