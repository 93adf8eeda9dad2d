/** Debug information: the attributes that describe source files, scopes, types and variables. */
@NullMarked
package org.mlir4j.llvm.debug;

import org.jspecify.annotations.NullMarked;
