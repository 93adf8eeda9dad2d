/** The TableGen language: reading files into records. */
@NullMarked
package org.mlir4j.ods.tablegen;

import org.jspecify.annotations.NullMarked;
