package org.mlir4j.ods.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.ConfinedKind;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.text.SelfType;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ods.cpp.Classes;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.model.Prose;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.DialectDef;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.Successor;
import org.mlir4j.schema.TypeDef;
import org.mlir4j.schema.TypeOf;

/** The pieces of a Java file that hold an author's text, and the file around them. */
final class JavaText {
  private static final int WIDTH = 70;
  private static final Pattern WORD =
      Pattern.compile(
          "\"\"\"(?:[^\"\\\\]++|\\\\.)*+\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|//.*|(?<![\\w.])[A-Z]\\w*");
  private static final Pattern BINDING =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|( instanceof \\w+) (\\w+)");

  /** The classes that generated code may name. */
  static final Map<String, String> LIBRARY = new HashMap<>();

  static {
    List<Class<?>> classes = new ArrayList<>(Classes.all());
    classes.addAll(
        List.of(
            List.class,
            Set.class,
            Arrays.class,
            ArrayList.class,
            Context.class,
            Operation.class,
            Value.class,
            OperandRange.class,
            Region.class,
            Block.class,
            Dialect.class,
            DialectType.class,
            DialectAttribute.class,
            Parametric.class,
            MlirException.class,
            As.class,
            Is.class,
            By.class,
            AttributeKind.class,
            ConfinedKind.class,
            TypeConstraint.class,
            TypeFunction.class,
            SelfType.class,
            DynamicIndexList.class,
            AffineMap.class,
            FloatFormat.class,
            EffectOn.class,
            MemoryEffects.class,
            Op.class,
            Format.class,
            Operand.class,
            Result.class,
            Property.class,
            Body.class,
            Successor.class,
            TypeOf.class,
            Effect.class,
            TypeDef.class,
            AttributeDef.class,
            DialectDef.class,
            Enumeration.class,
            Case.class));
    classes.forEach(kind -> LIBRARY.put(kind.getSimpleName(), kind.getName()));
    // Not a class literal: it is absent at run time.
    LIBRARY.put("Nullable", "org.jspecify.annotations.Nullable");
  }

  private JavaText() {}

  /** A whole file, which imports what it names of the library and of these classes. */
  static String file(String packageName, Collection<? extends Class<?>> more, String body) {
    Set<String> imports = new TreeSet<>();
    more.forEach(kind -> imports.add(kind.getName()));
    for (Matcher word = WORD.matcher(body); word.find(); ) {
      if (LIBRARY.containsKey(word.group())) {
        imports.add(LIBRARY.get(word.group()));
      }
    }
    return "package "
        + packageName
        + ";\n\n"
        + imports.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining())
        + (imports.isEmpty() ? "" : "\n")
        + body;
  }

  /** A class's header and its members, with a blank line between two. */
  static String block(String header, List<String> members) {
    return header
        + (members.isEmpty()
            ? " {}\n"
            : " {\n"
                + String.join("\n", members)
                    .lines()
                    .map(line -> line.isEmpty() ? "\n" : "  " + line + "\n")
                    .collect(Collectors.joining())
                + "}\n");
  }

  /** A method that overrides one, with its statements. */
  static String override(String header, String body) {
    return "@Override\n" + block(header, List.of(body));
  }

  static String documentation(Prose prose) {
    String summary = Markdown.line(prose.summary());
    List<String> lines = new ArrayList<>(Markdown.lines(prose.description()));
    if (!summary.isEmpty()) {
      lines.addAll(
          0,
          List.of(
              Character.toUpperCase(summary.charAt(0))
                  + summary.substring(1)
                  + (summary.endsWith(".") ? "" : "."),
              ""));
    }
    return String.join("\n", lines)
        .strip()
        .lines()
        .map(line -> ("/// " + inert(line)).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  static String comment(String text) {
    return "// " + inert(text.replaceAll("\\s+", " ")) + "\n";
  }

  /** A compiler reads a backslash and a u as an escape even in a comment. */
  private static String inert(String line) {
    return line.replace("\\u", "&#92;u").replaceAll("[\\p{Cntrl}]", " ");
  }

  /** {@code @Format}, with a text block for a format of several lines. */
  static String format(String format, Collection<String> directives) {
    List<String> lines =
        format
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .map(Term::quoted)
            .toList();
    String text =
        lines.size() <= 1
            ? Term.quoted(format.strip())
            : lines.stream()
                .map(line -> "    " + line.substring(1, line.length() - 1) + "\n")
                .collect(Collectors.joining("", "\"\"\"\n", "    \"\"\""));
    return annotation(
        "Format",
        text,
        directives.isEmpty()
            ? ""
            : "custom = " + array(directives.stream().map(name -> name + ".class").toList()));
  }

  /** Of the value and the settings, those that are empty are left out. */
  static String annotation(String name, String value, String... settings) {
    List<String> parts =
        new ArrayList<>(Arrays.stream(settings).filter(setting -> !setting.isEmpty()).toList());
    if (!value.isEmpty()) {
      parts.addFirst(parts.isEmpty() ? value : "value = " + value);
    }
    return "@" + name + (parts.isEmpty() ? "" : "(" + String.join(", ", parts) + ")") + "\n";
  }

  /** A setting whose value is a string; empty if that is the usual one. */
  static String setting(String name, String value, String usual) {
    return value.equals(usual) ? "" : name + " = " + Term.quoted(value);
  }

  static String array(List<String> members) {
    return members.size() == 1 ? members.getFirst() : "{" + String.join(", ", members) + "}";
  }

  /**
   * A condition without the variables that neither it nor the code after it uses, and without outer
   * parentheses.
   */
  static String tidy(String condition, String after) {
    Map<String, Integer> uses = new HashMap<>();
    for (String word : (condition + " " + after).split("\\W+", -1)) {
      uses.merge(word, 1, Integer::sum);
    }
    String text =
        BINDING
            .matcher(condition)
            .replaceAll(found ->
                found.group(2) != null && uses.getOrDefault(found.group(2), 0) == 1 ? "$1" : "$0");
    return text.startsWith("(") && depths(text, "").isEmpty()
        ? text.substring(1, text.length() - 1)
        : text;
  }

  /** A long condition, with a line for each of its outermost parts. */
  static String wrapped(String condition) {
    StringBuilder text = new StringBuilder(condition);
    for (int at :
        condition.length() <= WIDTH
            ? List.<Integer>of()
            : depths(condition, " && ", " || ").reversed()) {
      text.replace(at, at + 1, "\n    ");
    }
    return text.toString();
  }

  /** Where, past the start, one of the tokens stands outside all parentheses and strings. */
  private static List<Integer> depths(String text, String... tokens) {
    List<Integer> places = new ArrayList<>();
    int depth = 0;
    boolean quoted = false;
    for (int i = 0; i < text.length(); i += quoted && text.charAt(i) == '\\' ? 2 : 1) {
      for (String token : tokens) {
        if (i > 0 && depth == 0 && !quoted && text.startsWith(token, i)) {
          places.add(i);
        }
      }
      char c = text.charAt(i);
      quoted ^= c == '"';
      depth += quoted ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
    }
    return places;
  }
}
