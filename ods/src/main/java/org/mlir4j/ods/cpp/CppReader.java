package org.mlir4j.ods.cpp;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ods.cpp.Node.Shape;

/**
 * Reads C++ expressions. What it cannot read inside parentheses becomes one node, so that the rest
 * still counts.
 */
public final class CppReader {
  private static final int MAX_DEPTH = 200;
  private static final List<List<String>> BY_PRECEDENCE =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("|"),
          List.of("==", "!="),
          List.of("<=", ">=", "<", ">"),
          List.of("+", "-"),
          List.of("*", "/", "%"));
  private static final Pattern NAMESPACES =
      Pattern.compile("\\s+|(?<![\\w>:])(::)?((mlir|llvm|std)::)*");
  private final String text;
  private int position;
  private int depth;

  private CppReader(String text) {
    this.text = text;
  }

  static Node read(String text) {
    CppReader reader = new CppReader("(" + text + "\n)");
    reader.accept("(");
    Node node = reader.parenthesized();
    return reader.peek() == 0 ? node : new Node(Shape.UNREADABLE, text.strip());
  }

  /**
   * A type's or a function's name without spaces, and without the namespaces {@code mlir}, {@code
   * llvm} and {@code std}.
   */
  public static String plainName(String name) {
    return NAMESPACES.matcher(name).replaceAll("");
  }

  private Node parenthesized() {
    int start = position;
    int outer = depth;
    try {
      Node inner = expression();
      expect(")");
      return inner;
    } catch (NotUnderstood e) {
      depth = outer;
      position = start;
      for (int open = 1; open > 0 && position < text.length(); position++) {
        open += text.charAt(position) == '(' ? 1 : text.charAt(position) == ')' ? -1 : 0;
      }
      return new Node(
          Shape.UNREADABLE,
          text.substring(start, Math.max(start, position - 1)).strip().replaceAll("\\s+", " "));
    }
  }

  private Node expression() {
    Node condition = binary(0);
    if (!accept("?")) {
      return condition;
    }
    deepen();
    Node then = expression();
    expect(":");
    return new Node(Shape.OPERATOR, "?", condition, then, expression());
  }

  private Node binary(int level) {
    if (level == BY_PRECEDENCE.size()) {
      return unary();
    }
    int outer = depth;
    Node left = binary(level + 1);
    for (String operator = operator(level); operator != null; operator = operator(level)) {
      List<Node> operands = new ArrayList<>(List.of(left, binary(level + 1)));
      while (level < 2 && accept(operator)) {
        operands.add(binary(level + 1));
      }
      left = new Node(Shape.OPERATOR, operator, List.of(), operands);
      deepen();
    }
    depth = outer;
    return left;
  }

  private @Nullable String operator(int level) {
    for (String operator : BY_PRECEDENCE.get(level)) {
      if (!(operator.equals("|") && at("||")) && accept(operator)) {
        return operator;
      }
    }
    return null;
  }

  private Node unary() {
    int outer = depth;
    deepen();
    Node node =
        accept("!")
            ? new Node(Shape.OPERATOR, "!", unary())
            : accept("-")
                ? new Node(Shape.OPERATOR, "-", new Node(Shape.NUMBER, "0"), unary())
                : postfix(primary());
    depth = outer;
    return node;
  }

  private void deepen() {
    if (++depth > MAX_DEPTH) {
      throw new NotUnderstood(text);
    }
  }

  private Node postfix(Node start) {
    for (Node node = start; ; deepen()) {
      if (accept(".") || accept("->")) {
        String name = name();
        List<String> templates = templateArguments();
        expect("(");
        node = new Node(Shape.METHOD, name, templates, arguments(node, ")"));
      } else if (accept("[")) {
        node = new Node(Shape.METHOD, "[]", List.of(), arguments(node, "]"));
      } else if (accept("(")) {
        node = new Node(Shape.OPERATOR, "()", List.of(), arguments(node, ")"));
      } else {
        return node;
      }
    }
  }

  private List<Node> arguments(@Nullable Node first, String closer) {
    List<Node> nodes = new ArrayList<>();
    if (first != null) {
      nodes.add(first);
    }
    if (!accept(closer)) {
      do {
        nodes.add(expression());
      } while (accept(","));
      expect(closer);
    }
    return nodes;
  }

  private Node primary() {
    if (accept("(")) {
      return parenthesized();
    }
    if (accept("{")) {
      return new Node(Shape.LIST, "{}", List.of(), arguments(null, "}"));
    }
    if (accept("[")) {
      return lambda();
    }
    if (accept("\"")) {
      return string();
    }
    int start = position;
    if (Character.isDigit(peek())) {
      while (isWordPart(next())
          || next() == '.'
          || ((next() == '-' || next() == '+') && "eE".indexOf(text.charAt(position - 1)) >= 0)) {
        position++;
      }
      return new Node(Shape.NUMBER, text.substring(start, position));
    }
    String name = name();
    List<String> templates = templateArguments();
    return accept("(")
        ? new Node(Shape.CALL, name, templates, arguments(null, ")"))
        : accept("{")
            ? new Node(Shape.CALL, name, templates, arguments(null, "}"))
            : new Node(Shape.NAME, name);
  }

  private Node string() {
    StringBuilder value = new StringBuilder();
    for (; next() != '"'; position++) {
      char c = next();
      if (c == '\\') {
        position++;
        int known = "nt\\\"'".indexOf(next());
        c = known < 0 ? 0 : "\n\t\\\"'".charAt(known);
      }
      if (c == 0) {
        throw new NotUnderstood(text);
      }
      value.append(c);
    }
    position++;
    return new Node(Shape.STRING, value.toString());
  }

  /** Only a lambda of one parameter whose body is one {@code return}. */
  private Node lambda() {
    skipPast(']');
    expect("(");
    int start = position;
    skipPast(')');
    int end = position - 1;
    int name = end;
    while (name > start && isWordPart(text.charAt(name - 1))) {
      name--;
    }
    if (accept("->")) {
      name();
    }
    expect("{");
    expect("return");
    Node body = expression();
    expect(";");
    expect("}");
    return new Node(Shape.LAMBDA, "a lambda", List.of(text.substring(name, end)), List.of(body));
  }

  private void skipPast(char c) {
    int at = text.indexOf(c, position);
    if (at < 0) {
      throw new NotUnderstood(text);
    }
    position = at + 1;
  }

  private String name() {
    peek();
    int start = position;
    while (isWordPart(next()) || text.startsWith("::", position)) {
      position += next() == ':' ? 2 : 1;
    }
    if (position == start) {
      throw new NotUnderstood(text);
    }
    return withoutNamespaces(text.substring(start, position));
  }

  private static String withoutNamespaces(String name) {
    int at = name.startsWith("::") ? 2 : 0;
    while (name.startsWith("mlir::", at)
        || name.startsWith("llvm::", at)
        || name.startsWith("std::", at)) {
      at = name.indexOf(':', at) + 2;
    }
    return name.substring(at);
  }

  /** A {@code <} starts them only if names alone lead to a {@code >} and a bracket. */
  private List<String> templateArguments() {
    if (next() != '<') {
      return List.of();
    }
    int end = position + 1;
    while (end < text.length()
        && (isWordPart(text.charAt(end)) || ":, \n".indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    if (!text.startsWith(">(", end) && !text.startsWith(">{", end)) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    for (String name : text.substring(position + 1, end).split(",", -1)) {
      names.add(withoutNamespaces(name.strip()));
    }
    position = end + 1;
    return names;
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '$';
  }

  private char next() {
    return position < text.length() ? text.charAt(position) : 0;
  }

  private char peek() {
    while (Character.isWhitespace(next())) {
      position++;
    }
    return next();
  }

  private boolean at(String token) {
    return peek() == token.charAt(0) && text.startsWith(token, position);
  }

  private boolean accept(String token) {
    boolean found = at(token);
    position += found ? token.length() : 0;
    return found;
  }

  private void expect(String token) {
    if (!accept(token)) {
      throw new NotUnderstood(token);
    }
  }
}
