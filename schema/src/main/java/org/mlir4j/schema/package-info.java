/** The annotations that declare dialects, ops, types, attributes, enums and passes. */
@NullMarked
package org.mlir4j.schema;

import org.jspecify.annotations.NullMarked;
