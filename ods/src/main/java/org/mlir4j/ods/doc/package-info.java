/** Reference pages, from the definitions that a context has. */
@NullMarked
package org.mlir4j.ods.doc;

import org.jspecify.annotations.NullMarked;
