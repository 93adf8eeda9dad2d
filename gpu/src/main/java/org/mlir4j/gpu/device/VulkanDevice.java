package org.mlir4j.gpu.device;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_OTHER;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDevice16BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDevice8BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicInt64Features;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderFloat16Int8Features;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupProperties;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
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
  private static final String SMALL_NUMBERS = "VK_KHR_shader_float16_int8";
  private static final String BYTE_STORAGE = "VK_KHR_8bit_storage";
  private static final String LONG_ATOMICS = "VK_KHR_shader_atomic_int64";
  private static final String PORTABILITY = "VK_KHR_portability_subset";

  /** The capabilities for each bit of the subgroup operations that a device supports. */
  private static final List<Capability> SUBGROUP_CAPABILITIES =
      List.of(
          Capability.GROUP_NON_UNIFORM,
          Capability.GROUP_NON_UNIFORM_VOTE,
          Capability.GROUP_NON_UNIFORM_ARITHMETIC,
          Capability.GROUP_NON_UNIFORM_BALLOT,
          Capability.GROUP_NON_UNIFORM_SHUFFLE,
          Capability.GROUP_NON_UNIFORM_SHUFFLE_RELATIVE,
          Capability.GROUP_NON_UNIFORM_CLUSTERED);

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
      IntStream.range(0, SUBGROUP_CAPABILITIES.size())
          .filter(bit -> (subgroups.supportedOperations() >> bit & 1) != 0)
          .forEach(bit -> capabilities.add(SUBGROUP_CAPABILITIES.get(bit)));
      family = computeFamily(physical, stack);
      device = open(physical, family, capabilities, stack);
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

  private static List<String> extensions(VkPhysicalDevice physical, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    check(
        "vkEnumerateDeviceExtensionProperties",
        vkEnumerateDeviceExtensionProperties(physical, (String) null, count, null));
    try (VkExtensionProperties.Buffer all = VkExtensionProperties.malloc(count.get(0))) {
      check(
          "vkEnumerateDeviceExtensionProperties",
          vkEnumerateDeviceExtensionProperties(physical, (String) null, count, all));
      return all.stream()
          .map(VkExtensionProperties::extensionNameString)
          .filter(List.of(SMALL_NUMBERS, BYTE_STORAGE, LONG_ATOMICS, PORTABILITY)::contains)
          .toList();
    }
  }

  /**
   * The features include robust access, so a kernel's wild index cannot reach memory that is not
   * its buffer's.
   */
  private static VkDevice open(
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
    check("vkCreateDevice", vkCreateDevice(physical, info, null, handle));
    return new VkDevice(handle.get(0), physical, info, VK_API_VERSION_1_1);
  }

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

  @Override
  public void close() {
    vkDestroyDevice(device, null);
    vkDestroyInstance(instance, null);
  }
}
