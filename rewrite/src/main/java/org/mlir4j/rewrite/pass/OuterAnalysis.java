package org.mlir4j.rewrite.pass;

import java.util.function.Function;
import org.mlir4j.ir.Operation;

/**
 * An analysis of the outermost op, for passes that run in parallel on ops inside it and so cannot
 * read their siblings. It is computed before the threads start, so its result must be immutable and
 * must hold whatever passes do inside functions.
 *
 * @see Pass#outerAnalyses()
 */
public record OuterAnalysis<T>(Class<T> kind, Function<Operation, T> compute) {}
