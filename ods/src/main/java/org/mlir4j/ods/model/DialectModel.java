package org.mlir4j.ods.model;

import java.util.List;

/**
 * A dialect.
 *
 * @param isSubject whether the file is about it
 * @param isWhole whether the file defines the dialect itself, and not only more types and
 *     attributes of one that the context has
 * @param definitions its types and attributes
 */
public record DialectModel(
    String name,
    Prose prose,
    boolean isSubject,
    boolean isWhole,
    List<OpModel> ops,
    List<ParametricModel> definitions) {}
