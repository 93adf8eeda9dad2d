/** The automatic schedule: passes that make loops and structured ops fast with no tuning. */
@NullMarked
package org.mlir4j.linalg.schedule;

import org.jspecify.annotations.NullMarked;
