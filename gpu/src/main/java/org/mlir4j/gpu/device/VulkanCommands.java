package org.mlir4j.gpu.device;

import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetDescriptorPool;

import java.util.function.BiConsumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.mlir4j.gpu.kernel.Kernels;

/**
 * The commands that wait to be sent to a Vulkan device. Each sees all that those before it have
 * written.
 */
final class VulkanCommands implements AutoCloseable {
  /** So many commands are sent at once at most. */
  private static final int MOST = 256;

  private static final int STAGES =
      VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
  private static final int WRITES = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
  private static final int READS =
      VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_HOST_READ_BIT;

  private final VulkanDevice owner;
  private final VkDevice device;
  private final long pool;
  private final long descriptors;
  private final VkCommandBuffer commands;
  private int count;

  VulkanCommands(VulkanDevice owner) {
    this.owner = owner;
    device = owner.device;
    pool =
        VulkanCalls.create(
            "vkCreateCommandPool",
            (stack, handle) ->
                vkCreateCommandPool(
                    owner.device,
                    VkCommandPoolCreateInfo.calloc(stack)
                        .sType$Default()
                        .queueFamilyIndex(owner.family),
                    null,
                    handle));
    descriptors =
        VulkanCalls.create(
            "vkCreateDescriptorPool",
            (stack, handle) ->
                vkCreateDescriptorPool(
                    owner.device,
                    VkDescriptorPoolCreateInfo.calloc(stack)
                        .sType$Default()
                        .maxSets(MOST)
                        .pPoolSizes(
                            VkDescriptorPoolSize.calloc(1, stack)
                                .type(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                                .descriptorCount(MOST * Kernels.MOST_BUFFERS)),
                    null,
                    handle));
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer handle = stack.mallocPointer(1);
      VulkanCalls.check(
          "vkAllocateCommandBuffers",
          vkAllocateCommandBuffers(
              device,
              VkCommandBufferAllocateInfo.calloc(stack)
                  .sType$Default()
                  .commandPool(pool)
                  .commandBufferCount(1),
              handle));
      commands = new VkCommandBuffer(handle.get(0), device);
    }
  }

  /** Adds one command. */
  void add(BiConsumer<VkCommandBuffer, MemoryStack> command) {
    if (count == MOST) {
      finish();
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      if (count++ == 0) {
        VulkanCalls.check(
            "vkBeginCommandBuffer",
            vkBeginCommandBuffer(
                commands,
                VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT)));
      }
      command.accept(commands, stack);
      vkCmdPipelineBarrier(
          commands,
          STAGES,
          STAGES | VK_PIPELINE_STAGE_HOST_BIT,
          0,
          VkMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(WRITES)
              .dstAccessMask(READS | WRITES),
          null,
          null);
    }
  }

  /** A descriptor set for the command that is being added. */
  long descriptorSet(long layout) {
    return VulkanCalls.create(
        "vkAllocateDescriptorSets",
        (stack, handle) ->
            vkAllocateDescriptorSets(
                device,
                VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(descriptors)
                    .pSetLayouts(stack.longs(layout)),
                handle));
  }

  /** Sends the commands, and waits for their end. */
  void finish() {
    if (count == 0) {
      return;
    }
    count = 0;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      VulkanCalls.check("vkEndCommandBuffer", vkEndCommandBuffer(commands));
      VulkanCalls.check(
          "vkQueueSubmit",
          vkQueueSubmit(
              owner.queue,
              VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
              VK_NULL_HANDLE));
      VulkanCalls.check("vkQueueWaitIdle", vkQueueWaitIdle(owner.queue));
      VulkanCalls.check("vkResetCommandPool", vkResetCommandPool(device, pool, 0));
      VulkanCalls.check("vkResetDescriptorPool", vkResetDescriptorPool(device, descriptors, 0));
    }
  }

  @Override
  public void close() {
    vkDestroyDescriptorPool(device, descriptors, null);
    vkDestroyCommandPool(device, pool, null);
  }
}
