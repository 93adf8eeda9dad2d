package org.mlir4j.gpu.device;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;
import org.mlir4j.ir.MlirException;

/** A kernel on a Vulkan device. Its buffers are the bindings of one descriptor set, in order. */
final class VulkanPipeline implements Driver.Loaded, AutoCloseable {
  private final VulkanDevice owner;
  private final VulkanCommands commands;
  private final long setLayout;
  private final long layout;
  private final long pipeline;

  VulkanPipeline(
      VulkanDevice owner, VulkanCommands commands, byte[] binary, String kernel, int buffers) {
    this.owner = owner;
    this.commands = commands;
    VkDevice device = owner.device;
    setLayout =
        VulkanCalls.create(
            "vkCreateDescriptorSetLayout",
            (stack, handle) -> {
              VkDescriptorSetLayoutBinding.Buffer bindings =
                  VkDescriptorSetLayoutBinding.calloc(buffers, stack);
              for (int i = 0; i < buffers; i++) {
                bindings
                    .get(i)
                    .binding(i)
                    .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                    .descriptorCount(1)
                    .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT);
              }
              return vkCreateDescriptorSetLayout(
                  device,
                  VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings),
                  null,
                  handle);
            });
    layout =
        VulkanCalls.create(
            "vkCreatePipelineLayout",
            (stack, handle) ->
                vkCreatePipelineLayout(
                    device,
                    VkPipelineLayoutCreateInfo.calloc(stack)
                        .sType$Default()
                        .pSetLayouts(stack.longs(setLayout)),
                    null,
                    handle));
    long shader;
    try (Arena arena = Arena.ofConfined()) {
      ByteBuffer code =
          arena.allocate(binary.length, Integer.BYTES).asByteBuffer().put(binary).flip();
      shader =
          VulkanCalls.create(
              "vkCreateShaderModule",
              (stack, handle) ->
                  vkCreateShaderModule(
                      device,
                      VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code),
                      null,
                      handle));
    }
    try {
      pipeline =
          VulkanCalls.create(
              "vkCreateComputePipelines",
              (stack, handle) ->
                  vkCreateComputePipelines(
                      device,
                      VK_NULL_HANDLE,
                      VkComputePipelineCreateInfo.calloc(1, stack)
                          .sType$Default()
                          .layout(layout)
                          .stage(stage ->
                              stage
                                  .sType$Default()
                                  .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                                  .module(shader)
                                  .pName(stack.UTF8(kernel))),
                      null,
                      handle));
    } finally {
      vkDestroyShaderModule(device, shader, null);
    }
  }

  @Override
  public void launch(Launch size, List<Driver.Span> buffers, long[] numbers) {
    for (Driver.Span span : buffers) {
      if (span.start() % owner.bufferAlignment != 0) {
        throw MlirException.of(
            "a view starts at byte %s, and %s needs a multiple of %s",
            span.start(), owner.name, owner.bufferAlignment);
      }
    }
    commands.add((recording, stack) -> {
      long set = commands.descriptorSet(setLayout);
      VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.calloc(buffers.size(), stack);
      for (int i = 0; i < buffers.size(); i++) {
        writes
            .get(i)
            .sType$Default()
            .dstSet(set)
            .dstBinding(i)
            .descriptorCount(1)
            .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
            .pBufferInfo(
                VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(buffers.get(i).memory())
                    .offset(buffers.get(i).start())
                    .range(VK_WHOLE_SIZE));
      }
      vkUpdateDescriptorSets(owner.device, writes, null);
      vkCmdBindPipeline(recording, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
      vkCmdBindDescriptorSets(
          recording, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, stack.longs(set), null);
      vkCmdDispatch(recording, size.blocks(0), size.blocks(1), size.blocks(2));
    });
  }

  @Override
  public void close() {
    vkDestroyPipeline(owner.device, pipeline, null);
    vkDestroyPipelineLayout(owner.device, layout, null);
    vkDestroyDescriptorSetLayout(owner.device, setLayout, null);
  }
}
