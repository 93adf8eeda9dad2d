package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.llvm.debug.DIFlag;
import org.mlir4j.llvm.debug.EmissionKind;
import org.mlir4j.llvm.debug.NameTableKind;
import org.mlir4j.llvm.debug.SubprogramFlag;

/** Says which attribute each kind of debug node becomes, and from which fields. */
final class DebugNodes {
  /**
   * For each kind, its attribute and the parameters that come from one field. A parameter names its
   * field where that differs. A mark after it means that the node is dropped if the field cannot be
   * kept.
   */
  private static final Map<String, List<String>> KINDS =
      """
      DIBasicType di_basic_type tag name sizeInBits=size encoding
      DICommonBlock di_common_block scope! decl=declaration name file line
      DICompileUnit di_compile_unit sourceLanguage=language file producer isOptimized splitDebugFilename
      DICompositeType di_composite_type tag name file line scope baseType sizeInBits=size alignInBits=align dataLocation rank allocated associated elements
      DIDerivedType di_derived_type tag name baseType! sizeInBits=size alignInBits=align offsetInBits=offset dwarfAddressSpace extraData
      DIFile di_file name=filename directory
      DIGenericSubrange di_generic_subrange count lowerBound upperBound stride
      DIGlobalVariable di_global_variable scope name linkageName file line type isLocalToUnit=isLocal isDefined=isDefinition alignInBits=align
      DIGlobalVariableExpression di_global_variable_expression var expr
      DIImportedEntity di_imported_entity tag scope entity file line name elements
      DILabel di_label scope! name file line
      DILexicalBlock di_lexical_block scope! file line column
      DILexicalBlockFile di_lexical_block_file scope! file discriminator
      DILocalVariable di_local_variable scope! name file line arg alignInBits=align type
      DIModule di_module file scope name configMacros includePath apinotes line isDecl
      DINamespace di_namespace name scope exportSymbols
      DIStringType di_string_type tag name sizeInBits=size alignInBits=align stringLength stringLengthExp=stringLengthExpression stringLocationExp=stringLocationExpression encoding
      DISubprogram di_subprogram compileUnit=unit scope! name linkageName file line scopeLine type! retainedNodes
      DISubrange di_subrange count lowerBound upperBound stride
      DISubroutineType di_subroutine_type callingConvention=cc
      """
          .lines()
          .map(line -> List.of(line.split(" ")))
          .collect(Collectors.toMap(List::getFirst, words -> words.subList(1, words.size())));

  private static final Keywords<DIFlag> FLAGS =
      new Keywords<>(DIFlag.values(), flag -> "DIFlag" + flag.keyword(), "flag");
  private static final Keywords<SubprogramFlag> SUBPROGRAM_FLAGS =
      new Keywords<>(SubprogramFlag.values(), flag -> "DISPFlag" + flag.keyword(), "flag");
  private static final Keywords<NameTableKind> NAME_TABLES =
      new Keywords<>(NameTableKind.values(), NameTableKind::keyword, "kind");
  private static final Map<String, EmissionKind> EMISSIONS =
      Map.of(
          "FullDebug",
          EmissionKind.FULL,
          "LineTablesOnly",
          EmissionKind.LINE_TABLES_ONLY,
          "DebugDirectivesOnly",
          EmissionKind.DEBUG_DIRECTIVES_ONLY);

  private final Unit unit;
  private final Context context;
  private final Function<MetadataNode, @Nullable Attribute> inner;
  private final Map<MetadataNode, DistinctAttr> identities = new HashMap<>();

  DebugNodes(Unit unit, Function<MetadataNode, @Nullable Attribute> inner) {
    this.unit = unit;
    this.inner = inner;
    context = unit.context;
  }

  /** The parameters of a node's attribute, or null if it has none. */
  @Nullable Parameters convert(MetadataNode node) {
    if (node.kind.equals("DIExpression")) {
      return expression(node);
    }
    List<String> layout = KINDS.get(node.kind);
    if (layout == null) {
      return null;
    }
    Parameters parameters = unit.attribute(layout.getFirst());
    setDefaults(node, parameters);
    for (String entry : layout.subList(1, layout.size())) {
      boolean needed = entry.endsWith("!");
      String both = needed ? entry.substring(0, entry.length() - 1) : entry;
      int cut = both.indexOf('=');
      Object written = node.field(both.substring(cut + 1), Object.class);
      Attribute value = value(written);
      if (needed && written != null && value == null) {
        return null;
      }
      parameters.set(cut < 0 ? both : both.substring(0, cut), value);
    }
    return complete(node, parameters) ? parameters : null;
  }

  private void setDefaults(MetadataNode node, Parameters parameters) {
    StringAttr empty = StringAttr.get(context, "");
    switch (node.kind) {
      case "DIBasicType" -> parameters.set("tag", "DW_TAG_base_type").set("name", empty);
      case "DIStringType" -> parameters.set("tag", "DW_TAG_string_type").set("name", empty);
      case "DICommonBlock" -> parameters.set("name", empty);
      case "DIFile" -> parameters.set("name", empty).set("directory", empty);
      case "DICompileUnit" -> parameters.set("isOptimized", false);
      case "DIGlobalVariable" -> parameters.set("isDefined", true).set("line", 0L);
      case "DINamespace" -> parameters.set("exportSymbols", false);
      case "DILexicalBlockFile" -> parameters.set("discriminator", 0L);
      default -> {}
    }
  }

  private @Nullable Attribute value(@Nullable Object written) {
    return switch (written) {
      case StringAttr text -> text.value().isEmpty() ? null : text;
      case Long number -> IntegerAttr.get(context.i64(), number);
      case Constant constant ->
          constant.number() instanceof IntegerAttr number
              ? IntegerAttr.get(context.i64(), number.longValue())
              : null;
      case String word ->
          word.equals("true") || word.equals("false")
              ? IntegerAttr.ofBool(context, word.equals("true"))
              : StringAttr.get(context, word);
      case MetadataNode node -> node.kind.isEmpty() ? list(node) : inner.apply(node);
      case null, default -> null;
    };
  }

  /** A list is kept whole or not at all. A null in it stands for {@code void}. */
  private @Nullable Attribute list(MetadataNode tuple) {
    List<@Nullable Attribute> members = new ArrayList<>();
    for (Object member : tuple.operands) {
      members.add(
          member instanceof MetadataNode node
              ? inner.apply(node)
              : member == null ? unit.attribute("di_null_type").build() : null);
    }
    return members.contains(null)
        ? null
        : ArrayAttr.get(context, members.stream().map(Objects::requireNonNull).toList());
  }

  /** Sets what no single field gives. Returns whether the node can be kept. */
  private boolean complete(MetadataNode node, Parameters parameters) {
    switch (node.kind) {
      case "DICompileUnit" ->
          parameters
              .set("id", identity(node))
              .set(
                  "emissionKind",
                  EMISSIONS.getOrDefault(keyword(node, "emissionKind"), EmissionKind.NONE))
              .set("nameTableKind", NAME_TABLES.find(keyword(node, "nameTableKind")));
      case "DILocalVariable" -> parameters.set("flags", flags(node, "flags", FLAGS));
      case "DICompositeType" -> {
        return parameters.set("flags", flags(node, "flags", FLAGS)).has("baseType")
            || !keyword(node, "tag").equals("DW_TAG_array_type");
      }
      case "DISubrange", "DIGenericSubrange" -> {
        return parameters.has("count") || parameters.has("upperBound");
      }
      case "DISubroutineType" -> {
        Object types = node.field("types", MetadataNode.class);
        return parameters.set("types", value(types)).has("types") || types == null;
      }
      case "DISubprogram" ->
          parameters
              .set("id", node.distinct ? identity(node) : null)
              .set("subprogramFlags", subprogramFlags(node))
              .set("annotations", annotations(node));
      default -> {}
    }
    return true;
  }

  private DistinctAttr identity(MetadataNode node) {
    return identities.computeIfAbsent(node, key -> new DistinctAttr(UnitAttr.get(context)));
  }

  private static String keyword(MetadataNode node, String field) {
    return Objects.requireNonNullElse(node.field(field, String.class), "");
  }

  private <E extends Enum<E>> Object flags(MetadataNode node, String field, Keywords<E> keywords) {
    Object written = node.field(field, Object.class);
    if (written instanceof Long bits) {
      return IntegerAttr.get(context.i32(), bits);
    }
    return (written instanceof List<?> parts ? parts.stream() : Stream.ofNullable(written))
        .map(part -> keywords.find(part.toString()))
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  private Object subprogramFlags(MetadataNode node) {
    if (node.names.contains("spFlags")) {
      return flags(node, "spFlags", SUBPROGRAM_FLAGS);
    }
    Set<SubprogramFlag> flags = EnumSet.noneOf(SubprogramFlag.class);
    if (!keyword(node, "isDefinition").equals("false")) {
      flags.add(SubprogramFlag.DEFINITION);
    }
    if (keyword(node, "isLocal").equals("true")) {
      flags.add(SubprogramFlag.LOCAL_TO_UNIT);
    }
    if (keyword(node, "isOptimized").equals("true")) {
      flags.add(SubprogramFlag.OPTIMIZED);
    }
    return flags;
  }

  private @Nullable List<Attribute> annotations(MetadataNode node) {
    MetadataNode list = node.field("annotations", MetadataNode.class);
    return list == null
        ? null
        : list.nodes().stream()
            .filter(pair -> pair.string(0) != null && pair.string(1) != null)
            .map(pair ->
                unit.attribute("di_annotation")
                    .set("name", pair.string(0))
                    .set("value", pair.string(1))
                    .build())
            .toList();
  }

  private @Nullable Parameters expression(MetadataNode node) {
    List<Attribute> steps = new ArrayList<>();
    int next = 0;
    while (next < node.size()) {
      Parameters step =
          unit.attribute("di_expression_elem").set("opcode", node.at(next++, String.class));
      List<@Nullable Attribute> arguments = new ArrayList<>();
      while (next < node.size() && !String.valueOf(node.operands.get(next)).startsWith("DW_OP_")) {
        arguments.add(value(node.operands.get(next++)));
      }
      Attribute made =
          arguments.contains(null) ? null : step.set("arguments", arguments).tryBuild();
      if (made == null) {
        return null;
      }
      steps.add(made);
    }
    return unit.attribute("di_expression").set("steps", steps);
  }
}
