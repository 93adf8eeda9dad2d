package org.mlir4j.llvm.exporter;

import org.mlir4j.ir.trait.Trait;

/**
 * A member of a module that is compiled by itself, as code for a device is. The module's LLVM IR
 * leaves it out.
 */
public interface CompiledApart extends Trait {}
