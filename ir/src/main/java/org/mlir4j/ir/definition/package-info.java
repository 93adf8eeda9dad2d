/** What ops, types and attributes are, as data, whichever way they were declared. */
@NullMarked
package org.mlir4j.ir.definition;

import org.jspecify.annotations.NullMarked;
