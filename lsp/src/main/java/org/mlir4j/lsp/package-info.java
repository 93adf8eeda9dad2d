/** The language server for MLIR and PDLL. */
@NullMarked
package org.mlir4j.lsp;

import org.jspecify.annotations.NullMarked;
