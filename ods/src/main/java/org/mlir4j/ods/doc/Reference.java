package org.mlir4j.ods.doc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.definition.Catalog;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.definition.ValueField;
import org.mlir4j.ods.generate.Markdown;
import org.mlir4j.rewrite.pass.PassDefinition;
import org.mlir4j.schema.format.Field;

/**
 * Describes dialects, ops, types, attributes and passes, in Markdown that reads well as plain text
 * too.
 */
public final class Reference {
  private final Context context;

  /** The reference of all that a context knows. */
  public Reference(Context context) {
    this.context = context;
  }

  /**
   * All that has a name: an op, a pass, a dialect, a {@code !type} or an {@code #attribute}, the
   * last two also without their marks. Null if nothing has.
   */
  public @Nullable String lookUp(String name) {
    Catalog catalog = context.catalog();
    String bare = name.replaceFirst("^(--?|[!#])", "");
    List<String> found = new ArrayList<>();
    if (!bare.matches("[^ ]+")) {
      return null;
    }
    if (catalog.op(name).isRegistered()) {
      found.add(op(catalog.op(name)));
    }
    Optional.ofNullable(name.startsWith("#") ? null : catalog.type(bare))
        .ifPresent(type -> found.add(parametric("!", type)));
    Optional.ofNullable(name.startsWith("!") ? null : catalog.attribute(bare))
        .ifPresent(attribute -> found.add(parametric("#", attribute)));
    Optional.ofNullable(PassDefinition.find(context, bare))
        .ifPresent(pass -> found.add(pass(pass)));
    if (catalog.dialect(name) != null) {
      found.add(dialect(name));
    }
    return found.isEmpty() ? null : String.join("\n", found);
  }

  /** The names that {@link #lookUp} knows. */
  public List<String> names() {
    return Stream.of("dialect", "op", "pass", "type", "attribute")
        .flatMap(kind -> context.catalog().names(kind).stream())
        .distinct()
        .toList();
  }

  /** A page for each dialect and each pass, and one that lists them, by their paths. */
  public SortedMap<String, String> pages() {
    SortedMap<String, String> pages = new TreeMap<>();
    StringBuilder index = new StringBuilder("# Reference\n\n## Dialects\n\n");
    for (String name : context.catalog().names("dialect")) {
      pages.put("dialects/" + file(name), dialect(name));
      index.append("- [%s](dialects/%s)\n".formatted(Markdown.code(name), file(name)));
    }
    index.append("\n## Passes\n\n");
    for (PassDefinition pass : PassDefinition.all(context)) {
      pages.put("passes/" + file(pass.name()), pass(pass));
      index.append(
          "- [%s](passes/%s): %s\n"
              .formatted(
                  Markdown.code(pass.name()), file(pass.name()), Markdown.line(pass.summary())));
    }
    pages.put("README.md", index.toString());
    return pages;
  }

  private static String file(String name) {
    return name.replaceAll("[^\\w-]", "_") + ".md";
  }

  private String dialect(String name) {
    Catalog catalog = context.catalog();
    Function<String, Stream<String>> members =
        kind -> catalog.names(kind).stream().filter(member -> member.startsWith(name + "."));
    return Stream.of(
            Stream.of("# The " + Markdown.code(name) + " dialect\n"),
            members.apply("op").map(op -> op(catalog.op(op))),
            members.apply("type").map(type -> parametric("!", requireNonNull(catalog.type(type)))),
            members
                .apply("attribute")
                .map(attribute -> parametric("#", requireNonNull(catalog.attribute(attribute)))))
        .flatMap(parts -> parts)
        .collect(Collectors.joining("\n"));
  }

  /** An op's summary, syntax, fields and traits. */
  public static String op(OpDefinition op) {
    return section(
        op.name(),
        op.summary(),
        syntax(op.name() + " ", op.formatText()),
        lines(
            op.fields().stream()
                .filter(field -> !field.name().endsWith("SegmentSizes"))
                .map(field -> field(op, field))),
        list("Stands in", op.parents().stream()),
        list("Traits", op.traits().stream().map(Class::getSimpleName)));
  }

  private static String field(OpDefinition op, Field field) {
    return switch (field.role()) {
      case OPERAND -> values(op.operands().get(field.index()));
      case RESULT -> values(op.results().get(field.index()));
      case PROPERTY -> property(op.propertyAt(field.index()), "attribute");
      case REGION, SUCCESSOR -> item(field, lower(field.role()));
    };
  }

  private static String values(ValueField values) {
    return item(values.field(), lower(values.field().role()))
        + ": "
        + (values.constraint() == TypeConstraint.ANY
            ? "any type"
            : Markdown.line(values.constraint().description()))
        + (values.effects().isEmpty()
            ? ""
            : values.effects().stream()
                .map(Reference::lower)
                .collect(Collectors.joining(", ", " (memory: ", ")")));
  }

  private static String property(PropertyField property, String role) {
    return item(property.field(), role)
        + ": "
        + Markdown.line(property.kind().description())
        + (property.byDefault() == null
            ? ""
            : "; by default " + Markdown.code(property.byDefault().toString()));
  }

  private static String item(Field field, String role) {
    return "- "
        + Markdown.code(field.name())
        + ", "
        + switch (field.arity()) {
          case ONE -> role;
          case OPTIONAL -> "optional " + role;
          case MANY -> role + "s";
          case GROUPS -> "groups of " + role + "s";
        };
  }

  private static String parametric(String mark, ParametricDefinition definition) {
    return section(
        mark + definition.name(),
        definition.summary(),
        syntax(mark + definition.name() + " ", definition.formatText()),
        lines(definition.parameters().stream().map(parameter -> property(parameter, "parameter"))));
  }

  /** A pass's summary and options. */
  public static String pass(PassDefinition pass) {
    return section(
        "--" + pass.name(),
        pass.summary(),
        lines(
            pass.options().stream()
                .map(option ->
                    "- "
                        + Markdown.code(option.name())
                        + ": "
                        + Markdown.line(option.help())
                        + (option.byDefault().isEmpty()
                            ? ""
                            : "; by default " + Markdown.code(option.byDefault())))),
        list("Runs on", Stream.ofNullable(pass.anchor())),
        pass.isLowering() ? "A plan may pick it." : "");
  }

  private static String section(String name, String summary, String... paragraphs) {
    return Stream.concat(
            Stream.of("## " + Markdown.code(name), Markdown.line(summary)), Stream.of(paragraphs))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n\n", "", "\n"));
  }

  private static String syntax(String start, @Nullable String format) {
    return format == null ? "" : "    " + (start + format).strip().replaceAll("\\s+", " ");
  }

  private static String lines(Stream<String> lines) {
    return lines.collect(Collectors.joining("\n"));
  }

  private static String list(String title, Stream<String> names) {
    String all = names.map(Markdown::code).collect(Collectors.joining(", "));
    return all.isEmpty() ? "" : title + ": " + all;
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
