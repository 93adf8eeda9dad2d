package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.LinkerOptionsOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.ModuleFlagsOp;
import org.mlir4j.llvm.attribute.CallGraphEntryAttr;
import org.mlir4j.llvm.attribute.DependentLibrariesAttr;
import org.mlir4j.llvm.attribute.ModuleFlagAttr;
import org.mlir4j.llvm.attribute.ModuleFlagBehavior;
import org.mlir4j.llvm.attribute.ProfileSummaryAttr;

/** The named metadata of a module: its flags, linker options and origin. */
record ModuleMetadata(Metadata metadata) {
  private static final String VERSION = "Debug Info Version";

  /** The operands of each name. */
  Map<String, List<String>> of(ModuleOp module, List<Operation> ops) {
    Map<String, List<String>> named = new LinkedHashMap<>();
    BiConsumer<String, String> add =
        (name, operands) ->
            named.computeIfAbsent(name, _ -> new ArrayList<>()).add(metadata.tuple(operands));
    for (String name : List.of("llvm.ident", "llvm.commandline")) {
      if (module.attribute(name) instanceof StringAttr text) {
        add.accept(name, "!" + Quoting.string(text));
      }
    }
    Attribute libraries = module.attribute("llvm.dependent_libraries");
    if (libraries instanceof DependentLibrariesAttr list) {
      list.libraries()
          .forEach(each -> add.accept("llvm.dependent-libraries", Metadata.string(each)));
    } else if (libraries instanceof ArrayAttr list) {
      for (Attribute each : list.elements()) {
        if (!(each instanceof StringAttr name)) {
          throw module.error("a dependent library is named by a string, not by %s", each);
        }
        add.accept("llvm.dependent-libraries", "!" + Quoting.string(name));
      }
    }
    Set<String> keys = new HashSet<>();
    for (Operation op : ops) {
      if (op instanceof LinkerOptionsOp linker) {
        add.accept(
            "llvm.linker.options",
            linker.options().stream().map(Metadata::string).collect(Collectors.joining(", ")));
      } else if (op instanceof ModuleFlagsOp flags) {
        for (ModuleFlagAttr flag : flags.flags()) {
          keys.add(flag.key());
          add.accept("llvm.module.flags", flag(flag.behavior(), flag.key(), value(flag.value())));
        }
      }
    }
    if (!keys.contains(VERSION)) {
      add.accept("llvm.module.flags", flag(ModuleFlagBehavior.WARNING, VERSION, "i32 3"));
    }
    if (!keys.contains("CodeView")
        && module.attribute(Llvm.TARGET_TRIPLE) instanceof StringAttr triple
        && triple.value().contains("windows-msvc")) {
      add.accept("llvm.module.flags", flag(ModuleFlagBehavior.WARNING, "CodeView", "i32 1"));
    }
    return named;
  }

  private static String flag(ModuleFlagBehavior behavior, String key, String value) {
    return "i32 " + behavior.number() + ", " + Metadata.string(key) + ", " + value;
  }

  private String value(Attribute value) {
    return switch (value) {
      case IntegerAttr number -> "i32 " + (int) number.longValue();
      case StringAttr text -> "!" + Quoting.string(text);
      case ArrayAttr edges ->
          metadata.node(
              edges.elements().stream()
                  .map(CallGraphEntryAttr.class::cast)
                  .map(edge ->
                      metadata.tuple(
                          function(edge.from())
                              + ", "
                              + function(edge.to())
                              + ", i64 "
                              + edge.count()))
                  .collect(Collectors.joining(", ", "distinct !{", "}")));
      default -> summary((ProfileSummaryAttr) value);
    };
  }

  private static String function(@Nullable SymbolRefAttr name) {
    return name == null ? "null" : "ptr " + Quoting.global(name);
  }

  private String tuples(Stream<String> operands) {
    return metadata.tuple(operands.map(metadata::tuple).collect(Collectors.joining(", ")));
  }

  private String summary(ProfileSummaryAttr summary) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("ProfileFormat", Metadata.string(summary.format().keyword()));
    fields.put("TotalCount", "i64 " + summary.totalCount());
    fields.put("MaxCount", "i64 " + summary.maxCount());
    fields.put("MaxInternalCount", "i64 " + summary.maxInternalCount());
    fields.put("MaxFunctionCount", "i64 " + summary.maxFunctionCount());
    fields.put("NumCounts", "i64 " + summary.numCounts());
    fields.put("NumFunctions", "i64 " + summary.numFunctions());
    if (summary.isPartialProfile() != null) {
      fields.put("IsPartialProfile", "i64 " + summary.isPartialProfile());
    }
    FloatAttr ratio = summary.partialProfileRatio();
    if (ratio != null) {
      fields.put(
          "PartialProfileRatio",
          "double 0x"
              + HexFormat.of()
                  .toHexDigits(Double.doubleToRawLongBits(ratio.value().doubleValue())));
    }
    fields.put(
        "DetailedSummary",
        tuples(
            summary.detailedSummary().stream()
                .map(each ->
                    "i64 "
                        + each.cutOff()
                        + ", i64 "
                        + each.minCount()
                        + ", i64 "
                        + each.numCounts())));
    return tuples(
        fields.entrySet().stream()
            .map(field -> Metadata.string(field.getKey()) + ", " + field.getValue()));
  }
}
