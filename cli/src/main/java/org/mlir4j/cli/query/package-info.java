/** The matchers and commands of {@code mlir4j query}. */
@NullMarked
package org.mlir4j.cli.query;

import org.jspecify.annotations.NullMarked;
