package org.mlir4j.schema.format;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/** Reads the assembly-format language. */
public final class FormatParser {
  private static final List<String> PUNCTUATION =
      List.of(
          ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "->", "?", "+", "-", "*", "|",
          "...");

  private final String text;
  private final List<Field> fields;
  private int position;

  private FormatParser(String text, List<Field> fields) {
    this.text = text;
    this.fields = fields;
  }

  /**
   * Parses a format over these fields.
   *
   * @throws FormatException if it is malformed or names an unknown field
   */
  public static List<FormatElement> parse(String format, List<Field> fields) {
    FormatParser parser = new FormatParser(format, fields);
    List<FormatElement> elements = new ArrayList<>();
    while (parser.skipSpace()) {
      elements.add(parser.element());
    }
    return elements;
  }

  private FormatElement element() {
    if (accept('`')) {
      return literal();
    }
    if (accept('$')) {
      String name = word();
      Field field = Field.find(fields, name);
      if (field == null) {
        throw fault("there is no field named '" + name + "'");
      }
      return new FormatElement.Variable(field, false);
    }
    return accept('(') ? group() : directive(word());
  }

  private FormatElement directive(String name) {
    return switch (name) {
      case "attr-dict" -> new FormatElement.AttributeDictionary(false);
      case "attr-dict-with-keyword" -> new FormatElement.AttributeDictionary(true);
      case "prop-dict" -> new FormatElement.PropertyDictionary();
      case "operands" -> new FormatElement.All(Role.OPERAND);
      case "results" -> new FormatElement.All(Role.RESULT);
      case "regions" -> new FormatElement.All(Role.REGION);
      case "successors" -> new FormatElement.All(Role.SUCCESSOR);
      case "params" -> new FormatElement.All(Role.PROPERTY);
      case "type" -> types(arguments(1).getFirst());
      case "ref" -> new FormatElement.Reference(arguments(1).getFirst());
      case "qualified" -> qualified(arguments(1).getFirst());
      case "functional-type" -> {
        List<FormatElement> sides = arguments(2);
        yield new FormatElement.FunctionalType(types(sides.get(0)), types(sides.get(1)));
      }
      case "struct" -> struct(arguments());
      case "oilist" -> clauses();
      case "custom" -> {
        expect('<');
        String directive = word();
        expect('>');
        yield new FormatElement.Custom(directive, arguments());
      }
      default -> throw fault("there is no directive '" + name + "'");
    };
  }

  private FormatElement literal() {
    int end = text.indexOf('`', position);
    if (end < 0) {
      throw fault("a literal has no closing backquote");
    }
    String literal = text.substring(position, end);
    position = end + 1;
    if (literal.isBlank() || literal.equals("\\n")) {
      return new FormatElement.Space(literal.equals("\\n") ? "\n" : literal);
    }
    if (!Character.isJavaIdentifierStart(literal.charAt(0)) && !PUNCTUATION.contains(literal)) {
      throw fault("`" + literal + "` is neither a keyword nor one piece of punctuation");
    }
    return new FormatElement.Literal(literal);
  }

  private FormatElement.Types types(FormatElement of) {
    if ((of instanceof FormatElement.Variable variable && variable.field().holdsValues())
        || (of instanceof FormatElement.All all
            && (all.role() == Role.OPERAND || all.role() == Role.RESULT))) {
      return new FormatElement.Types(of, false);
    }
    throw fault("only operands and results have types");
  }

  private FormatElement qualified(FormatElement element) {
    if (element instanceof FormatElement.Variable variable) {
      return new FormatElement.Variable(variable.field(), true);
    }
    if (element instanceof FormatElement.Types types) {
      return new FormatElement.Types(types.of(), true);
    }
    throw fault("only an attribute or a type can be qualified");
  }

  private FormatElement struct(List<FormatElement> members) {
    List<FormatElement> variables = new ArrayList<>();
    for (FormatElement member : members) {
      if (member instanceof FormatElement.All all && all.role() == Role.PROPERTY) {
        for (Field field : fields) {
          variables.add(new FormatElement.Variable(field, false));
        }
      } else if (member instanceof FormatElement.Variable variable
          && variable.field().role() == Role.PROPERTY) {
        variables.add(member);
      } else {
        throw fault("a struct holds only parameters");
      }
    }
    return new FormatElement.Struct(variables);
  }

  private FormatElement group() {
    List<FormatElement> present = new ArrayList<>();
    FormatElement anchor = null;
    while (!accept(')')) {
      present.add(element());
      if (accept('^')) {
        if (anchor != null) {
          throw fault("an optional group has two anchors");
        }
        anchor = present.getLast();
      }
    }
    List<FormatElement> absent = new ArrayList<>();
    if (accept(':')) {
      expect('(');
      while (!accept(')')) {
        absent.add(element());
      }
    }
    expect('?');
    if (anchor == null) {
      throw fault("an optional group needs an anchor, marked with ^");
    }
    if (anchor instanceof FormatElement.Literal
        || (anchor instanceof FormatElement.Variable variable
            && variable.field().arity() == Arity.ONE
            && variable.field().role() != Role.REGION)) {
      throw fault("the anchor of an optional group must be something that can be absent");
    }
    return new FormatElement.Group(present, anchor, absent);
  }

  private FormatElement clauses() {
    expect('(');
    List<FormatElement> clauses = new ArrayList<>();
    do {
      List<FormatElement> clause = new ArrayList<>();
      do {
        clause.add(element());
      } while (skipSpace() && "|)".indexOf(text.charAt(position)) < 0);
      if (!(clause.getFirst() instanceof FormatElement.Literal)) {
        throw fault("each clause of an oilist starts with a literal");
      }
      clauses.add(new FormatElement.Clause(clause));
    } while (accept('|'));
    expect(')');
    return new FormatElement.Clauses(clauses);
  }

  private List<FormatElement> arguments(int count) {
    List<FormatElement> arguments = arguments();
    if (arguments.size() != count) {
      throw fault("this directive takes " + count + " argument(s)");
    }
    return arguments;
  }

  private List<FormatElement> arguments() {
    expect('(');
    List<FormatElement> arguments = new ArrayList<>();
    if (accept(')')) {
      return arguments;
    }
    do {
      arguments.add(element());
    } while (accept(','));
    expect(')');
    return arguments;
  }

  private String word() {
    skipSpace();
    int start = position;
    while (position < text.length() && isWordPart(text.charAt(position))) {
      position++;
    }
    if (position == start) {
      throw fault("expected a literal, a variable or a directive");
    }
    return text.substring(start, position);
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '-';
  }

  private boolean accept(char c) {
    boolean found = skipSpace() && text.charAt(position) == c;
    position += found ? 1 : 0;
    return found;
  }

  private void expect(char c) {
    if (!accept(c)) {
      throw fault("expected '" + c + "'");
    }
  }

  /** Returns whether any text is left. */
  private boolean skipSpace() {
    while (position < text.length() && text.charAt(position) <= ' ') {
      position++;
    }
    return position < text.length();
  }

  private FormatException fault(String message) {
    return new FormatException(message + ", after \"" + text.substring(0, position).strip() + "\"");
  }
}
