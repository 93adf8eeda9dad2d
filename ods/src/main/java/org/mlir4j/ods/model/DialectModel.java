package org.mlir4j.ods.model;

import java.util.List;
import java.util.Set;

/**
 * A dialect.
 *
 * @param isSubject whether the file is about it
 * @param isWhole whether the file defines the dialect itself, and not only more types and
 *     attributes of one that the context has
 * @param definitions its types and attributes
 * @param handWritten of {@code "type"} and {@code "attribute"}, those that it parses by hand, so
 *     that there may be more than it defines
 */
public record DialectModel(
    String name,
    Prose prose,
    boolean isSubject,
    boolean isWhole,
    List<OpModel> ops,
    List<ParametricModel> definitions,
    Set<String> handWritten) {}
