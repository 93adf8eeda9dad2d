package org.mlir4j.gpu.device;

import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_OTHER;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupProperties;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.mlir4j.gpu.kernel.SpirvKernels;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.ir.MlirException;

/**
 * The best Vulkan device of this machine, opened with a compute queue and every optional type of
 * number that it has.
 */
final class VulkanDevice implements AutoCloseable {
  private static final List<Integer> KINDS =
      List.of(
          VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
          VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
          VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
          VK_PHYSICAL_DEVICE_TYPE_CPU,
          VK_PHYSICAL_DEVICE_TYPE_OTHER);

  final VkDevice device;
  final VkQueue queue;
  final int family;
  final String name;
  final Limits limits;
  final long largestBuffer;
  final long bufferAlignment;
  final int mostBuffers;
  final int subgroupSize;

  /** The SPIR-V capabilities that its kernels may use. */
  final List<Capability> capabilities = new ArrayList<>(List.of(Capability.SHADER));

  private final VkInstance instance;

  VulkanDevice() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer handle = stack.mallocPointer(1);
      VkInstanceCreateInfo info =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .pApplicationInfo(
                  VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_1));
      if (vkCreateInstance(info, null, handle) != VK_SUCCESS) {
        throw missing();
      }
      instance = new VkInstance(handle.get(0), info);
      VkPhysicalDevice physical = best(instance, stack);
      VkPhysicalDeviceSubgroupProperties subgroups =
          VkPhysicalDeviceSubgroupProperties.calloc(stack).sType$Default();
      VkPhysicalDeviceProperties2 properties =
          VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(subgroups);
      vkGetPhysicalDeviceProperties2(physical, properties);
      VkPhysicalDeviceLimits stated = properties.properties().limits();
      name = properties.properties().deviceNameString();
      limits =
          new Limits(
              triple(stated.maxComputeWorkGroupCount()),
              triple(stated.maxComputeWorkGroupSize()),
              stated.maxComputeWorkGroupInvocations(),
              stated.maxComputeSharedMemorySize());
      largestBuffer = Integer.toUnsignedLong(stated.maxStorageBufferRange());
      bufferAlignment = stated.minStorageBufferOffsetAlignment();
      mostBuffers =
          (int)
              Math.min(
                  Short.MAX_VALUE,
                  Integer.toUnsignedLong(stated.maxPerStageDescriptorStorageBuffers()));
      subgroupSize = subgroups.subgroupSize();
      IntStream.range(0, SpirvKernels.SUBGROUP_CAPABILITIES.size())
          .filter(bit -> (subgroups.supportedOperations() >> bit & 1) != 0)
          .forEach(bit -> capabilities.add(SpirvKernels.SUBGROUP_CAPABILITIES.get(bit)));
      family = computeFamily(physical, stack);
      device = VulkanFeatures.open(physical, family, capabilities, stack);
      vkGetDeviceQueue(device, family, 0, handle);
      queue = new VkQueue(handle.get(0), device);
    }
  }

  /** Unless told otherwise, LWJGL takes sun.misc.Unsafe, of which the JVM warns. */
  static void avoidUnsafe() {
    if (org.lwjgl.system.Configuration.MEMORY_BACKEND.get() == null) {
      org.lwjgl.system.Configuration.MEMORY_BACKEND.set("ffm");
    }
  }

  private static MlirException missing() {
    return MlirException.of(
        "there is no device with Vulkan 1.1; Mesa has drivers, and one that needs no GPU");
  }

  private static List<Long> triple(IntBuffer numbers) {
    return IntStream.range(0, 3)
        .mapToObj(d -> Math.min(Integer.MAX_VALUE, Integer.toUnsignedLong(numbers.get(d))))
        .toList();
  }

  private static VkPhysicalDevice best(VkInstance instance, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    PointerBuffer all =
        vkEnumeratePhysicalDevices(instance, count, null) == VK_SUCCESS
            ? stack.mallocPointer(count.get(0))
            : null;
    if (all != null && vkEnumeratePhysicalDevices(instance, count, all) == VK_SUCCESS) {
      VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
      for (int kind : KINDS) {
        for (int i = 0; i < count.get(0); i++) {
          VkPhysicalDevice physical = new VkPhysicalDevice(all.get(i), instance);
          vkGetPhysicalDeviceProperties(physical, properties);
          if (properties.deviceType() == kind
              && properties.apiVersion() >= VK_API_VERSION_1_1
              && computeFamily(physical, stack) >= 0) {
            return physical;
          }
        }
      }
    }
    vkDestroyInstance(instance, null);
    throw missing();
  }

  private static int computeFamily(VkPhysicalDevice physical, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, count, null);
    VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, count, families);
    return IntStream.range(0, count.get(0))
        .filter(i -> (families.get(i).queueFlags() & VK_QUEUE_COMPUTE_BIT) != 0)
        .findFirst()
        .orElse(-1);
  }

  @Override
  public void close() {
    vkDestroyDevice(device, null);
    vkDestroyInstance(instance, null);
  }
}
