/** What the schedules for processors and for GPUs share. */
@NullMarked
package org.mlir4j.linalg.schedule.nest;

import org.jspecify.annotations.NullMarked;
