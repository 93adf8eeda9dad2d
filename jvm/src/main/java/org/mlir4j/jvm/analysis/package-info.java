/** What the back end decides before it writes any code. */
@NullMarked
package org.mlir4j.jvm.analysis;

import org.jspecify.annotations.NullMarked;
