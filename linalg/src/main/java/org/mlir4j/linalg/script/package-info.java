/** The transform dialect: scripts that say how other IR, their payload, is to be rewritten. */
@NullMarked
package org.mlir4j.linalg.script;

import org.jspecify.annotations.NullMarked;
