package org.mlir4j.pdl.transform;

/**
 * The two halves of one pattern. Making them needs no other pattern, so threads share that work.
 */
record Rule(Demands demands, RewriteWriter rewrite) {}
