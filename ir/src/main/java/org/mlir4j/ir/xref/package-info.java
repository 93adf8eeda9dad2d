/** Where the names of a text are defined and used, for editors and for search. */
@NullMarked
package org.mlir4j.ir.xref;

import org.jspecify.annotations.NullMarked;
