package org.mlir4j.ods.generate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ods.model.DialectModel;
import org.mlir4j.ods.model.EnumModel;
import org.mlir4j.ods.model.Member;
import org.mlir4j.ods.model.Model;
import org.mlir4j.ods.model.OpModel;
import org.mlir4j.ods.model.ParametricModel;
import org.mlir4j.ods.model.Prose;
import org.mlir4j.ods.model.Storage;
import org.mlir4j.schema.format.Field;

/** Writes the reference page of a model's dialects. */
public final class ReferencePage {
  private final Model model;
  private final StringBuilder page = new StringBuilder();
  private final Set<EnumModel> enums = new LinkedHashSet<>();

  /** Prepares the page. */
  public ReferencePage(Model model) {
    this.model = model;
  }

  /** The page, in Markdown. */
  public String write() {
    for (DialectModel dialect : model.subjects()) {
      heading("# The " + Markdown.code(dialect.name()) + " dialect", dialect.prose());
      section(
          "Operations",
          dialect.ops().stream().sorted(Comparator.comparing(op -> op.name)).toList(),
          this::op);
      section(
          "Types",
          dialect.definitions().stream().filter(definition -> definition.isType).toList(),
          this::definition);
      section(
          "Attributes",
          dialect.definitions().stream().filter(definition -> !definition.isType).toList(),
          this::definition);
      section("Enums", List.copyOf(enums), this::enumeration);
      enums.clear();
    }
    return page.toString().stripTrailing() + "\n";
  }

  private <T> void section(String title, List<T> items, Consumer<T> writer) {
    if (!items.isEmpty()) {
      paragraph("## " + title);
      items.forEach(writer);
    }
  }

  private void paragraph(String text) {
    page.append(text).append(text.isEmpty() ? "" : "\n\n");
  }

  private void heading(String title, Prose prose) {
    paragraph(title);
    paragraph(Markdown.line(prose.summary()));
    paragraph(String.join("\n", Markdown.lines(prose.description())));
  }

  private void syntax(String name, String format) {
    if (!format.isBlank()) {
      paragraph(
          "Syntax:\n\n    " + Markdown.code(name) + " " + format.strip().replaceAll("\\s+", " "));
    }
  }

  private void op(OpModel op) {
    heading("### " + Markdown.code(op.name), op.prose);
    syntax(op.name, op.writtenFormat);
    table(op.members, false);
    List<String> traits = new ArrayList<>(op.traitNames);
    if (op.traits.contains(Pure.class) || op.traits.contains(NoMemoryEffect.class)) {
      traits.removeAll(List.of("AlwaysSpeculatableImplTrait", "ConditionallySpeculatable"));
      traits.addFirst(op.traits.contains(Pure.class) ? "Pure" : "NoMemoryEffect");
    }
    paragraph(
        traits.isEmpty()
            ? ""
            : "Traits: " + traits.stream().map(Markdown::code).collect(Collectors.joining(", ")));
    paragraph(op.effects.isEmpty() ? "" : "Effects on memory: " + words(op.effects));
  }

  private void definition(ParametricModel definition) {
    heading("### " + Markdown.code(definition.spelling()), definition.prose);
    if (!definition.isVerbatim) {
      syntax(definition.spelling(), definition.format.replace("` ` `` ", ""));
      table(definition.members, true);
    }
  }

  private void table(List<Member> members, boolean areParameters) {
    StringJoiner rows =
        new StringJoiner("\n", "| Name | Is | Holds | Notes |\n|---|---|---|---|\n", "")
            .setEmptyValue("");
    for (Member member : members) {
      Field field = member.field;
      String count =
          switch (field.arity()) {
            case ONE -> "";
            case OPTIONAL -> "optional ";
            case MANY -> "variadic ";
            case GROUPS -> "grouped ";
          };
      String role =
          areParameters
              ? "parameter"
              : field.role() == Field.Role.PROPERTY ? "attribute" : words(List.of(field.role()));
      String notes =
          Stream.of(
                  member.summary,
                  member.byDefault == null ? "" : "by default " + Markdown.code(member.byDefault),
                  member.typeSource == null
                      ? ""
                      : "its type follows from " + Markdown.code(member.typeSource.name()),
                  words(member.effects))
              .filter(note -> !note.isBlank())
              .collect(Collectors.joining("; "));
      rows.add(
          "| "
              + Markdown.cell(Markdown.code(member.name()))
              + " | "
              + count
              + role
              + " | "
              + Markdown.cell(holds(member))
              + " | "
              + Markdown.cell(notes)
              + " |");
    }
    paragraph(rows.toString());
  }

  private String holds(Member member) {
    return member.field.role() == Field.Role.PROPERTY
            && (member.constraint.summary().isEmpty() || !(member.storage instanceof Storage.Plain))
        ? holds(member.storage)
        : member.constraint.summary();
  }

  private String holds(Storage storage) {
    if (storage instanceof Storage.Enumerated(EnumModel enumeration)) {
      enums.add(enumeration);
      return Markdown.code(enumeration.className());
    }
    return storage instanceof Storage.Defined(ParametricModel definition)
        ? Markdown.code(definition.spelling())
        : storage instanceof Storage.Listed(Storage member)
            ? "a list of " + holds(member)
            : storage.kind().description();
  }

  private void enumeration(EnumModel enumeration) {
    heading("### " + Markdown.code(enumeration.className()), enumeration.prose());
    StringJoiner rows = new StringJoiner("\n", "| Keyword | Value |\n|---|---|\n", "");
    for (EnumModel.Constant constant : enumeration.constants()) {
      rows.add(
          "| "
              + Markdown.cell(Markdown.code(constant.keyword()))
              + " | "
              + Long.toUnsignedString(constant.value())
              + " |");
    }
    paragraph(rows.toString());
  }

  private static String words(Collection<? extends Enum<?>> constants) {
    return constants.stream()
        .map(constant -> constant.name().toLowerCase(Locale.ROOT))
        .collect(Collectors.joining(", "));
  }
}
