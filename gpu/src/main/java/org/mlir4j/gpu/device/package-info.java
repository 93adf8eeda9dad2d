/** Runs kernels on Vulkan and CUDA devices, while the host code runs on the JVM. */
@NullMarked
package org.mlir4j.gpu.device;

import org.jspecify.annotations.NullMarked;
