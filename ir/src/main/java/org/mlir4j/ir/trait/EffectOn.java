package org.mlir4j.ir.trait;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Effect;

/** An effect on the memory behind a value, or on any memory if the value is null. */
public record EffectOn(Effect effect, @Nullable Value value) {}
