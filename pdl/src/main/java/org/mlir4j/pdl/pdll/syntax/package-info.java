/** The text of PDLL as a tree, in which every node knows its place. */
@NullMarked
package org.mlir4j.pdl.pdll.syntax;

import org.jspecify.annotations.NullMarked;
