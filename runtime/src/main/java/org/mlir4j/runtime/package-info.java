/** What compiled programs call: checks, buffers, printing, math and the worker threads. */
@NullMarked
package org.mlir4j.runtime;

import org.jspecify.annotations.NullMarked;
