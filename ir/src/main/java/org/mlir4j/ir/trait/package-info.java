/**
 * What an op can declare about itself, and the interfaces through which generic code works on it.
 */
@NullMarked
package org.mlir4j.ir.trait;

import org.jspecify.annotations.NullMarked;
