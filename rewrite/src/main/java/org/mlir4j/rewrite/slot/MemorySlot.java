package org.mlir4j.rewrite.slot;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** Memory for one value of a type, which nothing but the pointer leads to. */
public record MemorySlot(Value pointer, Type type) {}
