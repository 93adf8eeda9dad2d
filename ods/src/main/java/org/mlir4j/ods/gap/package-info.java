/** What a dialect in TableGen leaves to C++, and how Java supplies it. */
@NullMarked
package org.mlir4j.ods.gap;

import org.jspecify.annotations.NullMarked;
