package org.mlir4j.ir.definition;

import org.mlir4j.schema.format.Field;

/** A region field of an op, and how many blocks each of its regions may have. */
public record RegionField(Field field, int minBlocks, int maxBlocks) {}
