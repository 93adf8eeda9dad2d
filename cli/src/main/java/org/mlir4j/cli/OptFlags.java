package org.mlir4j.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.rewrite.pass.IrDumps.Choice;
import org.mlir4j.rewrite.pass.PassDefinition;

/** The flags of {@code mlir4j opt}, in the order that help shows them. */
final class OptFlags {
  static final List<Flag> ALL = new ArrayList<>(UserDialects.FLAGS);

  static final Flag OUTPUT = flag("o", "FILE", "Write the result here, whole or not at all");
  static final Flag PIPELINE =
      flag("pass-pipeline", "TEXT", "Run passes, as in builtin.module(func.func(cse))");
  static final Flag PATTERNS =
      flag(
          "apply-patterns",
          "FILE",
          "First apply the patterns of a .pdll file or of a pdl module, until none matches");

  static final Flag LOWER_TO =
      flag(
          "lower-to",
          "TARGET",
          "After the passes, lower all to llvm, or the kernels to spirv or nvvm");
  static final Flag DUMP_PIPELINE = flag("dump-pass-pipeline", "", "Show the passes that will run");
  static final Flag UNREGISTERED =
      flag("allow-unregistered-dialect", "", "Keep ops, types and attributes of unknown dialects");
  static final Flag IRDL =
      flag("irdl-file", "FILE", "Load the dialects that this IRDL file defines");
  static final Flag NO_IMPLICIT_MODULE =
      flag("no-implicit-module", "", "Do not put the input's op in a module");
  static final Flag SPLIT =
      flag(
          "split-input-file",
          "[MARKER]",
          "Treat the parts between '// -----' as files of their own");
  static final Flag OUTPUT_MARKER =
      flag("output-split-marker", "MARKER", "What to print between those parts");
  static final Flag VERIFY_DIAGNOSTICS =
      flag("verify-diagnostics", "", "Check diagnostics against expected-error comments");
  static final Flag VERIFY_EACH =
      flag("verify-each", "", "Verify after each pass (on unless =false)");
  static final Flag VERIFY_ROUNDTRIP =
      flag("verify-roundtrip", "", "Check that the input reads back from both forms");
  static final Flag BYTECODE = flag("emit-bytecode", "", "Write bytecode, not text");
  static final Flag BYTECODE_VERSION =
      flag("emit-bytecode-version", "N", "The version of that bytecode, from 0 to 6 (6)");
  static final Flag GENERIC = flag("mlir-print-op-generic", "", "Print ops in generic form");
  static final Flag DEBUG_INFO = flag("mlir-print-debuginfo", "", "Print locations");
  static final Flag LOCAL_SCOPE = flag("mlir-print-local-scope", "", "Print without aliases");
  static final Flag HEX =
      flag(
          "mlir-print-elementsattrs-with-hex-if-larger",
          "N",
          "Print larger constants in hexadecimal (100; -1 for never)");
  static final Flag ELIDE =
      flag("mlir-elide-elementsattrs-if-larger", "N", "Leave out the elements of larger constants");
  static final Flag ELIDE_RESOURCES =
      flag(
          "mlir-elide-resource-strings-if-larger", "N", "Leave out resources with more characters");
  static final Flag BEFORE =
      flag("mlir-print-ir-before", "PASSES", "Show the IR before these passes");
  static final Flag AFTER = flag("mlir-print-ir-after", "PASSES", "Show the IR after these passes");
  static final Flag BEFORE_ALL =
      flag("mlir-print-ir-before-all", "", "Show the IR before each pass");
  static final Flag AFTER_ALL = flag("mlir-print-ir-after-all", "", "Show the IR after each pass");
  static final Flag AFTER_CHANGE =
      flag("mlir-print-ir-after-change", "", "Show it after a pass only if it changed");
  static final Flag AFTER_FAILURE =
      flag("mlir-print-ir-after-failure", "", "Show it after a pass only if that failed");
  static final Flag MODULE_SCOPE =
      flag("mlir-print-ir-module-scope", "", "Show the whole module, not just the pass's op");
  static final Flag TRACE =
      flag(
          "trace-patterns",
          "[FILTER]",
          "Show each rewrite, and why patterns decline; only for pattern or op names that hold FILTER");
  static final Flag REPRODUCER =
      flag(
          "mlir-pass-pipeline-crash-reproducer",
          "FILE",
          "If a pass fails, write the input and the pipeline here");
  static final Flag RUN_REPRODUCER =
      flag("run-reproducer", "", "First run the pipeline that such a file holds");
  static final Flag REPORT =
      flag("report", "FILE", "Write a page of HTML with each pass's time, op counts and changes");
  static final Flag TIMING = flag("mlir-timing", "", "Report where the time went");
  static final Flag ONE_THREAD = flag("mlir-disable-threading", "", "Use one thread");
  static final Flag SHOW_DIALECTS = flag("show-dialects", "", "List the dialects");
  static final Flag LIST_PASSES = flag("list-passes", "", "List the passes with their options");
  static final Flag VERSION = flag("version", "", "Show the version");
  static final Flag HELP = flag("help", "", "Show this page");

  private OptFlags() {}

  private static Flag flag(String name, String value, String help) {
    ALL.add(new Flag(name, value, help));
    return ALL.getLast();
  }

  /** Around which passes the IR is to be shown, or null for none. */
  static @Nullable Choice dumps(CommandLine line, Context context) {
    boolean afterAll = line.isOn(AFTER_ALL) || line.isOn(AFTER_CHANGE) || line.isOn(AFTER_FAILURE);
    if (!afterAll && !line.has(BEFORE) && !line.has(AFTER) && !line.isOn(BEFORE_ALL)) {
      return null;
    }
    Stream.concat(line.words(BEFORE).stream(), line.words(AFTER).stream())
        .forEach(name -> PassDefinition.get(context, name));
    return new Choice(
        name -> line.isOn(BEFORE_ALL) || line.words(BEFORE).contains(name),
        name -> line.has(AFTER) ? line.words(AFTER).contains(name) : afterAll,
        line.isOn(AFTER_CHANGE),
        line.isOn(AFTER_FAILURE),
        line.isOn(MODULE_SCOPE));
  }
}
