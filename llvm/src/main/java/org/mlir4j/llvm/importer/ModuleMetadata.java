package org.mlir4j.llvm.importer;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.attribute.ProfileFormat;

/** Converts named metadata: module flags, options for the linker, and who made the file. */
final class ModuleMetadata {
  private static final Map<String, String> TOTALS =
      Map.of(
          "TotalCount",
          "total_count",
          "MaxCount",
          "max_count",
          "MaxInternalCount",
          "max_internal_count",
          "MaxFunctionCount",
          "max_function_count",
          "NumCounts",
          "num_counts",
          "NumFunctions",
          "num_functions",
          "IsPartialProfile",
          "is_partial_profile");
  private static final Keywords<ProfileFormat> FORMATS =
      new Keywords<>(ProfileFormat.values(), ProfileFormat::keyword, "format");

  private final Unit unit;
  private final ModuleOp module;

  ModuleMetadata(Unit unit, ModuleOp module) {
    this.unit = unit;
    this.module = module;
  }

  /** Whether the file has debug information in the form that LLVM reads today. */
  static boolean hasDebugInfo(Unit unit) {
    return named(unit, "llvm.module.flags").stream()
        .anyMatch(flag ->
            flag.at(1) instanceof StringAttr key
                && key.value().equals("Debug Info Version")
                && Objects.equals(flag.count(2), 3L));
  }

  private static List<MetadataNode> named(Unit unit, String name) {
    return unit.namedMetadata.getOrDefault(name, List.of());
  }

  void convert() {
    for (MetadataNode options : named(unit, "llvm.linker.options")) {
      add(
          "linker_options",
          "options",
          options.operands.stream()
              .filter(StringAttr.class::isInstance)
              .map(StringAttr.class::cast)
              .toList());
    }
    List<Attribute> flags =
        named(unit, "llvm.module.flags").stream().map(this::flag).filter(Objects::nonNull).toList();
    if (!flags.isEmpty()) {
      add("module_flags", "flags", flags);
    }
    unit.namedMetadata.forEach((name, nodes) -> {
      switch (name) {
        case "llvm.linker.options", "llvm.module.flags", "llvm.dbg.cu" -> {}
        case "llvm.dependent-libraries" ->
            module.setAttribute(
                "llvm.dependent_libraries",
                ArrayAttr.get(
                    unit.context,
                    nodes.stream().map(node -> node.string(0)).filter(Objects::nonNull).toList()));
        default -> {
          StringAttr only =
              nodes.size() == 1 && nodes.getFirst().size() == 1 ? nodes.getFirst().string(0) : null;
          if (only != null && (name.equals("llvm.ident") || name.equals("llvm.commandline"))) {
            module.setAttribute(name, only);
          } else {
            unit.losses.add("'!" + name + "'");
          }
        }
      }
    });
  }

  private void add(String op, String property, List<? extends Attribute> list) {
    module
        .body()
        .append(
            unit.state(op, module.location())
                .setAttribute(property, ArrayAttr.get(unit.context, list))
                .create());
  }

  private @Nullable Attribute flag(MetadataNode node) {
    Long behavior = node.count(0);
    StringAttr key = node.string(1);
    Attribute flag =
        behavior == null || key == null
            ? null
            : unit.attribute("mlir.module_flag")
                .set("behavior", IntegerAttr.get(unit.context.i64(), behavior))
                .set("key", key)
                .set("value", value(key.value(), node))
                .tryBuild();
    if (flag == null) {
      unit.losses.add("module flags");
    }
    return flag;
  }

  private @Nullable Attribute value(String key, MetadataNode flag) {
    MetadataNode tuple = flag.node(2);
    Long number = flag.count(2);
    if (tuple == null) {
      return number != null
          ? IntegerAttr.get(
              number == number.intValue() || number >>> 32 == 0
                  ? unit.context.i32()
                  : unit.context.i64(),
              number)
          : flag.string(2);
    }
    return key.equals("CG Profile")
        ? ArrayAttr.get(
            unit.context, tuple.nodes().stream().map(this::edge).filter(Objects::nonNull).toList())
        : key.equals("ProfileSummary") ? summary(tuple) : null;
  }

  private @Nullable Attribute edge(MetadataNode edge) {
    return unit.attribute("cgprofile_entry")
        .set("from", function(edge, 0))
        .set("to", function(edge, 1))
        .set("count", edge.count(2))
        .tryBuild();
  }

  private static @Nullable SymbolRefAttr function(MetadataNode node, int index) {
    return node.at(index) instanceof Constant address && address.kind == Constant.Kind.ADDRESS
        ? address.data(Global.class).reference()
        : null;
  }

  private @Nullable Attribute summary(MetadataNode tuple) {
    Parameters summary = unit.attribute("profile_summary");
    for (MetadataNode entry : tuple.nodes()) {
      String total = TOTALS.get(entry.title());
      if (total != null) {
        summary.set(total, entry.count(1));
      } else if (entry.title().equals("ProfileFormat")
          && entry.at(1) instanceof StringAttr format) {
        summary.set("format", FORMATS.find(format.value()));
      } else if (entry.title().equals("PartialProfileRatio")
          && entry.at(1) instanceof Constant ratio) {
        summary.set("partial_profile_ratio", ratio.number());
      } else if (entry.title().equals("DetailedSummary")
          && entry.at(1) instanceof MetadataNode details) {
        summary.set(
            "detailed_summary",
            details.nodes().stream().map(this::detail).filter(Objects::nonNull).toList());
      } else {
        return null;
      }
    }
    return summary.tryBuild();
  }

  private @Nullable Attribute detail(MetadataNode node) {
    return unit.attribute("profile_summary_detailed")
        .set("cut_off", node.count(0))
        .set("min_count", node.count(1))
        .set("num_counts", node.count(2))
        .tryBuild();
  }
}
