/** What an op is made of, and the assembly-format language, as data. */
@NullMarked
package org.mlir4j.schema.format;

import org.jspecify.annotations.NullMarked;
