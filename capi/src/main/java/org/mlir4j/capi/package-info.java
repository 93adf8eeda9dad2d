/**
 * The C API: a static method for each function of upstream's headers, and the library that calls
 * them.
 */
@NullMarked
package org.mlir4j.capi;

import org.jspecify.annotations.NullMarked;
