/** The shape dialect: computing with shapes and sizes, and constraints on them. */
@NullMarked
package org.mlir4j.linalg.shape;

import org.jspecify.annotations.NullMarked;
