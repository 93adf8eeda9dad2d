/**
 * The C++ expressions that definitions in TableGen hold: each is read once, to be both evaluated
 * and written as Java.
 */
@NullMarked
package org.mlir4j.ods.cpp;

import org.jspecify.annotations.NullMarked;
