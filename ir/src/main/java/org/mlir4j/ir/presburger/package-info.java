/** Sets and relations of integer points under linear constraints, with exact arithmetic. */
@NullMarked
package org.mlir4j.ir.presburger;

import org.jspecify.annotations.NullMarked;
