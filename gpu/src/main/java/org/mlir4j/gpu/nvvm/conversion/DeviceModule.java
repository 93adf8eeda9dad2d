package org.mlir4j.gpu.nvvm.conversion;

import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.exporter.CompiledApart;
import org.mlir4j.schema.Attach;

/** Keeps a GPU module out of the LLVM IR of its host. */
@Attach(GPUModuleOp.class)
public record DeviceModule(Operation op) implements CompiledApart {}
