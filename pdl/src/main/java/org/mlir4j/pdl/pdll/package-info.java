/** The PDLL language: its checks, and its translation to pdl. */
@NullMarked
package org.mlir4j.pdl.pdll;

import org.jspecify.annotations.NullMarked;
