package org.mlir4j.llvm.exporter;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.debug.DIAnnotationAttr;
import org.mlir4j.llvm.debug.DIBasicTypeAttr;
import org.mlir4j.llvm.debug.DICommonBlockAttr;
import org.mlir4j.llvm.debug.DICompileUnitAttr;
import org.mlir4j.llvm.debug.DICompositeTypeAttr;
import org.mlir4j.llvm.debug.DIDerivedTypeAttr;
import org.mlir4j.llvm.debug.DIExpressionAttr;
import org.mlir4j.llvm.debug.DIExpressionStepAttr;
import org.mlir4j.llvm.debug.DIFileAttr;
import org.mlir4j.llvm.debug.DIFlag;
import org.mlir4j.llvm.debug.DIGenericSubrangeAttr;
import org.mlir4j.llvm.debug.DIGlobalVariableAttr;
import org.mlir4j.llvm.debug.DIGlobalVariableExpressionAttr;
import org.mlir4j.llvm.debug.DIImportedEntityAttr;
import org.mlir4j.llvm.debug.DILabelAttr;
import org.mlir4j.llvm.debug.DILexicalBlockAttr;
import org.mlir4j.llvm.debug.DILexicalBlockFileAttr;
import org.mlir4j.llvm.debug.DILocalVariableAttr;
import org.mlir4j.llvm.debug.DIModuleAttr;
import org.mlir4j.llvm.debug.DINamespaceAttr;
import org.mlir4j.llvm.debug.DIScopeAttr;
import org.mlir4j.llvm.debug.DIStringTypeAttr;
import org.mlir4j.llvm.debug.DISubprogramAttr;
import org.mlir4j.llvm.debug.DISubrangeAttr;
import org.mlir4j.llvm.debug.DISubroutineTypeAttr;
import org.mlir4j.llvm.debug.DITypeAttr;
import org.mlir4j.llvm.debug.EmissionKind;
import org.mlir4j.llvm.debug.NameTableKind;
import org.mlir4j.llvm.debug.SubprogramFlag;
import org.mlir4j.llvm.transform.LegalizeForExport;

/** Spells one node of debug information. */
final class DebugNodes {
  private static final Set<String> DISTINCT_TAGS =
      Set.of(
          "DW_TAG_class_type",
          "DW_TAG_enumeration_type",
          "DW_TAG_structure_type",
          "DW_TAG_union_type");

  private final Metadata metadata;
  private final StringJoiner fields = new StringJoiner(", ", "(", ")");

  DebugNodes(Metadata metadata) {
    this.metadata = metadata;
  }

  String of(Attribute node) {
    return switch (node) {
      case DITypeAttr type -> type(type);
      case DIScopeAttr scope -> scope(scope);
      case DILocalVariableAttr it ->
          set("name", it.name())
              .count("arg", it.arg())
              .set("scope", it.scope())
              .at(it.file(), it.line())
              .set("type", it.type())
              .flags(it.flags())
              .count("align", it.alignInBits())
              .as("!DILocalVariable");
      case DIGlobalVariableAttr it ->
          set("name", it.name())
              .set("linkageName", it.linkageName())
              .set("scope", it.scope())
              .at(it.file(), it.line())
              .set("type", it.type())
              .set("isLocal", it.isLocalToUnit())
              .set("isDefinition", it.isDefined())
              .count("align", it.alignInBits())
              .as("distinct !DIGlobalVariable");
      case DIGlobalVariableExpressionAttr it ->
          set("var", it.variable())
              .set("expr", Objects.requireNonNullElse(it.expression(), "!DIExpression()"))
              .as("!DIGlobalVariableExpression");
      case DILabelAttr it ->
          set("scope", it.scope())
              .set("name", Objects.requireNonNullElse(it.name(), "\"\""))
              .required("file", it.file())
              .set("line", it.line())
              .as("!DILabel");
      case DIImportedEntityAttr it ->
          set("tag", Objects.requireNonNullElse(it.tag(), "0"))
              .set("name", it.name())
              .set("scope", it.scope())
              .set("entity", it.entity())
              .at(it.file(), it.line())
              .list("elements", it.elements())
              .as("!DIImportedEntity");
      case DISubrangeAttr it ->
          bounds(it.count(), it.lowerBound(), it.upperBound(), it.stride()).as("!DISubrange");
      case DIGenericSubrangeAttr it ->
          bounds(it.count(), it.lowerBound(), it.upperBound(), it.stride())
              .as("!DIGenericSubrange");
      case DIAnnotationAttr it ->
          "!{!" + Quoting.string(it.name()) + ", !" + Quoting.string(it.value()) + "}";
      default -> throw MlirException.of("LLVM IR has no metadata for %s", node);
    };
  }

  private String type(DITypeAttr type) {
    return switch (type) {
      case DIBasicTypeAttr it ->
          set("tag", it.tag())
              .set("name", it.name())
              .count("size", it.sizeInBits())
              .set("encoding", it.encoding())
              .as("!DIBasicType");
      case DIDerivedTypeAttr it ->
          set("tag", Objects.requireNonNullElse(it.tag(), "0"))
              .set("name", it.name())
              .required("baseType", it.baseType())
              .count("size", it.sizeInBits())
              .count("align", it.alignInBits())
              .count("offset", it.offsetInBits())
              .set("dwarfAddressSpace", it.dwarfAddressSpace())
              .set("extraData", it.extraData())
              .as("!DIDerivedType");
      case DICompositeTypeAttr it -> {
        String tag = Objects.requireNonNullElse(it.tag(), "0");
        set("tag", tag)
            .set("name", it.name())
            .set("scope", it.scope())
            .at(it.file(), it.line())
            .set("baseType", it.baseType())
            .count("size", it.sizeInBits())
            .count("align", it.alignInBits())
            .flags(it.flags())
            .list("elements", it.elements());
        yield set("dataLocation", it.dataLocation())
            .set("associated", it.associated())
            .set("allocated", it.allocated())
            .set("rank", it.rank())
            .as(DISTINCT_TAGS.contains(tag) ? "distinct !DICompositeType" : "!DICompositeType");
      }
      case DIStringTypeAttr it ->
          set("tag", it.tag())
              .set("name", it.name())
              .set("stringLength", it.stringLength())
              .set("stringLengthExpression", it.stringLengthExp())
              .set("stringLocationExpression", it.stringLocationExp())
              .count("size", it.sizeInBits())
              .count("align", it.alignInBits())
              .set("encoding", it.encoding())
              .as("!DIStringType");
      case DISubroutineTypeAttr it ->
          set("cc", it.callingConvention())
              .set("types", metadata.list(it.types()))
              .as("!DISubroutineType");
      default -> throw MlirException.of("LLVM IR has no metadata for %s", type);
    };
  }

  private String scope(DIScopeAttr scope) {
    return switch (scope) {
      case DIFileAttr it ->
          set("filename", it.name()).set("directory", it.directory()).as("!DIFile");
      case DICompileUnitAttr it ->
          set("language", it.sourceLanguage())
              .set("file", it.file())
              .set("producer", it.producer())
              .set("isOptimized", it.isOptimized())
              .set("runtimeVersion", 0)
              .set("splitDebugFilename", it.splitDebugFilename())
              .set("emissionKind", emission(it.emissionKind()))
              .list("globals", metadata.globalsOf(it))
              .set(
                  "nameTableKind",
                  it.nameTableKind() == NameTableKind.DEFAULT ? null : it.nameTableKind().keyword())
              .as("distinct !DICompileUnit");
      case DISubprogramAttr it -> {
        set("name", it.name())
            .set("linkageName", it.linkageName())
            .set("scope", it.scope())
            .at(it.file(), it.line())
            .set("type", it.type())
            .count("scopeLine", it.scopeLine());
        set(
            "spFlags",
            it.subprogramFlags().isEmpty()
                ? "0"
                : it.subprogramFlags().stream()
                    .map(flag -> "DISPFlag" + flag.keyword())
                    .collect(Collectors.joining(" | ")));
        yield set("unit", it.compileUnit())
            .list("retainedNodes", it.retainedNodes())
            .list("annotations", it.annotations())
            .as(
                it.subprogramFlags().contains(SubprogramFlag.DEFINITION)
                    ? "distinct !DISubprogram"
                    : "!DISubprogram");
      }
      case DILexicalBlockAttr it ->
          set("scope", it.scope())
              .at(it.file(), it.line())
              .count("column", it.column())
              .as("distinct !DILexicalBlock");
      case DILexicalBlockFileAttr it ->
          set("scope", it.scope())
              .set("file", it.file())
              .set("discriminator", it.discriminator())
              .as("distinct !DILexicalBlockFile");
      case DINamespaceAttr it ->
          set("name", it.name())
              .required("scope", it.scope())
              .set("exportSymbols", it.exportSymbols())
              .as("!DINamespace");
      case DIModuleAttr it ->
          required("scope", it.scope())
              .set("name", Objects.requireNonNullElse(it.name(), "\"\""))
              .set("configMacros", it.configMacros())
              .set("includePath", it.includePath())
              .set("apinotes", it.apinotes())
              .at(it.file(), it.line())
              .set("isDecl", it.isDecl())
              .as("!DIModule");
      case DICommonBlockAttr it ->
          set("scope", it.scope())
              .set("declaration", it.decl())
              .set("name", it.name())
              .at(it.file(), it.line())
              .as("!DICommonBlock");
      default -> throw MlirException.of("LLVM IR has no metadata for %s", scope);
    };
  }

  /** The next scope on the way to a compile unit. */
  static @Nullable DIScopeAttr around(DIScopeAttr scope) {
    return switch (scope) {
      case DISubprogramAttr it -> it.compileUnit();
      case DIModuleAttr it -> it.scope();
      case DICommonBlockAttr it -> it.scope();
      case DINamespaceAttr it -> it.scope();
      case DILexicalBlockAttr it -> it.scope();
      default -> null;
    };
  }

  static String expression(DIExpressionAttr expression) {
    StringJoiner words = new StringJoiner(", ", "!DIExpression(", ")");
    for (DIExpressionStepAttr step : LegalizeForExport.mergeFragments(expression).steps()) {
      words.add(step.opcode());
      step.arguments()
          .forEach(each ->
              words.add(
                  each instanceof StringAttr name
                      ? name.value()
                      : Long.toUnsignedString(((IntegerAttr) each).longValue())));
    }
    return words.toString();
  }

  private static String emission(EmissionKind kind) {
    return kind == EmissionKind.NONE
        ? "NoDebug"
        : kind == EmissionKind.FULL ? "FullDebug" : kind.keyword();
  }

  private DebugNodes bounds(
      @Nullable Attribute count,
      @Nullable Attribute lower,
      @Nullable Attribute upper,
      @Nullable Attribute stride) {
    return set("count", count)
        .set("lowerBound", lower)
        .set("upperBound", upper)
        .set("stride", stride);
  }

  /** The three kinds of inheritance are one bit in the dialect, which is the first of them. */
  private DebugNodes flags(Set<DIFlag> flags) {
    boolean isPublic = flags.contains(DIFlag.PUBLIC);
    return set(
        "flags",
        flags.isEmpty()
            ? null
            : flags.stream()
                .filter(flag -> !isPublic || (flag != DIFlag.PRIVATE && flag != DIFlag.PROTECTED))
                .map(flag ->
                    "DIFlag"
                        + (flag.keyword().endsWith("Inheritance")
                                ? DIFlag.SINGLE_INHERITANCE
                                : flag)
                            .keyword())
                .distinct()
                .collect(Collectors.joining(" | ")));
  }

  private DebugNodes at(@Nullable DIFileAttr file, long line) {
    return set("file", file).count("line", line);
  }

  private DebugNodes count(String name, long count) {
    return set(name, count == 0 ? null : Long.toUnsignedString(count));
  }

  private DebugNodes list(String name, List<? extends Attribute> nodes) {
    return set(name, nodes.isEmpty() ? null : metadata.list(nodes));
  }

  private DebugNodes required(String name, @Nullable Attribute node) {
    return set(name, node == null ? "null" : node);
  }

  /** Adds a field unless it is null. What is not an attribute is written as it is. */
  private DebugNodes set(String name, @Nullable Object value) {
    if (value != null) {
      fields.add(
          name
              + ": "
              + switch (value) {
                case StringAttr text -> Quoting.string(text);
                case IntegerAttr number -> Long.toString(number.longValue());
                case DIExpressionAttr expression -> expression(expression);
                case Attribute node -> metadata.of(node);
                default -> value.toString();
              });
    }
    return this;
  }

  private String as(String kind) {
    return kind + fields;
  }
}
