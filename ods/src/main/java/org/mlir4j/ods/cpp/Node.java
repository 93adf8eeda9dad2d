package org.mlir4j.ods.cpp;

import java.util.List;

/**
 * A piece of a C++ expression.
 *
 * @param text a name without the namespaces {@code mlir}, {@code llvm} and {@code std}, an
 *     operator, or a literal's value
 * @param names the template arguments of a call, or the parameters of a lambda
 * @param children of a method, the receiver and then the arguments
 */
record Node(Shape shape, String text, List<String> names, List<Node> children) {
  enum Shape {
    NUMBER,
    STRING,
    NAME,
    CALL,
    METHOD,
    OPERATOR,
    LIST,
    LAMBDA,
    UNREADABLE
  }

  Node(Shape shape, String text, Node... children) {
    this(shape, text, List.of(), List.of(children));
  }

  boolean is(String operator) {
    return shape == Shape.OPERATOR && text.equals(operator);
  }

  Node child(int index) {
    if (index >= children.size()) {
      throw new NotUnderstood(text);
    }
    return children.get(index);
  }

  String name(int index) {
    if (index >= names.size()) {
      throw new NotUnderstood(text);
    }
    return names.get(index);
  }
}
